import * as z from 'zod';
import { fingerprint } from '../../../play/record.js';
import { longList } from '../../../scenario/bounded-list.js';
import { savedShape } from '../work/saved.js';
import { asTyped } from '../work/work.js';

/**
 * A scenario as the browser keeps it. This is version 2 of a stored format, which must open for ever:
 * a key may be added only as an optional one.
 */
export const keptShape = z.object({
  id: z.string(),
  work: savedShape,
  past: longList(savedShape),
  future: longList(savedShape),
  /** In milliseconds since 1970. */
  changed: z.number(),
  /** A game of a sample whose text has never been edited. */
  isSample: z.boolean().optional(),
  isDeleted: z.boolean().optional(),
  /** Why the page made this copy by itself. */
  setAside: z.enum(['other-tab', 'file-changed']).optional(),
  /** It stands for the file that a page was written from, of which this is the last fingerprint seen. */
  follows: z.object({ page: z.string(), file: z.string(), print: z.string() }).optional(),
  /** The version that Balance compares the scenario with. */
  baseline: savedShape.pick({ text: true, reading: true }).optional(),
  /** The tab that wrote it, and how many writes that tab had made. */
  tab: z.string(),
  count: z.int(),
  /** The stamp of the last version by another tab that it builds on. */
  base: z.string().optional(),
});

export type Kept = Readonly<z.output<typeof keptShape>>;

/** Before a tab has put its stamp on it. */
export type Unstamped = Omit<Kept, 'tab' | 'count' | 'base'>;

export const stampOf = ({ tab, count }: Pick<Kept, 'tab' | 'count'>): string => `${tab}.${count}`;

/** For a version whose place another tab has taken. */
export function asCopy(kept: Kept): Kept {
  return { ...kept, id: stampOf(kept), follows: undefined, setAside: 'other-tab' };
}

/** Tells one version of a file from another. */
export const printOf = (text = ''): string => fingerprint(asTyped(text));
