// A second opinion on the map. It takes only the hexes and their words from pathing, and works out even adjacency.
import type { Board, Hex } from '../../pathing/index.js';

const centres = new Map<Hex, { readonly x: number; readonly y: number }>();

/** `x` counts half hexes. */
export function centreOf(hex: Hex): { readonly x: number; readonly y: number } {
  const known = centres.get(hex);
  if (known) return known;
  const letters = hex.replace(/\d/g, '');
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  const y = Number(hex.slice(letters.length));
  const centre = { x: 2 * column + (y % 2 === 0 ? 1 : 0), y };
  centres.set(hex, centre);
  return centre;
}

/** Each change of row covers half a hex across for free. */
export function straight(a: Hex, b: Hex): number {
  const [from, to] = [centreOf(a), centreOf(b)];
  const down = Math.abs(from.y - to.y);
  return down + Math.max(0, (Math.abs(from.x - to.x) - down) / 2);
}

export const wordAt = (board: Board, hex: Hex): string => board.cells.get(hex)?.ground ?? '';

/** Something about a hex, worked out once for each board. */
function perHex<T>(start: (board: Board) => (hex: Hex) => T): (board: Board, hex: Hex) => T {
  const boards = new WeakMap<Board, { find(hex: Hex): T; known: Map<Hex, T> }>();
  return (board, hex) => {
    const memory = boards.get(board) ?? { find: start(board), known: new Map<Hex, T>() };
    const found = memory.known.get(hex) ?? memory.find(hex);
    boards.set(board, memory);
    memory.known.set(hex, found);
    return found;
  };
}

/** Six steps, in half hexes across and rows down. */
const AROUND = [
  [-1, -1],
  [1, -1],
  [-2, 0],
  [2, 0],
  [-1, 1],
  [1, 1],
] as const;

export const beside = perHex((board) => {
  const placeOf = (hex: Hex, across = 0, down = 0): string => {
    const { x, y } = centreOf(hex);
    return `${x + across} ${y + down}`;
  };
  const named = new Map(board.hexes.map((hex) => [placeOf(hex), hex]));
  return (hex): Hex[] => AROUND.flatMap(([across, down]) => named.get(placeOf(hex, across, down)) ?? []);
});

/** The fewest steps between `start` and any hex, where only the hexes between the two are tested. */
export function stepsFrom(board: Board, start: Hex, passable: (hex: Hex) => boolean): (hex: Hex) => number {
  const steps = new Map([[start, 0]]);
  for (const [hex, count] of steps) {
    if (hex !== start && !passable(hex)) continue;
    for (const next of beside(board, hex)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return (hex) => steps.get(hex) ?? Infinity;
}

/** The cheapest cost from `start` to any hex, by trying every step again until nothing gets cheaper. */
export function cheapestFrom(
  board: Board,
  start: Hex,
  priceOf: (from: Hex, to: Hex) => number,
): (hex: Hex) => number {
  const costs = new Map([[start, 0]]);
  const costTo = (hex: Hex): number => costs.get(hex) ?? Infinity;
  const cheapened = new Set([start]);
  for (const hex of cheapened) {
    cheapened.delete(hex);
    for (const next of beside(board, hex)) {
      const cost = costTo(hex) + priceOf(hex, next);
      if (cost >= costTo(next)) continue;
      costs.set(next, cost);
      cheapened.add(next);
    }
  }
  return costTo;
}

const rangesFrom = perHex((board) => (hex) => stepsFrom(board, hex, () => true));

/** target.range: through units, but around gaps. */
export function rangeOver(board: Board, a: Hex, b: Hex): number {
  return rangesFrom(board, a)(b);
}

const tilesSeenFrom = perHex((board) => (hex) => {
  const tile = board.hexes.filter((other) => wordAt(board, other) === wordAt(board, hex));
  return new Set(tile.flatMap((one) => [one, ...beside(board, one)]).map((near) => wordAt(board, near)));
});

/** target.sight: a tile and those that touch it see each other. */
export function sees(board: Board, a: Hex, b: Hex): boolean {
  return tilesSeenFrom(board, b).has(wordAt(board, a));
}
