import { quote } from '../../scenario/words.js';
import type { SweptValue } from './study.js';

/** The most values of a sweep, or cells of a grid. */
export const MOST_CELLS = 400;

const RANGE = /^([-+]?\d+)\s*(?:\.{2,3}|…|[-–])\s*([-+]?\d+)$/;
/** Up to a comma that is not in brackets or quotes. */
const ITEM = /(?:\[[^[\]]*\]|\{[^{}]*\}|"[^"]*"|[^,])+/g;

export function checkCells(cells: number): void {
  if (cells > MOST_CELLS)
    throw new RangeError(
      `That makes ${cells.toLocaleString('en')} cells, and a sweep has at most ${MOST_CELLS}`,
    );
}

function valuesOf(item: string): SweptValue[] {
  const [, start, end] = RANGE.exec(item) ?? [];
  if (start !== undefined) {
    const [first, last] = [Number(start), Number(end)];
    const length = Math.abs(last - first) + 1;
    checkCells(length);
    return Array.from({ length }, (_, step) => first + step * Math.sign(last - first));
  }
  if (/^[^[{"]*\.\./.test(item))
    throw new RangeError(
      `${quote(item)} is not a range; give two whole numbers, as in 7..12, or a list, as in 7,9,11`,
    );
  if (/^[-+]?\d+(\.\d+)?$/.test(item)) return [Number(item)];
  return [/^(true|false)$/i.test(item) ? item.toLowerCase() === 'true' : item];
}

/** Reads `7..12`, `7,9,11`, `stay,swap` or a mix of them. A value that is repeated counts once. */
export function parseValues(text: string): SweptValue[] {
  const items = (text.match(ITEM) ?? []).map((item) => item.trim()).filter(Boolean);
  if (items.length === 0) throw new RangeError('There are no values; write them as in 7..12 or 7,9,11');
  checkCells(items.length);
  return [...new Set(items.flatMap(valuesOf))];
}
