/** A hex is named like a spreadsheet cell: `A1` is top left, and `AA1` follows `Z1`. */
export type Hex = string;

/** Both count from 0. Rows 1, 3, 5... (named 2, 4, 6...) sit half a hex to the right. */
export interface Coordinates {
  readonly column: number;
  readonly row: number;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function columnName(column: number): string {
  if (column < 0) return '';
  return columnName(Math.floor(column / LETTERS.length) - 1) + LETTERS.charAt(column % LETTERS.length);
}

/** The name of the hex at a column and a row, both counted from 0. */
export function hexName(column: number, row: number): Hex {
  return `${columnName(column)}${row + 1}`;
}

/** Undefined for anything but an exact name: `c2` and `C02` are not hexes. */
export function parseHex(name: string): Coordinates | undefined {
  const [, letters, digits] = /^([A-Z]+)([1-9]\d*)$/.exec(name) ?? [];
  if (letters === undefined) return undefined;
  let column = 0;
  for (const letter of letters) column = column * LETTERS.length + LETTERS.indexOf(letter) + 1;
  return { column: column - 1, row: Number(digits) - 1 };
}

export function hexesApart(a: Coordinates, b: Coordinates): number {
  const down = b.row - a.row;
  const across = b.column - (b.row >> 1) - (a.column - (a.row >> 1));
  return Math.max(Math.abs(down), Math.abs(across), Math.abs(down + across));
}

/** Hexes apart as the crow flies, whatever lies between. Infinity if either is not a hex's name. */
export function straightDistance(a: Hex, b: Hex): number {
  const from = parseHex(a);
  const to = parseHex(b);
  return from && to ? hexesApart(from, to) : Infinity;
}
