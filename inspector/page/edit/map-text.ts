import { must } from '../../../model/json.js';
import { findMapBlock, mapRows } from '../../../model/reading/map-block.js';
import { type Hex, parseHex } from '../../../pathing/hex.js';
import { setValue } from './scenario-text.js';

export const GAP = '-';

/** Columns line up, and even rows sit half a hex to the right. */
function layOut(rows: readonly (readonly string[])[]): string[] {
  const width = Math.max(...rows.flat().map((word) => word.length));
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
  for (const [i, line] of block.rows.entries())
    lines[line] = indent + painted[i] + (/\s+#.*/.exec(lines[line] ?? '')?.[0] ?? '');
  const added = painted.slice(block.rows.length).map((line) => indent + line);
  return lines.toSpliced((block.rows.at(-1) ?? block.head) + 1, 0, ...added).join('\n');
}
