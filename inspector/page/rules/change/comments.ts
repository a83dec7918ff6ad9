import { isCollection } from 'yaml';
import { sameJson } from '../../../../model/json.js';
import type { Path } from '../../../../scenario/problem.js';
import { writtenAt } from '../../edit/scenario-text.js';
import {
  columnOf,
  entriesOf,
  indexOf,
  lineEnd,
  lineStart,
  splice,
  startsLine,
  treeOf,
} from '../../edit/text-tree.js';

/** The lines of the key or the item at a path, if it has lines of its own. */
function linesAt(text: string, path: Path): { start: number; end: number; column: number } | undefined {
  const tree = treeOf(text);
  let node: unknown = tree.document.contents;
  let span: { readonly start: number; readonly end: number } | undefined;
  for (const step of path) {
    if (!isCollection(node) || node.flow) return undefined;
    const entries = entriesOf(tree, node);
    const entry = entries[indexOf(entries, step)];
    [span, node] = [entry, entry?.node];
  }
  return span && startsLine(text, span.start)
    ? { start: lineStart(text, span.start), end: lineEnd(text, span.end), column: columnOf(text, span.start) }
    : undefined;
}

/**
 * A value that was copied from `source` is written as it stands there, with the comments in it and just above it.
 * It stays as it is where that would lose a comment of its own, or change what the text says, as an alias would.
 */
export function withCommentsOf(text: string, path: Path, source: string, sourcePath: Path): string {
  const [from, to] = [linesAt(source, sourcePath), linesAt(text, path)];
  if (!from || !to || text.slice(to.start, to.end).includes('#')) return text;
  const before = source.slice(0, from.start).split('\n').slice(0, -1);
  const above = before.slice(
    before.findLastIndex((line) => !line.startsWith(`${' '.repeat(from.column)}#`)) + 1,
  );
  const lines = [...above, ...source.slice(from.start, from.end).split('\n')];
  const indent = new RegExp(`^ {0,${from.column}}`);
  const moved = lines.map((line) => line.trimEnd().replace(indent, line.trim() && ' '.repeat(to.column)));
  const data = writtenAt(text);
  const next = splice(text, to.start, to.end, moved.join('\n'));
  return treeOf(next).document.errors.length === 0 && sameJson(data, writtenAt(next)) ? next : text;
}
