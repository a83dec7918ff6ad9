import type { Board, Cell } from './board.js';
import { cachedField, spread } from './field.js';
import type { Hex } from './hex.js';

export function rangeBetween(board: Board, a: Cell, b: Cell): number {
  return cachedField(board, b.hex, () => spread(board, b, () => true))(a);
}

/** target.range: steps over the map, through units but around gaps. Infinity if there is no way. */
export function stepsBetween(board: Board, a: Hex, b: Hex): number {
  const from = board.cells.get(a);
  const to = board.cells.get(b);
  return from && to ? rangeBetween(board, from, to) : Infinity;
}

const sightLines = new WeakMap<Board, ReadonlyMap<string, ReadonlySet<string>>>();

function tilesSeenFromEach(board: Board): ReadonlyMap<string, ReadonlySet<string>> {
  const seen = new Map<string, Set<string>>();
  for (const { ground, around } of board.cells.values()) {
    const tiles = seen.get(ground) ?? new Set([ground]);
    for (const next of around) tiles.add(next.ground);
    seen.set(ground, tiles);
  }
  sightLines.set(board, seen);
  return seen;
}

export function sees(board: Board, a: Cell, b: Cell): boolean {
  return (sightLines.get(board) ?? tilesSeenFromEach(board)).get(a.ground)?.has(b.ground) === true;
}

/** target.sight: a unit sees its own tile and the tiles that touch it. */
export function inSight(board: Board, a: Hex, b: Hex): boolean {
  const from = board.cells.get(a);
  const to = board.cells.get(b);
  return from !== undefined && to !== undefined && sees(board, from, to);
}
