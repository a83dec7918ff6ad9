// From pasted or saved text to rows of cells under a header.
import Papa from 'papaparse';
import type { Values } from '../../../../model/json.js';
import { LIMITS } from '../../../../model/limits.js';
import { decodeFile } from '../../../../scenario/decode.js';
import type { Cause } from '../../../../scenario/problem.js';
import type { TextKey } from '../../../../texts/en/page.js';
import type { Words } from '../../words/words.js';

/** Rows are numbered as a spreadsheet numbers them. */
export type SheetProblem = { readonly row?: number; readonly column?: string } & (
  | { readonly key: TextKey; readonly values?: Values }
  | { readonly cause: Cause }
);

export function sayProblem(problem: SheetProblem, words: Words): string {
  const { row, column } = problem;
  const cause = 'key' in problem ? words.t(problem.key, problem.values) : words.problem(problem.cause);
  return row === undefined
    ? cause
    : `${words.t('sheet.row', { row })}${column ? `, ${column}` : ''}: ${cause}`;
}

export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  /** Absent if the first row is a unit already. */
  readonly header?: Row;
  readonly rows: readonly Row[];
  readonly width: number;
}

const SEPARATORS = [/\t/, /;/, /,/, /\|/, / {2,}/, / +/];
const MOST_ROWS = 2 * LIMITS.units;
const MOST_COLUMNS = 60;
/** The header is looked for in the start of the text only. */
const START = 20_000;

export function decodeSheet(bytes: Uint8Array): string | SheetProblem {
  // A workbook is a zip file, or before 2007 a compound one.
  if (['80,75,3,4', '208,207,17,224'].includes(bytes.subarray(0, 4).join())) return { key: 'sheet.workbook' };
  const decoded = decodeFile(bytes);
  if (!decoded.ok) return { key: 'sheet.encoding', row: decoded.line };
  return decoded.text.includes('\0') ? { key: 'sheet.encoding', row: 1 } : decoded.text;
}

const tidy = (cell: string): string =>
  cell
    .normalize('NFC')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .trim()
    .replace(/^="(.*)"$|^'(?=[\d-])/, '$1');

function split(text: string, separator: RegExp): { rows: Row[]; unclosed?: number } {
  const isSpaces = separator.source.startsWith(' ');
  const delimiter = isSpaces ? '\t' : separator.source.replace('\\t', '\t').replace('\\', '');
  // Papa wants one character for a separator, and a quote right after it.
  const evened = isSpaces
    ? text
        .replace(/^ +/gm, '')
        .replace(new RegExp(`("[^"\n]*")|${separator.source}`, 'g'), (_, quoted) => quoted ?? '\t')
    : text.replace(new RegExp(`(${separator.source}) +(?="[^"${delimiter}])`, 'g'), '$1');
  const { data, errors } = Papa.parse<string[]>(evened, { delimiter, newline: '\n' });
  const rows = data
    .map((cells, i) => ({ number: i + 1, cells: cells.map(tidy) }))
    // A table's ruled lines and a code block's fences are no rows.
    .filter(({ cells }) => cells.some((cell) => !/^([-:=+_\s]*|```\w*)$/.test(cell)));
  const [error] = errors;
  return { rows, unclosed: error && (error.row ?? 0) + 1 };
}

const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;

function best<T>(all: readonly T[], score: (one: T) => number): T | undefined {
  return all.map((one) => ({ one, points: score(one) })).sort((a, b) => b.points - a.points)[0]?.one;
}

/** The separator and the header are those under which most headings are known. */
export function readSheet(pasted: string, isKnown: (heading: string) => boolean): Sheet | SheetProblem {
  if (pasted.length > LIMITS.fileBytes) return { key: 'sheet.too-large' };
  const text = pasted
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ');
  const known = ({ cells }: Row): number => new Set(cells.slice(0, MOST_COLUMNS).filter(isKnown)).size;
  const tries = SEPARATORS.map((separator) => {
    const { rows } = split(text.slice(0, START), separator);
    const named = best(rows.slice(0, 50), known);
    const first = named && known(named) > 1 ? named : best(rows, filled);
    const isSpaces = separator.source.startsWith(' ');
    return {
      separator,
      first,
      points: first
        ? known(first) > 1
          ? 100 * known(first)
          : Math.min(filled(first), isSpaces ? 1.5 : 99)
        : 0,
    };
  });
  const { separator = /\t/, first } = best(tries, ({ points }) => points) ?? {};
  const { rows: all, unclosed } = split(text, separator);
  if (unclosed !== undefined) return { key: 'sheet.quote', row: unclosed };
  if (!first) return { key: 'sheet.empty' };
  const isHeader = known(first) > 1 || !first.cells.some((cell) => /^\d+$/.test(cell));
  const header = isHeader ? first : undefined;
  const isRepeat = ({ cells }: Row): boolean =>
    cells.join().toLowerCase() === header?.cells.join().toLowerCase();
  const rows = all.filter((row) => (header ? row.number > header.number && !isRepeat(row) : filled(row) > 1));
  const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), widthOf(first));
  if (rows.length === 0) return { key: 'sheet.no-rows', row: first.number };
  if (rows.length > MOST_ROWS || width > MOST_COLUMNS)
    return { key: 'sheet.too-many', values: { rows: MOST_ROWS, columns: MOST_COLUMNS } };
  return { header, rows, width };
}
