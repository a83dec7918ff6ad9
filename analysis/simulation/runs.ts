import { MAX_SEED } from '../../model/dice.js';

/** Which games to play. */
export interface Runs {
  /** How many. Default 1000. */
  readonly runs?: number;
  /** The number of the first run. Each run has a fixed seed, far from its neighbours'. Default 1. */
  readonly from?: number;
  /** In place of `from`: the first game's seed, and each next game has the next. Such games' dice are linked. */
  readonly seed?: number;
}

export const DEFAULT_RUNS = 1000;
export const FIRST_RUN = 1;

/** Games are added a few at a time: one by one is slow, and all at once takes memory. */
const GAMES_IN_A_SUM = 25;

/**
 * The dice are linear in the bits of the seed, so seeds that differ in a few bits share patterns. Multiplying
 * breaks them. Each line can be undone, so no two runs share a seed. Saved totals rely on these constants.
 */
export function seedOfRun(run: number): number {
  const once = Math.imul(run ^ (run >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The seed of the game at this place in the range, counted from 0. */
export function seedAt({ from = FIRST_RUN, seed }: Runs, index: number): number {
  return seed === undefined ? seedOfRun(from + index) : seed + index;
}

/** The part of a range that has so many `runs`, and follows its first `skipped` games. */
export function partOf({ from = FIRST_RUN, seed }: Runs, skipped: number, runs: number): Runs {
  return seed === undefined ? { from: from + skipped, runs } : { seed: seed + skipped, runs };
}

function checkRuns({ runs = DEFAULT_RUNS, from, seed }: Runs): void {
  if (!Number.isInteger(runs) || runs < 0) throw new RangeError('runs must be a whole number, 0 or more');
  if (from !== undefined && seed !== undefined) throw new RangeError('Give from or seed, but not both');
  const [name, each, first] =
    seed === undefined ? ['from', 'number', from ?? FIRST_RUN] : ['seed', 'seed', seed];
  if (!Number.isInteger(first) || first < 0 || first + runs - 1 > MAX_SEED)
    throw new RangeError(`${name} must be a whole number, and every game's ${each} from 0 to ${MAX_SEED}`);
}

/** Plays the seed of each run, and adds up what they give. */
export function overSeeds<T>(range: Runs, play: (seed: number) => T, add: (...parts: readonly T[]) => T): T {
  checkRuns(range);
  const { runs = DEFAULT_RUNS } = range;
  let sum = add();
  for (let done = 0; done < runs; done += GAMES_IN_A_SUM) {
    const length = Math.min(GAMES_IN_A_SUM, runs - done);
    sum = add(sum, ...Array.from({ length }, (_, index) => play(seedAt(range, done + index))));
  }
  return sum;
}
