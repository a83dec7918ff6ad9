import type { Wording } from '../formulas/wording.js';
import { LIMITS } from '../model/limits.js';
import { hexName } from '../pathing/hex.js';
import { asCause, because, wording } from './cause.js';
import { tidyMap } from './map-block.js';
import { type Cells, cellsOf, type Piece, type Remark, wordsOf } from './map-cells.js';
import { quote } from './words.js';

/** A map as a person typed or pasted it, with a word for each hex and `-` for each gap. */
export interface TypedMap extends Cells {
  readonly problems: readonly Remark[];
}

const DASH = '\\-\\u2010-\\u2015\\u2212\\u2500\\u2501\\ufe58\\ufe63\\uff0d';
const GAP = new RegExp(`^([${DASH}]*|[_${DASH}]{2,})$`);
const RULED_LINE = new RegExp(`^[_=${DASH}]{3,}$`);
const TABLE_BORDER = /^[+┌├└╔╠╚][-=─═]{2}[-=─═+┬┼┴┐┤┘╦╬╩╗╣╝]*$/;
const MARKDOWN_RULE = /^(?=.*\|)(?=.*(---|:-|-:|\|-\|))[-|: ]+$/;
// Joiners are a part of some words and emoji, so they go only where they join nothing.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]|(?<![^\s!-~])[\u200c\u200d]+/g;
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|`([^`]*)`|[“„«‘]([^“”„«»‘’]*)[”“»’])$/;
const COMMENT = /^(\/\/|\/\*|<-+$)/;

const blank = (text: string): string => ' '.repeat(text.length);

function unquoted(text: string): string {
  return QUOTED.exec(text)?.slice(1).join('') ?? text;
}

/** `//` or `<-` starts a comment when words follow it that are nowhere else on the map. */
function commentsIn(lines: readonly Piece[]): Map<number, Piece> {
  const counts = new Map<string, number>();
  for (const { text } of lines.flatMap(wordsOf)) counts.set(text, (counts.get(text) ?? 0) + 1);
  const isProse = ({ text }: Piece): boolean => /\p{L}/u.test(text) && counts.get(text) === 1;
  const comments = new Map<number, Piece>();
  for (const words of lines.map(wordsOf)) {
    const start = words.findIndex(({ text }) => COMMENT.test(text));
    const mark = words[start];
    if (mark && words.slice(start).some(isProse)) comments.set(mark.line, mark);
  }
  return comments;
}

