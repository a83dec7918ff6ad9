import type { Wording } from '../formulas/wording.js';
import { LIMITS } from '../model/limits.js';
import { wording } from './cause.js';

const MAP_HEAD = /^( *)["']?map["']?\s*:\s*([|>][-+\d]*\s*)?(#.*)?$/i;

/** The lines of a `map: |` block, by their number from 0. */
export interface MapBlock {
  readonly head: number;
  readonly indent: number;
  readonly rows: readonly number[];
}

export function findMapBlock(lines: readonly string[]): MapBlock | undefined {
  const head = lines.findIndex((line) => line.length < 1000 && MAP_HEAD.test(line));
  if (head < 0) return undefined;
  const indent = lines[head]?.search(/\S/) ?? 0;
  const rows: number[] = [];
  for (const [offset, line] of lines.slice(head + 1).entries()) {
    const start = line.search(/\S/);
    if (start < 0 || line[start] === '#') continue;
    if (start <= indent && !line.startsWith('\t') && /:|^(---|\.\.\.)\s*$/.test(line)) break;
    rows.push(head + 1 + offset);
  }
  // With no `|`, what follows may be a quoted text, a list or a group of keys, and is left to YAML.
  const isOtherYaml =
    !/:\s*[|>]/.test(lines[head] ?? '') && /^\s*([-"'[{]|$)|:/.test(lines[rows[0] ?? -1] ?? '');
  return isOtherYaml ? undefined : { head, indent, rows };
}

/**
 * Indentation means nothing in a map, but YAML refuses tabs there, and a row that starts left of the first.
 * This lines the rows up, and drops comments. Every line keeps its number.
 */
export function evenOutMap(lines: readonly string[], { head, indent, rows }: MapBlock): string[] {
  const isRow = new Set(rows);
  const last = rows.at(-1) ?? head;
  return lines.map((line, i) => {
    if (i === head) return `${' '.repeat(indent)}map: |`;
    if (isRow.has(i)) return `${' '.repeat(indent + 2)}${line.trim().replace(/\s#.*/, '')}`;
    return i > head && (i < last || /^\s*(#|$)/.test(line)) ? '' : line;
  });
}

/**
 * Where a `#` looks more like a wall than a comment, as [line, column] from 0: only map words follow it,
 * and with them its row is no longer than the others.
 */
export function findWalls(lines: readonly string[], { head, indent, rows }: MapBlock): [number, number][] {
  const wordsOf = (line = ''): string[] => line.toLowerCase().match(/\S+/g) ?? [];
  const known = new Set(rows.flatMap((i) => wordsOf(lines[i]?.replace(/\s#.*/, ''))));
  const plain = rows.map((i) => wordsOf(lines[i])).filter((words) => !words.includes('#'));
  const width = plain.reduce((most, { length }) => Math.max(most, length), 0) || Infinity;
  const last = rows.at(-1) ?? head;
  const end = lines.findIndex((line, i) => i > last && line.search(/\S/) <= indent);
  return lines.slice(head + 1, end < 0 ? undefined : end).flatMap((line, i): [number, number][] => {
    const words = wordsOf(line);
    const isRow =
      words.length > 1 &&
      words.length <= width &&
      words.every((word) => word.length === 1 || known.has(word));
    return isRow && words.includes('#') ? [[head + 1 + i, line.indexOf('#')]] : [];
  });
}

export function mapRows(map: string): string[][] {
  return map
    .split('\n')
    .map((row) => row.split(/\s+/).filter(Boolean))
    .filter((row) => row.length > 0);
}

/** The map as a checked scenario holds it: lower case, single spaces, and even rows set in by one. */
export function tidyMap(map: string): string {
  return mapRows(map.normalize('NFC').toLowerCase())
    .map(
      (row, i) =>
        `${i % 2 ? ' ' : ''}${row.map((word) => (/^[\u2010-\u2015\u2212]$/.test(word) ? '-' : word)).join(' ')}\n`,
    )
    .join('');
}

export function whyNotMap(map: string): Wording | undefined {
  const rows = mapRows(map);
  if (rows.length > LIMITS.mapSide || rows.some((row) => row.length > LIMITS.mapSide)) {
    return wording('map.large', { limit: LIMITS.mapSide });
  }
  return rows.flat().some((word) => word !== '-') ? undefined : wording('map.empty');
}
