/**
 * Keeps a bot's luck apart from the dice of the same seed. The generator is linear, so a seed that is only
 * shifted or flipped would give draws that follow the dice; multiplying breaks that.
 */
export function scrambled(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16) ^ 0x5bd1e995, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
