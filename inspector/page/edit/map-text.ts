import { must } from '../../../model/json.js';
import { type Hex, parseHex } from '../../../pathing/hex.js';
import { findMapBlock, mapRows } from '../../../scenario/map-block.js';
import { readTypedMap } from '../../../scenario/typed-map.js';
import { setValue } from './scenario-text.js';

export const GAP = '-';

/** Columns line up, and even rows sit half a hex to the right. */
function layOut(rows: readonly (readonly string[])[]): string[] {
  const width = rows.flat().reduce((most, { length }) => Math.max(most, length), 0);
  return rows.map((row, i) =>
    (
      ' '.repeat(i % 2 ? Math.ceil(width / 2) : 0) + row.map((word) => word.padEnd(width)).join(' ')
    ).trimEnd(),
  );
}

type Rows = readonly (readonly string[])[];

/** Writes the map afresh. Its comments and the rest of the text stay. */
function withRows(text: string, rows: Rows): string {
  const painted = layOut(rows);
  const lines = text.split('\n');
  const block = findMapBlock(lines);
  if (!block) return setValue(text, ['map'], `${painted.join('\n')}\n`);
  const indent = ' '.repeat(block.indent + 2);
  const typed = readTypedMap(block.rows.map((line) => lines[line]?.replace(/\s#.*/, '')).join('\n'));
  const rowLines = typed.rows.map(([first]) => block.rows[first?.line ?? 0]);
  const last = block.rows.at(-1) ?? block.head;
  // Headings and ruled lines go, as they would be hexes among plain rows.
  return lines
    .flatMap((line, i) => {
      const index = rowLines.indexOf(i);
      const row = index < 0 ? undefined : painted[index];
      const kept = block.rows.includes(i) ? [] : [line];
      const own = row === undefined ? kept : [indent + row + (/\s+#.*/.exec(line)?.[0] ?? '')];
      return i === last ? [...own, ...painted.slice(rowLines.length).map((added) => indent + added)] : own;
    })
    .join('\n');
}

/** Gives a hex another word. The map grows to hold it. */
export function paint(text: string, map: string, hex: Hex, word: string): string {
  const { column, row } = must(parseHex(hex), 'a hex');
  const rows = mapRows(map);
  if ((rows[row]?.[column] ?? GAP) === word) return text;
  const { columns } = sizeOf(map);
  const isEven = rows.every(({ length }) => length === columns);
  // Rows of one length keep it, or the odd one would be warned of as a slip.
  const widthOf = (i: number): number =>
    Math.max(isEven ? columns : (rows[i]?.length ?? 1), isEven || i === row ? column + 1 : 0);
  const grown = Array.from({ length: Math.max(rows.length, row + 1) }, (_, i) =>
    Array.from({ length: widthOf(i) }, (_, j) => (i === row && j === column ? word : (rows[i]?.[j] ?? GAP))),
  );
  return withRows(text, grown);
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export function sizeOf(map: string): Size {
  const rows = mapRows(map);
  return { columns: rows.reduce((most, { length }) => Math.max(most, length), 0), rows: rows.length };
}

/** Cuts or extends the map at its right and its foot. New hexes are like the last ones. */
export function resize(text: string, map: string, size: Size): string {
  const rows = mapRows(map);
  const added = Math.max(size.columns - sizeOf(map).columns, 0);
  const sized = Array.from({ length: size.rows }, (_, i) => {
    const words = rows[i] ?? rows.at(-1) ?? [];
    const last = words.findLast((word) => word !== GAP) ?? GAP;
    const padded = Array.from({ length: size.columns - added }, (_, j) => words[j] ?? GAP);
    return [...padded, ...Array.from({ length: added }, () => last)];
  });
  return withRows(text, sized);
}

/** Every hex of one word gets another. */
export function repaint(text: string, map: string, old: string, word: string): string {
  return withRows(
    text,
    mapRows(map).map((row) => row.map((one) => (one === old ? word : one))),
  );
}

/** What was typed as a word of the map, if it can be one. */
export function tileName(typed: string): string | undefined {
  const word = typed.normalize('NFC').trim().toLowerCase().replace(/\s+/g, '-');
  return /^[\p{L}\p{N}\p{So}][\p{L}\p{M}\p{N}\p{So}_-]{0,59}$/u.test(word) ? word : undefined;
}
