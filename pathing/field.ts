import type { Board, Cell } from './board.js';

/** The fewest steps between one hex and each of the others; Infinity where there is no way. */
export type Field = (cell: Cell) => number;

/** Counts outwards from `origin`. A hex that the count cannot pass through still gets its distance. */
function spread(board: Board, origin: Cell | undefined, passes: (cell: Cell) => boolean): Field {
  const steps = new Float32Array(board.hexes.length).fill(Infinity);
  const field: Field = (cell) => steps[cell.index] ?? Infinity;
  if (!origin) return field;
  steps[origin.index] = 0;
  const queue = [origin];
  for (const cell of queue) {
    for (const next of cell.around) {
      if (field(next) !== Infinity) continue;
      steps[next.index] = field(cell) + 1;
      if (passes(next)) queue.push(next);
    }
  }
  return field;
}

/** Ten megabytes on the largest board. */
const MOST_FIELDS = 256;
const cache = new WeakMap<Board, Map<string, Field>>();

/** The field around a hex. `key` stands for that hex and for everything that `passes` depends on. */
export function fieldAround(board: Board, hex: string, key: string, passes: (cell: Cell) => boolean): Field {
  let fields = cache.get(board);
  const known = fields?.get(key);
  if (known) return known;
  if (!fields || fields.size >= MOST_FIELDS) {
    fields = new Map();
    cache.set(board, fields);
  }
  const field = spread(board, board.cells.get(hex), passes);
  fields.set(key, field);
  return field;
}
