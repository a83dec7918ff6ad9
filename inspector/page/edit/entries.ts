// Changes to the entries of one list or group of keys, in either of YAML's styles.
import { isCollection, isScalar } from 'yaml';
import { must } from '../../../model/json.js';
import {
  type Collection,
  columnOf,
  type Entry,
  entriesOf,
  lineEnd,
  lineStart,
  spanOf,
  splice,
  startsLine,
  type Tree,
} from './text-tree.js';
import { blockBody, blockEntry, flowEntry, inline } from './value-text.js';

export type NewEntry = readonly [key: string | undefined, value: unknown];

type Span = readonly [start: number, end: number];

const commentIn = (gap: string): string => /\s#.*/.exec(gap)?.[0].trim() ?? '';

export function replaceValue(tree: Tree, within: Collection, entry: Entry, value: unknown): string {
  const { text, isJson } = tree;
  const { start, body, end, key, node } = entry;
  const [from, to] = spanOf(tree, node);
  const written = within.flow ? ` ${inline(value, isJson)}` : blockBody(key, value, columnOf(text, start));
  const isBlock = (isCollection(node) && !node.flow) || (isScalar(node) && node.type?.startsWith('BLOCK'));
  if (to > from && to === end && !isBlock && !written.includes('\n'))
    return splice(text, from, to, written.trimStart());
  if (within.flow) return splice(text, start, end, flowEntry(key, value, isJson));
  // The remark beside the key stays beside it.
  const head = text.slice(body, lineEnd(text, body));
  const isOneLine = body + head.length >= end;
  const stop = lineEnd(text, end);
  const remark = commentIn(
    isOneLine ? text.slice(end, stop) : (/^\s*[|>]?\S{0,2}\s+#.*/.exec(head)?.[0] ?? ''),
  );
  const [first, ...others] = written.split('\n');
  return splice(text, body, stop, [remark ? `${first} ${remark}` : first, ...others].join('\n'));
}

/** An entry of a block starts with the comments that stand right above it. */
function headOf(text: string, { start }: Entry): number {
  const column = columnOf(text, start);
  let head = start;
  while (startsLine(text, head) && lineStart(text, head) > 0) {
    const above = lineStart(text, lineStart(text, head) - 1);
    if (!text.startsWith(`${' '.repeat(column)}#`, above)) break;
    head = above + column;
  }
  return head;
}

/** Where the comma after an entry between brackets stands, if it has one. */
function commaAfter(text: string, { end }: Entry): number | undefined {
  const gap = /(?:\s|#.*$)*/my;
  gap.lastIndex = end;
  gap.exec(text);
  return text[gap.lastIndex] === ',' ? gap.lastIndex : undefined;
}

function ownsLines(text: string, { start, end }: Entry): boolean {
  return startsLine(text, start) && /^\s*,?\s*(#.*)?$/.test(text.slice(end, lineEnd(text, end)));
}

/** `sources` are the texts of the new entries. The collection has at least one already. */
function insertSources(tree: Tree, within: Collection, index: number, sources: readonly string[]): string {
  const { text } = tree;
  const entries = entriesOf(tree, within);
  const next = entries[index];
  const near = next ?? must(entries.at(-1), 'an entry');
  const newLine = `\n${text.slice(lineStart(text, near.start), near.start).replace(/\S/g, ' ')}`;
  const hasLines = !within.flow || ownsLines(text, near);
  const between = (within.flow ? ',' : '') + (hasLines ? newLine : ' ');
  const added = sources.join(between);
  if (next) return splice(text, headOf(text, next), headOf(text, next), added + between);
  if (!hasLines) return splice(text, near.end, near.end, between + added);
  const stop = lineEnd(text, near.end);
  if (!within.flow) return splice(text, stop, stop, newLine + added);
  if ((commaAfter(text, near) ?? Infinity) < stop) return splice(text, stop, stop, `${newLine}${added},`);
  return splice(splice(text, stop, stop, newLine + added), near.end, near.end, ',');
}

export function insertEntries(
  tree: Tree,
  within: Collection,
  index: number,
  added: readonly NewEntry[],
): string {
  const column = columnOf(tree.text, entriesOf(tree, within)[0]?.start ?? 0);
  const sources = added.map(([key, value]) =>
    within.flow ? flowEntry(key, value, tree.isJson) : blockEntry(key, value, column),
  );
  return insertSources(tree, within, index, sources);
}

/** The collection has another entry, which stays. */
export function removeEntry(tree: Tree, within: Collection, index: number): string {
  const { text } = tree;
  const entries = entriesOf(tree, within);
  const entry = must(entries[index], 'an entry');
  const { start, end } = entry;
  const [previous, next] = [entries[index - 1], entries[index + 1]];
  const comma = within.flow ? commaAfter(text, entry) : undefined;
  const spare = within.flow && comma === undefined && previous ? commaAfter(text, previous) : undefined;
  const withoutSpare = (rest: string): string =>
    spare === undefined ? rest : splice(rest, spare, spare + 1);
  const stop = lineEnd(text, end);
  if (ownsLines(text, entry) && (comma ?? end) <= stop) {
    const from = lineStart(text, start);
    return withoutSpare(from ? splice(text, from - 1, stop) : text.slice(stop + 1));
  }
  const after = comma === undefined ? end : comma + 1;
  if (next && !text.slice(end, next.start).includes('#')) return splice(text, start, next.start);
  if (spare !== undefined && !text.slice(spare, start).includes('#')) return splice(text, spare, end);
  const remarks = text.slice(end, after).replace(/,$/, '');
  return withoutSpare(splice(text, start, after, remarks));
}

/** Each entry takes its comments with it. */
export function reorderEntries(tree: Tree, within: Collection, order: readonly number[]): string {
  const { text } = tree;
  const entries = entriesOf(tree, within);
  const hasLines = entries.every((entry) => ownsLines(text, entry));
  const spans = entries.map((entry): Span[] => {
    const stop = lineEnd(text, entry.end);
    if (!within.flow) return [[headOf(text, entry), stop]];
    if (!hasLines) return [[entry.start, entry.end]];
    const remark = /\s*#.*/.exec(text.slice(entry.end, stop))?.[0] ?? '';
    return [
      [headOf(text, entry), entry.end],
      [stop - remark.length, stop],
    ];
  });
  return spans
    .flatMap((slots, i) =>
      slots.map((slot, part) => ({ slot, source: spans[order[i] ?? i]?.[part] ?? slot })),
    )
    .reduceRight((now, { slot, source }) => splice(now, ...slot, text.slice(...source)), text);
}
