import type { Text } from '@codemirror/state';
import type { Problem } from '../../../scenario/problem.js';

/** The word or the sign at a problem's place. */
export function spanOf(doc: Text, { line, column }: Problem): { from: number; to: number } {
  const row = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const offset = Math.min(Math.max(column - 1, 0), row.length);
  const word = /^("[^"]*"|[\p{L}\p{M}\p{N}_-]+|.)/u.exec(row.text.slice(offset))?.[0] ?? '';
  return { from: row.from + offset, to: row.from + offset + word.length };
}

/** Only the part that differs is replaced, so that the editor keeps its place. */
export function changeBetween(
  before: string,
  after: string,
): { from: number; to: number; insert: string } | undefined {
  if (before === after) return undefined;
  const most = Math.min(before.length, after.length);
  let from = 0;
  let tail = 0;
  while (from < most && before[from] === after[from]) from++;
  while (from + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
