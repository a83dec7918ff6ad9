import type { Cell } from './board.js';

/** From the centre of one hex to the centre of another. Its unit is half a hex's width, and a row is √3 high. */
export interface StraightLine {
  readonly from: Cell;
  readonly to: Cell;
  readonly across: number;
  readonly down: number;
  readonly squaredLength: number;
}

function halfHexesAcross(from: Cell, to: Cell): number {
  return 2 * (to.column - from.column) + (to.row & 1) - (from.row & 1);
}

export function lineBetween(from: Cell, to: Cell): StraightLine {
  const across = halfHexesAcross(from, to);
  const down = to.row - from.row;
  return { from, to, across, down, squaredLength: across * across + 3 * down * down };
}

/** A hex's squared distance from the line, times the line's squared length: a whole number, so ties are exact. */
export function straying({ from, across, down, squaredLength }: StraightLine, cell: Cell): number {
  const x = halfHexesAcross(from, cell);
  const y = cell.row - from.row;
  const aside = x * down - y * across;
  const along = x * across + 3 * y * down;
  const beyond = Math.max(0, -along, along - squaredLength);
  return 3 * aside * aside + beyond * beyond;
}
