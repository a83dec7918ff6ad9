import type { Path } from '../../../scenario/problem.js';
import { setValue } from './scenario-text.js';
import { splice } from './text-tree.js';

export type Setting = readonly [path: Path, value: unknown];

function difference(text: string, changed: string): { start: number; end: number; added: string } {
  const shortest = Math.min(text.length, changed.length);
  let [head, tail] = [0, 0];
  while (head < shortest && text[head] === changed[head]) head++;
  while (tail < shortest - head && text[text.length - 1 - tail] === changed[changed.length - 1 - tail])
    tail++;
  return { start: head, end: text.length - tail, added: changed.slice(head, changed.length - tail) };
}

/**
 * Sets one value in each of many items. Their texts are apart, so all are worked out on one reading of the file,
 * which is what takes the time. An anchor would tie them together.
 */
export function setSideBySide(text: string, settings: readonly Setting[]): string {
  if (text.includes('&')) return settings.reduce((now, setting) => setValue(now, ...setting), text);
  return settings
    .map((setting) => difference(text, setValue(text, ...setting)))
    .sort((a, b) => b.start - a.start)
    .reduce((now, { start, end, added }) => splice(now, start, end, added), text);
}
