// Where YAML's own marks get in the way of a formula, and where in a file a part of one stands.

import { isScalar, type Pair, type Scalar } from 'yaml';
import { isOpen } from './words.js';

const PROSE = ['text', 'question', 'answer'];

/** Between braces a comma ends a value, so `min(1, 2)` is read as `min(1` and a key `2)`. Returns the whole, and how many keys it took. */
export function joinSplit(items: readonly Pair[], index: number): { text: string; keys: number } | undefined {
  const { key, value } = items[index] ?? {};
  if (!isScalar(value) || value.type !== 'PLAIN') return undefined;
  const isProse = isScalar(key) && PROSE.includes(String(key.value).toLowerCase());
  let text = String(value.value);
  let keys = 0;
  for (
    let next = items[index + 1];
    next?.value === null && isScalar(next.key);
    next = items[index + keys + 1]
  ) {
    if (!isProse && !isOpen(text)) break;
    text += `, ${next.key.type === 'PLAIN' ? next.key.value : JSON.stringify(next.key.value)}`;
    keys += 1;
  }
  return keys > 0 ? { text, keys } : undefined;
}

const FORMULA_KEY =
  /(?<=^|[\s{,])(if|to|for|by|amount|dice|set|add|atMost|atLeast|aiIf|aiPicks|source|hp|always|possible|holds): +/gi;
const STARTS_WITH_WORD = /^("[^"]*"|'[^']*') *(?=[=!<>]|(and|or|in|has)\b)/;
/** A word in quotes that holds ": ", or that follows a comma inside brackets. */
const TRIPS = /^[^"'{}[\]][^{}[\]]*?(\([^(){}]*, *["']|\( *"[^"]*: |[= ]"[^",]*: [^"]*")/;

/** In a line that is not valid YAML, the start of a formula that needs quotes. */
export function findUnquoted(line: string): { key: string; column: number } | undefined {
  for (const { 0: whole, 1: key = '', index } of line.slice(0, 2000).matchAll(FORMULA_KEY)) {
    const column = index + whole.length;
    const [value = ''] = line.slice(column, column + 400).split(/, *\w+: /);
    if (STARTS_WITH_WORD.test(value) || TRIPS.test(value)) return { key, column };
  }
  return undefined;
}

const UNSEEN = /[\s\p{M}]/u;
const ESCAPE = /^\\(u[\da-f]{4}|x[\da-f]{2}|U[\da-f]{8}|[\s\S])/i;

/** The offset in the file of what follows `after` in a text. Folding and quoting change only spaces and escapes. */
export function offsetAfter(source: string, { range, type }: Scalar, after: string): number {
  const [start = 0, end = start] = range ?? [];
  const marks = type?.startsWith('QUOTE') ? 1 : 0;
  let at = type?.startsWith('BLOCK') ? source.indexOf('\n', start) + 1 : start + marks;
  let left = after.split('').filter((one) => !UNSEEN.test(one)).length;
  let lastEnd = at;
  while (at < end - marks) {
    const escaped = type === 'QUOTE_DOUBLE' ? ESCAPE.exec(source.slice(at, at + 10))?.[0] : undefined;
    const piece = escaped ?? (type === 'QUOTE_SINGLE' && source[at] === "'" ? "''" : source.charAt(at));
    const isSeen = !(escaped ? /^\\[nrt\s]/.test(escaped) : UNSEEN.test(piece));
    if (isSeen && left-- === 0) return at;
    at += piece.length;
    if (isSeen) lastEnd = at;
  }
  return lastEnd;
}
