import fc from 'fast-check';
import { type Board, createBoard, type Hex, hexName } from '../../pathing/index.js';
import { stepsFrom } from '../movement/geometry.js';
import { anyNumber, between, several } from './common.js';

export interface BoardOptions {
  /** The words of the map. The first is what a hex shrinks to, and a repeated word is likelier. Default `['.']`. */
  readonly words?: readonly string[];
  /** The fewest hexes. Default 2. */
  readonly hexes?: number;
  /** The most hexes in a row, unless `hexes` needs more. Default 7. */
  readonly columns?: number;
  /** Default 4. */
  readonly rows?: number;
}

export interface GeneratedBoard {
  /** As a scenario writes it. Every hex can be reached from every other. */
  readonly map: string;
  /** Each hex once, shuffled. */
  readonly places: readonly Hex[];
}

export const GAP = '-';
const COLUMNS = 7;
const ROWS = 4;

export function mapOf(rows: readonly (readonly string[])[]): string {
  return rows.map((words, row) => `${' '.repeat(row % 2)}${words.join(' ')}\n`).join('');
}

/** A1 is always a hex. Whatever cannot be reached from it becomes a gap. */
function connected(drawn: readonly (readonly string[])[], plain: string): string[][] {
  const rows = drawn.map((words, row) =>
    words.map((word, column) => (row + column === 0 && word === GAP ? plain : word)),
  );
  if (!rows.flat().includes(GAP)) return rows;
  const steps = stepsFrom(createBoard(mapOf(rows)), 'A1', () => true);
  return rows
    .map((words, row) => words.map((word, column) => (steps(hexName(column, row)) < Infinity ? word : GAP)))
    .map((words) => words.slice(0, words.findLastIndex((word) => word !== GAP) + 1))
    .filter((words) => words.length > 0);
}

function shuffled(hexes: readonly Hex[], order: number): Hex[] {
  const rank = (index: number): number => Math.imul(order, (index + 1) ** 3 * 0x9e3779b1) >>> 0;
  return hexes
    .map((hex, index) => ({ hex, rank: rank(index) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ hex }) => hex);
}

/** Connected maps with gaps. They shrink to one short row of the first word. */
export function boards(options: BoardOptions = {}): fc.Arbitrary<GeneratedBoard> {
  return boardsFrom(1, 1, options);
}

/** Maps with room for a dozen units to move. */
export const roomyBoards = (words: readonly string[]): fc.Arbitrary<GeneratedBoard> =>
  boardsFrom(3, 5, { words, hexes: 7 });

function boardsFrom(
  fewestRows: number,
  fewestColumns: number,
  options: BoardOptions,
): fc.Arbitrary<GeneratedBoard> {
  const { words = ['.'], hexes = 2, columns = COLUMNS, rows = ROWS } = options;
  const [plain = '.'] = words;
  const word = fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constantFrom(...words), weight: 9 },
    { arbitrary: fc.constant(GAP), weight: 1 },
  );
  // The whole grid is drawn and then cropped, so a smaller map keeps what the larger had. Most are large.
  const upTo = (least: number, most: number) => between(least, most + 2).map((size) => Math.min(size, most));
  const grid = several(several(word, columns, columns), rows, rows);
  return fc
    .tuple(upTo(fewestRows, rows), upTo(fewestColumns, columns), grid, anyNumber)
    .map(([height, width, whole, order]) => {
      const drawn = whole.slice(0, height).map((row) => row.slice(0, width));
      const [first = [], ...rest] = connected(drawn, plain);
      const missing = hexes - [first, ...rest].flat().filter((one) => one !== GAP).length;
      const map = mapOf([[...first, ...Array<string>(Math.max(0, missing)).fill(plain)], ...rest]);
      return { map, places: shuffled(createBoard(map).hexes, order) };
    });
}

/** A place on a map of the default size, counted in reading order. */
export const spot: fc.Arbitrary<number> = fc.nat(COLUMNS * ROWS - 1);

/** The hex nearest to a spot, so that a piece stays where it is while the map shrinks around it. */
export function hexNear({ cells }: Board, place: number, taken?: ReadonlySet<Hex>): Hex | undefined {
  const [column, row] = [place % COLUMNS, Math.floor(place / COLUMNS)];
  let nearest: { hex?: Hex; away: number } = { away: Infinity };
  for (const cell of cells.values()) {
    const away = Math.abs(cell.column - column) + Math.abs(cell.row - row);
    if (away < nearest.away && !taken?.has(cell.hex)) nearest = { hex: cell.hex, away };
  }
  return nearest.hex;
}

/** Hands out each hex once. */
export function dealer(board: Board): (place: number) => Hex | undefined {
  const taken = new Set<Hex>();
  return (place) => {
    const hex = hexNear(board, place, taken);
    if (hex !== undefined) taken.add(hex);
    return hex;
  };
}
