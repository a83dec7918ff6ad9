import * as z from 'zod';

const MOST_BAD_ENTRIES = 20;

/** zod keeps a problem for every bad entry, so a long list is cut once it is sure to be refused. */
export function upToBadEntries(list: unknown, entry: z.ZodType): unknown {
  if (!Array.isArray(list) || list.length <= MOST_BAD_ENTRIES) return list;
  let bad = 0;
  const last = list.findIndex((one) => !entry.safeParse(one).success && ++bad === MOST_BAD_ENTRIES);
  return last < 0 ? list : list.slice(0, last + 1);
}

/** A list of any length, which reports only its first bad entries. */
export function longList<T>(entry: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((list) => upToBadEntries(list, entry), z.array(entry));
}
