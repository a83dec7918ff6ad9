import { type Board, type Cell, cellAt } from './board.js';
import { costsOf } from './cost.js';
import type { Hex } from './hex.js';
import type { Position } from './mover.js';
import { type Distances, keepDistances, knownDistances, spread } from './spread.js';
import { isBarred } from './terrain.js';

type Marked = Pick<Position, 'board' | 'terrain' | 'obstacles' | 'rifts' | 'stepCosts' | 'passable'> & {
  readonly mark: Hex;
};

const NONE: readonly Hex[] = [];

function lookUp(marked: Marked): Distances {
  const { board, mark, terrain, obstacles = NONE, rifts = NONE, stepCosts } = marked;
  const key = `${mark} ${terrain} ${obstacles} ${rifts} ${JSON.stringify(stepCosts)}`;
  const known = knownDistances(board, key);
  if (known) return known;
  const closed = new Set([...obstacles, ...rifts]);
  const passes = (cell: Cell): boolean => !closed.has(cell.hex) && !isBarred(cell, terrain);
  return keepDistances(board, key, spread(board, [cellAt(board, mark)], passes, costsOf(marked)));
}

function sameHexes(a: readonly Hex[], b: readonly Hex[]): boolean {
  return a.length === b.length && a.every((hex, place) => hex === b[place]);
}

interface Recent {
  readonly mark: Hex;
  readonly terrain: Position['terrain'];
  readonly obstacles: readonly Hex[];
  readonly rifts: readonly Hex[];
  readonly distances: Distances;
}

// Obstacles seldom change, and to compare them is far quicker than to spell them out as a key.
const MOST_RECENT = 8;
const recents = new WeakMap<Board, Recent[]>();

/** move.distance: through units and passable obstacles, but around other obstacles, rifts and barred terrain. */
export function distancesFor(marked: Marked): Distances {
  const { board, mark, terrain, obstacles = NONE, rifts = NONE, passable } = marked;
  if (passable?.length) {
    const open = new Set(passable);
    return distancesFor({ ...marked, obstacles: obstacles.filter((hex) => !open.has(hex)), passable: NONE });
  }
  if (marked.stepCosts) return lookUp(marked);
  const recent = recents.get(board) ?? [];
  for (const one of recent) {
    const isLike = one.mark === mark && one.terrain === terrain;
    if (isLike && sameHexes(one.obstacles, obstacles) && sameHexes(one.rifts, rifts)) return one.distances;
  }
  const distances = lookUp(marked);
  const latest = { mark, terrain, obstacles: [...obstacles], rifts: [...rifts], distances };
  recents.set(board, [latest, ...recent.slice(0, MOST_RECENT - 1)]);
  return distances;
}

/** move.distance of `from`; Infinity if there is no way. */
export function distanceToMark(position: Position & { readonly mark: Hex }): number {
  return distancesFor(position)(cellAt(position.board, position.from));
}

/** move.distance of every hex that has a way to the mark, in reading order. */
export function distancesToMark(position: Position & { readonly mark: Hex }): ReadonlyMap<Hex, number> {
  const distance = distancesFor(position);
  const connected = [...position.board.cells.values()].filter((cell) => distance(cell) < Infinity);
  return new Map(connected.map((cell) => [cell.hex, distance(cell)]));
}