/** Rows written as a program's lists or strings: `[a, b],` or `- "a b"`. */
function unwrapped(lines: readonly Piece[]): readonly Piece[] {
  const bodyOf = ({ text }: Piece): string => text.trim().replace(/^- +|,$/g, '');
  const rows = lines.filter((line) => !/^[[\]]$/.test(bodyOf(line)));
  const without = (marks: RegExp): Piece[] =>
    rows.map((line) => ({
      ...line,
      text: line.text
        .replace(/^ *- /, blank)
        .replace(/(?<=[^\s,]),(?=\s*$)/, ' ')
        .replace(/\[ \]|\( \)/g, ' - ')
        .replace(marks, ' '),
    }));
  const bodies = rows.map(bodyOf);
  if (!bodies.some((body) => /[^\s[\](){}]/.test(body))) return lines;
  if (bodies.every((body) => /^[[({](?![\])}]).*[\])}]$/.test(body))) return without(/[[\](){}]/g);
  const isString = (body: string): boolean => /^\S(.*\S)?$/.test(unquoted(body)) && QUOTED.test(body);
  return bodies.every(isString) ? without(/["'`“”„«»‘’]/g) : lines;
}

const isColumnLetters = (words: readonly Piece[]): boolean =>
  words.length > 1 && words.every(({ text }, i) => `${text.toUpperCase()}1` === hexName(i, 0));

const isNumbered = (rows: Cells['rows']): boolean =>
  rows.length > 0 && rows.every((row, i) => row.length > 1 && row[0]?.text === String(i + 1));

/** Letters and numbers can be tiles too, so each alone is a heading only where something marks it as one. */
function withoutHeadings(rows: Cells['rows'], hasHeadRow: boolean): Cells {
  const [head = [], ...body] = rows;
  const hasLetters = body.length > 0 && [head, head.slice(1)].some(isColumnLetters);
  const letters = head.length - (isColumnLetters(head) ? 0 : 1);
  const isLabelled = (row: readonly Piece[], i: number): boolean =>
    row.length > 1 && ['.', ':', ')'].some((mark) => row[0]?.text === `${i + 1}${mark}`);
  const cropped = (some: Cells['rows']): Cells => ({ rows: some.map((row) => row.slice(1)), warnings: [] });
  const fitsLetters = hasLetters && body.every(({ length }) => length <= letters + 1);
  if (fitsLetters && body.some(({ length }) => length > letters)) {
    if (isNumbered(body) || body.every(isLabelled)) return cropped(body);
  }
  if (rows.every(isLabelled)) return cropped(rows);
  if (hasHeadRow && (hasLetters || head.every(({ text }) => text === '')))
    return { rows: body, warnings: [] };
  const [at] = head;
  const isAlone = (row: readonly Piece[]): boolean => {
    const others = new Set(
      rows.flatMap((one) => one.filter((cell) => !row.includes(cell))).map(({ text }) => text),
    );
    return row.every(({ text }) => !others.has(text));
  };
  const isColumnNumbers =
    head.length > 2 && body.length > 0 && head.every(({ text }, i) => text === `${i + 1}`);
  const warn = (cause: Wording): Cells => ({
    rows,
    warnings: at ? [{ at, ...asCause(cause) }] : [],
  });
  if ((hasLetters || isColumnNumbers) && isAlone(head)) return warn(wording('map.column-names'));
  if (rows.length > 1 && isNumbered(rows) && isAlone(rows.flatMap((row) => row.slice(0, 1))))
    return warn(wording('map.row-numbers'));
  return { rows, warnings: [] };
}

function whyNotTile({ text }: Piece): Wording | undefined {
  if (/[\p{L}\p{N}"']:($|[[{])/u.test(text)) return wording('map.indented-key', { text: quote(text) });
  if (text.includes('\\n')) return wording('map.escape');
  if (/^["“«][\p{L}\p{N}]|[\p{L}\p{N}]["”»]$/u.test(text) && !/^[^"“«]+["“«].+["”»]$/.test(text))
    return wording('map.half-quotes', { text: quote(text) });
  return undefined;
}

function whyNotRow(row: readonly Piece[], isLast: boolean): Remark[] {
  const [first] = row;
  if (first && row.length === 1 && RULED_LINE.test(first.text) && !(isLast && GAP.test(first.text))) {
    const cause = wording('map.ruled-line');
    return [{ at: first, ...asCause(cause) }];
  }
  const at = row.find(whyNotTile);
  return at ? [{ at, ...asCause(whyNotTile(at) ?? '') }] : [];
}

/** With room for headings. The schema refuses such a map. */
function isOverLimit(rows: Cells['rows']): boolean {
  return [rows, ...rows].some(({ length }) => length > LIMITS.mapSide + 1);
}

function readOnce(text: string): TypedMap {
  const all = text
    .split(/\r\n|\r|\n/)
    .map((one, line) => ({ text: one.replace(INVISIBLE, ''), line, offset: 0 }));
  const comments = commentsIn(all);
  const uncommented = all.map((one) => ({ ...one, text: one.text.slice(0, comments.get(one.line)?.offset) }));
  const drawn = uncommented.filter(({ text: one }) => {
    const body = one.trim();
    return body !== '' && !body.startsWith('```') && !TABLE_BORDER.test(body);
  });
  const hasHeadRow = MARKDOWN_RULE.test(drawn[1]?.text.trim() ?? '');
  const cells = cellsOf(unwrapped(hasHeadRow ? drawn.toSpliced(1, 1) : drawn));
  const bare = cells.rows.map((row) => row.map((cell) => ({ ...cell, text: unquoted(cell.text) })));
  const { rows, warnings } = isOverLimit(bare)
    ? { rows: bare, warnings: [] }
    : withoutHeadings(bare, hasHeadRow);
  const isWide = rows.some(({ length }) => length > 1);
  // The empty corner of a spreadsheet's headings is no gap.
  const onBoard = cells.warnings.filter(({ at }) => at.line >= (rows[0]?.[0]?.line ?? 0));
  return {
    rows: rows.map((row) => row.map((cell) => (GAP.test(cell.text) ? { ...cell, text: '-' } : cell))),
    problems: rows.flatMap((row, i) =>
      isWide || !GAP.test(row[0]?.text ?? '') ? whyNotRow(row, i === rows.length - 1) : [],
    ),
    warnings: [
      ...onBoard,
      ...warnings,
      ...Array.from(comments.values(), (at) => ({
        at,
        ...because('map.comment'),
      })),
    ],
  };
}

export function textOf({ rows }: Cells): string {
  return rows.map((row) => row.map(({ text }) => text).join(' ')).join('\n');
}

/** Reads a map however it was typed or pasted. Lines keep their numbers, and words their places. */
export function readTypedMap(text: string): TypedMap {
  // Headings and ruled lines cannot account for so many, so the schema will refuse the map for its size.
  const lines = text.split('\n').filter((line) => line.trim());
  if (lines.length > 3 * LIMITS.mapSide)
    return { rows: lines.map((one, line) => [{ text: one, line, offset: 0 }]), problems: [], warnings: [] };
  const map = readOnce(text);
  if (map.problems.length > 0 || isOverLimit(map.rows)) return map;
  // A checked scenario must read back as itself, so what is left may hold no more marks to take off.
  const again = readOnce(tidyMap(textOf(map)));
  const rowText = (row: readonly Piece[] = []): string => tidyMap(row.map((cell) => cell.text).join(' '));
  const at = map.rows.find((row, i) => rowText(row) !== rowText(again.rows[i]))?.[0];
  const cause = wording('map.unclear');
  const [lost] = again.problems.map((problem) => map.rows[problem.at.line]?.[0]);
  const place = at ?? lost;
  return place ? { ...map, problems: [{ at: place, ...asCause(cause) }] } : map;
}
