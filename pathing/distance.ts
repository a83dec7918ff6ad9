import { cellAt } from './board.js';
import { cachedField, type Field, spread } from './field.js';
import type { Hex } from './hex.js';
import type { Position } from './mover.js';
import { isBarred } from './terrain.js';

type Marked = Pick<Position, 'board' | 'terrain' | 'obstacles' | 'rifts'> & { readonly mark: Hex };

/** move.distance: through units, but around obstacles, rifts and barred terrain. */
export function distanceField({ board, mark, terrain, obstacles = [], rifts = [] }: Marked): Field {
  return cachedField(board, `${mark} ${terrain} ${obstacles} ${rifts}`, () => {
    const closed = new Set([...obstacles, ...rifts]);
    return spread(board, [cellAt(board, mark)], (cell) => !closed.has(cell.hex) && !isBarred(cell, terrain));
  });
}

/** move.distance of `from`; Infinity if there is no way. */
export function distanceToMark(position: Position & { readonly mark: Hex }): number {
  return distanceField(position)(cellAt(position.board, position.from));
}

/** move.distance of every hex that has a way to the mark, in reading order. */
export function distancesToMark(position: Position & { readonly mark: Hex }): ReadonlyMap<Hex, number> {
  const distance = distanceField(position);
  const connected = [...position.board.cells.values()].filter((cell) => distance(cell) < Infinity);
  return new Map(connected.map((cell) => [cell.hex, distance(cell)]));
}
