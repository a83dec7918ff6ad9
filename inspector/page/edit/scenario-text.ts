// Changes to a scenario's text. Each leaves every character that it does not concern as it was typed.
import { isCollection, isMap, isSeq } from 'yaml';
import { isList, isObject } from '../../../model/json.js';
import type { Path } from '../../../scenario/problem.js';
import { partAt } from '../../../scenario/variants/written.js';
import { insertEntries, removeEntry, reorderEntries, replaceValue } from './entries.js';
import {
  type Collection,
  dataOf,
  type Entry,
  entriesOf,
  indexOf,
  spanOf,
  splice,
  type Tree,
  treeOf,
} from './text-tree.js';
import { unshared } from './unshare.js';
import { blockEntry, givenIn, inline, wordText } from './value-text.js';

const written = new WeakMap<Tree, unknown>();

/** What the text says at a path, with no defaults filled in and its short forms as they are. */
export function writtenAt(text: string, path: Path = []): unknown {
  const tree = treeOf(text);
  if (!written.has(tree)) written.set(tree, dataOf(tree, tree.document.contents));
  return partAt(written.get(tree), path);
}

/** As far along a path as the text goes. */
interface Reached {
  readonly node: unknown;
  readonly rest: Path;
  readonly owner?: { readonly within: Collection; readonly entry: Entry; readonly index: number };
}

function reach(tree: Tree, path: Path): Reached {
  let now: Reached = { node: tree.document.contents, rest: path };
  for (const step of path) {
    const { node, rest } = now;
    if (!isCollection(node) || isSeq(node) !== (typeof step === 'number')) break;
    const entries = entriesOf(tree, node);
    const index = indexOf(entries, step);
    const entry = entries[index];
    if (!entry) break;
    now = { node: entry.node, rest: rest.slice(1), owner: { within: node, entry, index } };
  }
  return now;
}

function replace(tree: Tree, { node, owner }: Reached, value: unknown): string {
  if (owner) return replaceValue(tree, owner.within, owner.entry, value);
  return splice(tree.text, ...spanOf(tree, node), inline(value, tree.isJson));
}

const nested = (path: Path, value: unknown): unknown =>
  path.reduceRight((part, step) => (typeof step === 'number' ? [part] : { [step]: part }), value);

function put(text: string, path: Path, value: unknown): string {
  const tree = unshared(text, path, 'value');
  const reached = reach(tree, path);
  const { node, rest, owner } = reached;
  const [step, ...further] = rest;
  const isKey = typeof step === 'string';
  if (step === undefined || !isCollection(node) || isMap(node) !== isKey || node.items.length === 0)
    return replace(tree, reached, nested(rest, value));
  const key = isKey ? step : undefined;
  const added = nested(further, value);
  // A scenario's short keys stand above its map, and the long ones at its end.
  const isShort = !owner && !blockEntry(key, added, 0).includes('\n');
  const map = isShort ? indexOf(entriesOf(tree, node), 'map') : -1;
  return insertEntries(tree, node, map < 0 ? node.items.length : map, [[key, added]]);
}

function isSame(old: unknown, value: unknown): boolean {
  if (isList(old) && isList(value))
    return old.length === value.length && value.every((item, i) => isSame(old[i], item));
  if (isObject(old) && isObject(value))
    return [...Object.keys(old), ...Object.keys(value)].every((key) =>
      isSame(partAt(old, [key]), partAt(value, [key])),
    );
  if (old === undefined || old === null) return value === undefined || value === null;
  return typeof old !== 'object' && typeof value !== 'object' && String(old) === String(value);
}

function setItems(text: string, path: Path, old: readonly unknown[], items: readonly unknown[]): string {
  const shared = Math.min(old.length, items.length);
  let tail = 0;
  while (tail < shared && isSame(old.at(-1 - tail), items.at(-1 - tail))) tail++;
  const head = shared - tail;
  const changed = items
    .slice(0, head)
    .reduce<string>((now, item, i) => setValue(now, [...path, i], item), text);
  const fewer = old.slice(shared).reduce<string>((now) => removeAt(now, [...path, head]), changed);
  return insertItems(fewer, path, items.slice(head, items.length - tail), head);
}

/**
 * Sets any JSON value, and makes what is missing on the way to it. Of a list or a group of keys that is there,
 * only the parts that differ are written. With no value the key goes, and so is left to its default.
 */
export function setValue(text: string, path: Path, value: unknown): string {
  if (value === undefined || value === null) return removeAt(text, path);
  const old = writtenAt(text, path);
  if (isSame(old, value)) return text;
  if (isList(old) && isList(value)) return setItems(text, path, old, value);
  if (!isObject(old) || !isObject(value) || Object.keys(old).length === 0) return put(text, path, value);
  const gone = Object.keys(old).filter((key) => partAt(value, [key]) === undefined);
  const changed = givenIn(value).reduce((now, [key, part]) => setValue(now, [...path, key], part), text);
  return gone.reduce((now, key) => removeAt(now, [...path, key]), changed);
}

/** Takes a key or an item away, if it is there. The last one leaves `[]` or `{}`. */
export function removeAt(text: string, path: Path): string {
  if (writtenAt(text, path) === undefined && reach(treeOf(text), path).rest.length > 0) return text;
  const tree = unshared(text, path, 'entry');
  const { rest, owner } = reach(tree, path);
  if (!owner || rest.length > 0) return text;
  if (owner.within.items.length > 1) return removeEntry(tree, owner.within, owner.index);
  return replace(tree, reach(tree, path.slice(0, -1)), isSeq(owner.within) ? [] : {});
}

/** Like `removeAt`, but a key that is left with nothing in it goes too. For what a scenario can do without. */
export function removeAndTidy(text: string, path: Path): string {
  const next = removeAt(text, path);
  const parent = path.slice(0, -1);
  const left = writtenAt(next, parent);
  const isEmpty = (isList(left) || isObject(left)) && Object.keys(left).length === 0;
  return isEmpty && next !== text && typeof parent.at(-1) === 'string' ? removeAndTidy(next, parent) : next;
}

/** Adds items before `index`, or at the end. A missing list is made, and a lone value becomes a list's item. */
export function insertItems(text: string, path: Path, items: readonly unknown[], index = Infinity): string {
  if (items.length === 0) return text;
  const old = writtenAt(text, path);
  const present = old === undefined ? [] : isList(old) ? old : [old];
  if (!isList(old) || old.length === 0)
    return put(text, path, [...present.slice(0, index), ...items, ...present.slice(index)]);
  const tree = unshared(text, [...path, old.length], 'value');
  const { node } = reach(tree, path);
  const added = items.map((item) => [undefined, item] as const);
  return isSeq(node) ? insertEntries(tree, node, Math.min(index, old.length), added) : text;
}

/** Afterwards the item is at `to`. Its comments move with it. */
export function moveItem(text: string, path: Path, from: number, to: number): string {
  const old = writtenAt(text, path);
  if (!isList(old) || from === to || !(from in old && to in old)) return text;
  const tree = unshared(unshared(text, [...path, from], 'entry').text, path, 'entry');
  const { node } = reach(tree, path);
  const order = [...old.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
  return isSeq(node) ? reorderEntries(tree, node, order) : text;
}

/** The path ends in the key's present name. */
export function renameKey(text: string, path: Path, name: string): string {
  if (writtenAt(text, path) === undefined) return text;
  const tree = unshared(text, path, 'entry');
  const entry = reach(tree, path).owner?.entry;
  return entry ? splice(tree.text, entry.start, entry.keyEnd, wordText(name, tree.isJson)) : text;
}
