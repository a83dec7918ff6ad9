// `Math.max(...list)` overflows the stack on a list as long as a large map.

/** The greatest of these, or -Infinity if there are none. */
export function most(numbers: Iterable<number>): number {
  let found = -Infinity;
  for (const number of numbers) found = Math.max(found, number);
  return found;
}

/** The smallest of these, or Infinity if there are none. */
export function least(numbers: Iterable<number>): number {
  let found = Infinity;
  for (const number of numbers) found = Math.min(found, number);
  return found;
}
