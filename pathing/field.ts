import type { Board, Cell } from './board.js';

/** The fewest steps from each hex to the nearest origin; Infinity where there is no way. */
export type Field = (cell: Cell) => number;

/**
 * Counts outwards from `origins`, only as far as it is asked, so that a near hex is cheap on a large map.
 * A hex that the count cannot pass through still gets its distance.
 */
export function spread(board: Board, origins: readonly Cell[], passes: (cell: Cell) => boolean): Field {
  const steps = new Float32Array(board.hexes.length).fill(Infinity);
  const counted: Field = (cell) => steps[cell.index] ?? Infinity;
  for (const origin of origins) steps[origin.index] = 0;
  let ring = [...origins];

  function widen(): void {
    const inner = ring;
    ring = [];
    for (const cell of inner) {
      for (const next of cell.around) {
        if (counted(next) !== Infinity) continue;
        steps[next.index] = counted(cell) + 1;
        if (passes(next)) ring.push(next);
      }
    }
  }

  return (cell) => {
    while (counted(cell) === Infinity && ring.length > 0) widen();
    return counted(cell);
  };
}

/** Ten megabytes on the largest board. */
const MOST_FIELDS = 256;
const cache = new WeakMap<Board, Map<string, Field>>();

/** `key` stands for everything but the board that the field depends on. */
export function knownField(board: Board, key: string): Field | undefined {
  return cache.get(board)?.get(key);
}

export function keepField(board: Board, key: string, field: Field): Field {
  const fields = cache.get(board);
  if (fields && fields.size < MOST_FIELDS) fields.set(key, field);
  else cache.set(board, new Map([[key, field]]));
  return field;
}
