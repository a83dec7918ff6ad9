import * as z from 'zod';
import { MAX_SEED } from '../../../model/dice.js';
import { sameJson } from '../../../model/json.js';
import { BOT_NAMES } from '../../../play/bot-names.js';
import { stepsShape } from '../../../play/read-record.js';
import type { GameRecord } from '../../../play/record.js';
import { longList } from '../../../scenario/bounded-list.js';

const count = z.int().min(0);

/**
 * The work as a link or the browser keeps it. This is version 1 of a saved format, which must open for ever:
 * a key may be added only as an optional one.
 */
export const savedShape = z.object({
  name: z.string(),
  /** The scenario as it was typed. It is empty for a file that has had problems since it was opened. */
  text: z.string(),
  /** How `text` is read. Work that does not say is older than this key, and is read as `saved`. */
  reading: z.enum(['typed', 'saved']).optional(),
  /** Newer text that has problems. */
  draft: z.string().optional(),
  rulesVersion: count,
  seed: count.max(MAX_SEED),
  dice: z.enum(['seeded', 'manual']),
  outcome: z.string().nullable(),
  steps: stepsShape,
  /** The moment on show: so many decisions in, and so many microsteps back from there. */
  step: count,
  back: count,
  bots: longList(z.tuple([z.string(), z.enum(BOT_NAMES)])),
});

export type Saved = Omit<z.output<typeof savedShape>, 'steps'> & Pick<GameRecord, 'steps'>;

/** A scenario of the user's, with what undo and redo lead to. */
export interface Folder {
  /** It stays the same through every edit and undo. */
  readonly id: string;
  readonly work: Saved;
  /** The nearest last. */
  readonly past: readonly Saved[];
  readonly future: readonly Saved[];
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** The text that the editor shows. */
export const typedText = ({ draft, text }: Saved): string => draft ?? text;

/** Whichever moment of the game each has on show. */
export function isSameWork(one: Saved, other: Saved): boolean {
  const substance = ({ text, draft = text, seed, dice, steps, bots }: Saved) => [
    text,
    draft,
    seed,
    dice,
    steps,
    bots,
  ];
  return sameJson(substance(one), substance(other));
}
