// How a new value is written: as a designer would type it, or as JSON in a file of JSON.
import { isList, isObject } from '../../../model/json.js';

const WIDTH = 116;

/** It starts with no mark of YAML's, and holds none that would end it, even between braces. */
const PLAIN = /^[\p{L}\p{N}_(](?:[\p{L}\p{M}\p{N} _.()<>=+*/!?;%'’—–-]*[\p{L}\p{M}\p{N}_.)!?%’])?$/u;
/** What other readers of YAML would take for something else than text. */
const NOT_TEXT = /^(null|true|false|[\d._+-]+(e[+-]?\d+)?|0[xo][\da-f]+)$/i;
/** What the reader of a file drops or changes, and what cannot be seen. */
const UNSEEN = /[\p{C}\u00a0\u202f\u2028\u2029]/gu;

const escaped = (mark: string): string =>
  mark
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');

export function wordText(word: string, isJson: boolean): string {
  if (!isJson && PLAIN.test(word) && !NOT_TEXT.test(word)) return word;
  const isSingle = !isJson && !word.includes("'") && word.search(UNSEEN) < 0;
  return isSingle ? `'${word}'` : JSON.stringify(word).replace(UNSEEN, escaped);
}

export function givenIn(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, part]) => part !== undefined && part !== null);
}

export function inline(value: unknown, isJson: boolean): string {
  if (isList(value)) return `[${value.map((item) => inline(item, isJson)).join(', ')}]`;
  if (!isObject(value)) return typeof value === 'string' ? wordText(value, isJson) : String(value ?? null);
  const pairs = givenIn(value).map(([key, part]) => `${wordText(key, isJson)}: ${inline(part, isJson)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

const holdsGroups = (value: unknown): boolean => isList(value) && value.some(isObject);

/** A list of groups has a line for each, and anything else one line if it fits. */
function blockLines(value: unknown, column: number, taken: number): string[] | undefined {
  const fits = column + taken + inline(value, false).length <= WIDTH;
  if (isList(value) && value.length > 0 && (!fits || holdsGroups(value)))
    return value.map((item) => blockEntry(undefined, item, column + 2));
  if (isObject(value) && givenIn(value).length > 0 && (!fits || Object.values(value).some(holdsGroups)))
    return givenIn(value).map(([key, part]) => blockEntry(key, part, column + 2));
  return undefined;
}

/** What follows the colon of a key, or the dash of an item, that stands at this column of a block. */
export function blockBody(key: string | undefined, value: unknown, column: number): string {
  const newLine = `\n${' '.repeat(column + 2)}`;
  if (key?.toLowerCase() === 'map' && column === 0 && typeof value === 'string')
    return ` |${newLine}${value.trimEnd().split('\n').join(newLine)}`;
  const lines = blockLines(value, column, (key?.length ?? 0) + 2);
  if (!lines) return ` ${inline(value, false)}`;
  return (key === undefined ? ' ' : newLine) + lines.join(newLine);
}

export function blockEntry(key: string | undefined, value: unknown, column: number): string {
  return (key === undefined ? '-' : `${wordText(key, false)}:`) + blockBody(key, value, column);
}

export function flowEntry(key: string | undefined, value: unknown, isJson: boolean): string {
  return (key === undefined ? '' : `${wordText(key, isJson)}: `) + inline(value, isJson);
}
