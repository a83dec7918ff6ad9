// Which key or value of a half-typed scenario the cursor is in.
import { isMap, isScalar, isSeq, type Scalar } from 'yaml';
import type { Path } from '../../../scenario/problem.js';
import { dataOf, lineEnd, lineStart, splice, treeOf } from '../edit/text-tree.js';

/** Put in at the cursor, so that even an empty place has a node. No text has this character. */
const MARK = '\ue000';

/** Nothing but a word on its line, which may become a key. */
const LONE_WORD = /^\s*(- +)*[\p{L}\d-]*$/u;

export interface Cursor {
  /** The whole text as data. */
  readonly data: unknown;
  /** To the value; or to the group, if it is in a key. */
  readonly path: Path;
  /** A lone word in a list may become either a key or the whole item. */
  readonly role: 'key' | 'value' | 'either';
  /** Where the key or the value starts, after any quote. */
  readonly from: number;
}

interface Found {
  readonly path: Path;
  readonly node: Scalar;
  readonly isKey: boolean;
}

const isMarked = (node: unknown): node is Scalar => isScalar(node) && String(node.value).includes(MARK);

function find(node: unknown, path: Path): Found[] {
  if (isSeq(node)) return node.items.flatMap((item, i) => find(item, [...path, i]));
  if (!isMap(node)) return isMarked(node) ? [{ path, node, isKey: false }] : [];
  return node.items.flatMap(({ key, value }) =>
    isMarked(key) ? [{ path, node: key, isKey: true }] : find(value, [...path, String(key)]),
  );
}

/** Nothing in a comment or in the map. */
export function cursorIn(text: string, at: number): Cursor | undefined {
  const before = text.slice(lineStart(text, at), at);
  const isLone =
    LONE_WORD.test(before) && !/^[\s-]*-$/.test(before) && !text.slice(at, lineEnd(text, at)).trim();
  const tree = treeOf(splice(text, at, at, isLone ? `${MARK}: ` : MARK));
  const [found] = find(tree.document.contents, []);
  if (!found) return undefined;
  const { path, node, isKey } = found;
  const from = (node.range?.[0] ?? at) + Number(node.type?.startsWith('QUOTE'));
  const isItem = isLone && /^\s*- /.test(before);
  const data = dataOf(tree, tree.document.contents);
  return { data, path, from, role: isItem ? 'either' : isKey ? 'key' : 'value' };
}
