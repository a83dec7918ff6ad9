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

/** Gives a hex another word. The map grows to hold it; its comments and the rest of the text stay. */
export function paint(text: string, map: string, hex: Hex, word: string): string {
  const { column, row } = must(parseHex(hex), 'a hex');
  const rows = mapRows(map);
  if ((rows[row]?.[column] ?? GAP) === word) return text;
  const grown = Array.from({ length: Math.max(rows.length, row + 1) }, (_, i) => {
    const words = rows[i] ?? [GAP];
    const length = Math.max(words.length, column + 1);
    return i === row ? Array.from({ length }, (_, j) => (j === column ? word : (words[j] ?? GAP))) : words;
  });
  const painted = layOut(grown);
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
