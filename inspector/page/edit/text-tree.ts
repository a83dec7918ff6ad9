// Where each key and item of a scenario stands in its text.
import {
  type CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { isObject } from '../../../model/json.js';
import { findMapBlock } from '../../../scenario/map-block.js';
import { fold, matchWord } from '../../../scenario/words.js';

export const MERGE = '<<';

export type Collection = YAMLMap | YAMLSeq;

export interface Tree {
  readonly text: string;
  readonly document: Document;
  readonly isJson: boolean;
  /** The rows of a `map: |` block, which YAML is not shown. */
  readonly map?: { readonly head: number; readonly end: number; readonly rows: string };
}

/** A key with its value, or an item of a list with its dash. */
export interface Entry {
  readonly start: number;
  readonly end: number;
  /** Just after the colon or the dash. */
  readonly body: number;
  readonly key?: string;
  readonly keyEnd: number;
  readonly node: unknown;
}

export const lineStart = (text: string, at: number): number => (at ? text.lastIndexOf('\n', at - 1) + 1 : 0);
export const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf('\n', at);
export const columnOf = (text: string, at: number): number => at - lineStart(text, at);
export const startsLine = (text: string, at: number): boolean => !text.slice(lineStart(text, at), at).trim();

export function splice(text: string, start: number, end: number, added = ''): string {
  return text.slice(0, start) + added + text.slice(end);
}

let last: Tree | undefined;

/** The map's rows need not be valid YAML, so comments of their length stand in. */
export function treeOf(text: string): Tree {
  if (last?.text === text) return last;
  const lines = text.replace(/[\u00a0\u202f]/g, ' ').split('\n');
  const block = findMapBlock(lines);
  const { head = 0, rows = [] } = block ?? {};
  const foot = rows.at(-1) ?? head;
  const masked = lines.map((line, i) => (i > head && i <= foot ? '#'.repeat(line.length) : line));
  const endOf = (line: number): number => lines.slice(0, line + 1).join('\n').length;
  const options = { schema: 'failsafe', uniqueKeys: false, keepSourceTokens: true } as const;
  last = {
    text,
    document: parseDocument(masked.join('\n'), options),
    isJson: /^\s*\{\s*"/.test(text),
    map: block && {
      head: endOf(head),
      end: endOf(foot),
      rows: rows.map((i) => `${lines[i]?.trim().replace(/\s+#.*/, '')}\n`).join(''),
    },
  };
  return last;
}

/** A block ends where its last item does, whatever comments follow. */
export function spanOf(tree: Tree, node: unknown): readonly [start: number, end: number] {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  const final = isCollection(node) && !node.flow ? entriesOf(tree, node).at(-1) : undefined;
  return [start, final?.end ?? start + tree.text.slice(start, end).trimEnd().length];
}

const OPENERS = ['seq-item-ind', 'explicit-key-ind', 'anchor', 'tag'];

function tokensOf({ srcToken }: Collection): readonly CST.CollectionItem[] {
  if (!srcToken || !('items' in srcToken)) return [];
  const isEntry = ({ start, sep, value }: CST.CollectionItem): boolean =>
    Boolean(sep || value) || start.some(({ type }) => OPENERS.includes(type));
  return [...srcToken.items].filter(isEntry);
}

export function entriesOf(tree: Tree, collection: Collection): Entry[] {
  const tokens = tokensOf(collection);
  return collection.items.map((item, i) => {
    const { start: before = [], sep = [] } = tokens[i] ?? {};
    const node = isPair(item) ? item.value : item;
    const [from, to] = spanOf(tree, node);
    const [keyStart, keyEnd] = isPair(item) ? spanOf(tree, item.key) : [from, from];
    const start = before.find(({ type }) => OPENERS.includes(type))?.offset ?? keyStart;
    const marks = isPair(item) ? sep : before;
    const mark = marks.find(({ type }) => type === (isPair(item) ? 'map-value-ind' : 'seq-item-ind'));
    const body = mark ? mark.offset + 1 : isPair(item) ? keyEnd : start;
    const key = isPair(item) ? String(isScalar(item.key) ? item.key.value : '') : undefined;
    const isMapBlock = key !== undefined && tree.map?.head === lineEnd(tree.text, start);
    const end = isMapBlock && tree.map ? tree.map.end : to > from ? to : body;
    return { start, end, body, key, keyEnd, node };
  });
}

/** Keys are matched as the reader matches them, so `Defense` is `defence`. */
export function indexOf(entries: readonly Entry[], step: string | number): number {
  if (typeof step === 'number') return step < entries.length ? step : -1;
  const keys = entries.map(({ key = '' }) => key);
  return keys.indexOf(matchWord(step, keys) ?? step);
}

function plainValue(word: string): unknown {
  if (/^(~|null|Null|NULL)?$/.test(word)) return null;
  if (word === 'true' || word === 'false') return word === 'true';
  return /^-?\d/.test(word) && String(Number(word)) === word ? Number(word) : word;
}

/** A node as data, with aliases and merges followed. */
export function dataOf(tree: Tree, node: unknown): unknown {
  if (isAlias(node)) return dataOf(tree, node.resolve(tree.document));
  if (isSeq(node)) return node.items.map((item) => dataOf(tree, item));
  if (isScalar(node)) return node.type === 'PLAIN' ? plainValue(String(node.value ?? '')) : node.value;
  if (!isMap(node)) return null;
  const pairs = node.items.map(({ key, value }): [string, unknown] => {
    const name = String(isScalar(key) ? key.value : '');
    const isMapBlock = tree.map && node === tree.document.contents && fold(name) === 'map';
    return [name, isMapBlock ? tree.map?.rows : dataOf(tree, value)];
  });
  // Of several merged groups, YAML lets the first win.
  const merged = pairs
    .flatMap(([key, data]) => (key === MERGE ? [data].flat().reverse() : []))
    .flatMap((data) => (isObject(data) ? Object.entries(data) : []));
  const all = [...merged, ...pairs.filter(([key]) => key !== MERGE)];
  return Object.fromEntries(new Map(all.map((pair) => [fold(pair[0]), pair])).values());
}
