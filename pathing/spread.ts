import type { Board, Cell } from './board.js';
import { type CostOf, onePoint } from './cost.js';

/** The fewest steps, or points, from each hex to the nearest origin; Infinity where there is no way. */
export type Distances = (cell: Cell) => number;

/**
 * Counts outwards from `origins`, only as far as it is asked, so that a near hex is cheap on a large map.
 * A hex that the count cannot pass through still gets its distance.
 */
export function spread(
  board: Board,
  origins: readonly Cell[],
  passes: (cell: Cell) => boolean,
  costOf: CostOf = onePoint,
): Distances {
  const steps = new Float32Array(board.hexes.length).fill(Infinity);
  const counted: Distances = (cell) => steps[cell.index] ?? Infinity;
  for (const origin of origins) steps[origin.index] = 0;
  // A hex waits in the ring of the distance that it gives its neighbours, so their first count is their least.
  // The first ring is the next one due.
  const rings: (Cell[] | undefined)[] = [];
  let reach = 0;

  function wait(cell: Cell): void {
    const due = costOf(cell) - 1;
    rings[due] ??= [];
    rings[due].push(cell);
  }

  function widen(): void {
    reach += 1;
    for (const cell of rings.shift() ?? []) {
      for (const next of cell.around) {
        if (counted(next) !== Infinity) continue;
        steps[next.index] = reach;
        if (passes(next)) wait(next);
      }
    }
  }

  origins.forEach(wait);
  return (cell) => {
    while (counted(cell) === Infinity && rings.length > 0) widen();
    return counted(cell);
  };
}

/** Ten megabytes on the largest board. */
const MOST_KEPT = 256;
const cache = new WeakMap<Board, Map<string, Distances>>();

/** `key` stands for everything but the board that the distances depend on. */
export function knownDistances(board: Board, key: string): Distances | undefined {
  return cache.get(board)?.get(key);
}

export function keepDistances(board: Board, key: string, distances: Distances): Distances {
  const kept = cache.get(board);
  if (kept && kept.size < MOST_KEPT) kept.set(key, distances);
  else cache.set(board, new Map([[key, distances]]));
  return distances;
}
