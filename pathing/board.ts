import { type Coordinates, type Hex, hexName } from './hex.js';

/** From lowest to highest: an allowance opens its own terrain and all before it (move.terrain). */
export const TERRAINS = ['path', 'plains', 'forest', 'mountain', 'water'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** What a map's words mean where they are terrain. */
export const TERRAIN_WORDS: Readonly<Record<string, Terrain>> = {
  '.': 'path',
  p: 'plains',
  f: 'forest',
  m: 'mountain',
  w: 'water',
};

/** A hex linked to its neighbours, so that a search looks up no names. */
export interface Cell extends Coordinates {
  readonly hex: Hex;
  /** Its place in reading order. */
  readonly index: number;
  readonly ground: string;
  readonly around: Cell[];
}

/** A map, ready for searching. Make one and keep it: distances are cached for each board. */
export interface Board {
  /** In reading order. */
  readonly hexes: readonly Hex[];
  readonly cells: ReadonlyMap<Hex, Cell>;
}

/** Reads a map: a row to a line, a word to a hex, and `-` for a gap. Blank lines mean nothing. */
export function createBoard(map: string): Board {
  const rows = map.split('\n').flatMap((line) => (line.trim() ? [line.trim().split(/\s+/)] : []));
  const cells = new Map<Hex, Cell>();
  rows.forEach((words, row) => {
    words.forEach((ground, column) => {
      if (ground === '-') return;
      const cell: Cell = { hex: hexName(column, row), index: cells.size, column, row, ground, around: [] };
      const above = column + (row % 2);
      for (const hex of [hexName(above - 1, row - 1), hexName(above, row - 1), hexName(column - 1, row)]) {
        const earlier = cells.get(hex);
        if (earlier) {
          cell.around.push(earlier);
          earlier.around.push(cell);
        }
      }
      cells.set(cell.hex, cell);
    });
  });
  return { hexes: [...cells.keys()], cells };
}

/** The map's word for a hex: its terrain or its tile. Undefined off the map. */
export function groundAt(board: Board, hex: Hex): string | undefined {
  return board.cells.get(hex)?.ground;
}

/** The hexes of the map that touch this one, in reading order. */
export function neighbours(board: Board, hex: Hex): readonly Hex[] {
  return board.cells.get(hex)?.around.map((cell) => cell.hex) ?? [];
}

/** For hexes that describe a position, where one off the map is the caller's bug. */
export function cellAt(board: Board, hex: Hex): Cell {
  const cell = board.cells.get(hex);
  if (!cell) throw new RangeError(`${hex} is not on the map`);
  return cell;
}
