import { asCause, because, type Cause, wording } from './cause.js';

/** A piece of a map's text: its line, and how far along that line it starts. Both count from 0. */
export interface Piece {
  readonly text: string;
  readonly line: number;
  readonly offset: number;
}

/** Something to say about a piece. */
export interface Remark extends Cause {
  readonly at: Piece;
}

/** A map's lines, cut into cells. An empty cell has no text. */
export interface Cells {
  readonly rows: readonly (readonly Piece[])[];
  readonly warnings: readonly Remark[];
}

const SEPARATOR = /[,;|，、；│┃║]/;
const PIPE = /^\s*[|│┃║]/;

function part(whole: Piece, start: number, text: string): Piece {
  return { text, line: whole.line, offset: whole.offset + start };
}

export function wordsOf(piece: Piece): Piece[] {
  return Array.from(piece.text.matchAll(/\S+/g), (word) => part(piece, word.index, word[0]));
}

function cutAt(line: Piece, separator: RegExp | string): Piece[] {
  let start = 0;
  return line.text.split(separator).map((text) => {
    const cell = part(line, start + Math.max(text.search(/\S/), 0), text.trim());
    start += text.length + 1;
    return cell;
  });
}

const isFilled = (cell: Piece | undefined): boolean => Boolean(cell?.text);

function widthOf(rows: Cells['rows']): number {
  return rows.reduce((most, row) => Math.max(most, row.findLastIndex(isFilled) + 1), 0);
}

/** A lone comma or bar may be a tile, unless one stands between every two words. */
function hasSeparators(lines: readonly Piece[]): boolean {
  const words = lines.flatMap(wordsOf);
  if (!words.some(({ text }) => SEPARATOR.test(text))) return false;
  if (words.some(({ text }) => text.length > 1 && SEPARATOR.test(text))) return true;
  const cells = lines.flatMap((line) => cutAt(line, SEPARATOR));
  return cells.some(isFilled) && cells.every(({ text }) => !/\s/.test(text));
}

function bySeparators(lines: readonly Piece[]): Cells {
  const cut = lines.map((line) => cutAt(line, SEPARATOR).slice(PIPE.test(line.text) ? 1 : 0));
  const rows = cut.map((row) => row.flatMap((cell) => (cell.text ? wordsOf(cell) : [cell])));
  const crowded = cut.flatMap((row) =>
    row.filter(isFilled).length > 1 ? row.filter(({ text }) => /\s/.test(text)) : [],
  );
  const width = widthOf(rows);
  return {
    rows: rows.map((row) => row.slice(0, width)),
    warnings: crowded.map((at) => ({
      at,
      ...because('map.crowded-cell'),
    })),
  };
}

/** Tabs in a row may line the words up, or stand round a spreadsheet's empty cell. */
function byTabs(lines: readonly Piece[]): Cells {
  const words = lines.map(wordsOf);
  const cut = lines.map((line) => cutAt(line, '\t'));
  const indent = cut.reduce((least, row) => Math.min(least, row.findIndex(isFilled)), Infinity);
  const rows = cut.map((row) => row.slice(indent));
  const isEven = (table: Cells['rows']): boolean => table.every(({ length }) => length === table[0]?.length);
  const holes = rows.flatMap((row, i) =>
    row
      .slice(0, row.findLastIndex(isFilled))
      .flatMap((cell, column) => (cell.text ? [] : { cell, i, column })),
  );
  const [first] = holes;
  const isTabbed = rows.some((row) => row.filter(isFilled).length > 1);
  if (!first || !isTabbed) return { rows: words, warnings: [] };
  const filled = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell.text ? column : []))));
  // A tab before an even row may be its half-hex shift.
  const hole = holes.find(({ i, column }) => filled.has(column) && (column > 0 || i % 2 === 0));
  const isPacked = rows.some((row) => row.some((cell, i) => isFilled(cell) && isFilled(row[i + 1])));
  const isShifted = isEven(words) && holes.some(({ i, column }) => column === 0 && i % 2 === 1);
  if (hole && isPacked && isEven(rows) && !isShifted) {
    const width = widthOf(rows);
    return {
      rows: rows.map((row) => row.slice(0, width).flatMap((cell) => (cell.text ? wordsOf(cell) : [cell]))),
      warnings: [{ at: hole.cell, ...because('map.empty-cell') }],
    };
  }
  const cause = wording('map.tabs');
  return {
    rows: words,
    warnings: isEven(words) && !isEven(rows) ? [] : [{ at: first.cell, ...asCause(cause) }],
  };
}

/** Cuts lines at whatever their writer put between the hexes. */
export function cellsOf(lines: readonly Piece[]): Cells {
  return hasSeparators(lines) ? bySeparators(lines) : byTabs(lines);
}
