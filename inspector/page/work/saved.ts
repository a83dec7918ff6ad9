import { z } from 'zod';
import { MAX_SEED } from '../../../model/dice.js';
import { BOT_NAMES } from '../../../play/bots.js';
import { stepShape } from '../../../play/read-record.js';
import type { GameRecord } from '../../../play/record.js';

const count = z.int().min(0);

/**
 * The work as a link or the browser keeps it. This is version 1 of a saved format, which must open for ever:
 * a key may be added only as an optional one.
 */
export const savedShape = z.object({
  name: z.string(),
  /** The scenario as it was typed. */
  text: z.string(),
  /** Newer text that has problems. */
  draft: z.string().optional(),
  rulesVersion: count,
  seed: count.max(MAX_SEED),
  dice: z.enum(['seeded', 'manual']),
  outcome: z.string().nullable(),
  steps: z.array(stepShape),
  /** The moment on show: so many decisions in, and so many microsteps back from there. */
  step: count,
  back: count,
  bots: z.array(z.tuple([z.string(), z.enum(BOT_NAMES)])),
});

export type Saved = Omit<z.output<typeof savedShape>, 'steps'> & Pick<GameRecord, 'steps'>;
