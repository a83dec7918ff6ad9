import { type Board, type Cell, cellAt } from './board.js';
import type { Hex } from './hex.js';
import { type Distances, keepDistances, knownDistances, spread } from './spread.js';

const everywhere = (): boolean => true;

/** The range from each hex to this one. */
export function rangesTo(board: Board, to: Cell): Distances {
  return knownDistances(board, to.hex) ?? keepDistances(board, to.hex, spread(board, [to], everywhere));
}

export function rangeBetween(board: Board, a: Cell, b: Cell): number {
  return rangesTo(board, b)(a);
}

/**
 * target.range: only gaps lengthen it. Infinity if there is no way.
 * The count from `b` is cached, so a loop over hexes should vary `a`.
 */
export function stepsBetween(board: Board, a: Hex, b: Hex): number {
  const from = board.cells.get(a);
  const to = board.cells.get(b);
  return from && to ? rangeBetween(board, from, to) : Infinity;
}

/** The range from a hex to the nearest of these, in one count however many they are. */
export function stepsToNearest(board: Board, goals: readonly Hex[]): (from: Hex) => number {
  const origins = goals.map((hex) => cellAt(board, hex));
  const key = goals.join();
  const distances =
    knownDistances(board, key) ?? keepDistances(board, key, spread(board, origins, everywhere));
  return (from) => distances(cellAt(board, from));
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
  if (a.ground === b.ground) return true;
  return (sightLines.get(board) ?? tilesSeenFromEach(board)).get(a.ground)?.has(b.ground) === true;
}

/** target.sight: the two tiles are one, or share an edge. */
export function inSight(board: Board, a: Hex, b: Hex): boolean {
  const from = board.cells.get(a);
  const to = board.cells.get(b);
  return from !== undefined && to !== undefined && sees(board, from, to);
}
