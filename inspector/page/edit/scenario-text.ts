import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  type YAMLMap,
} from 'yaml';
import { isList } from '../../../model/json.js';
import { findMapBlock } from '../../../scenario/map-block.js';
import type { Path } from '../../../scenario/problem.js';
import { fold } from '../../../scenario/words.js';
import { Rejection } from '../work/notice.js';

/** Null leaves a key to its default. */
export type SettingValue = string | number | boolean | null | readonly string[];

/** The YAML tree of a text. The map's rows need not be valid YAML, so comments of their length stand in. */
function treeOf(text: string): unknown {
  const lines = text.replace(/[\u00a0\u202f]/g, ' ').split('\n');
  const { head = 0, rows = [] } = findMapBlock(lines) ?? {};
  const last = rows.at(-1) ?? head;
  const masked = lines.map((line, i) => (i > head && i <= last ? '#'.repeat(line.length) : line));
  return parseDocument(masked.join('\n'), { schema: 'failsafe', uniqueKeys: false }).contents;
}

function pairOf(node: YAMLMap, name: string): Pair | undefined {
  return node.items.find(({ key }) => isScalar(key) && fold(String(key.value)) === fold(name));
}

function spanOf(text: string, node: unknown): readonly [start: number, end: number] {
  // A block ends where its last item does, whatever comments follow.
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  if (last !== undefined) return [start, spanOf(text, isPair(last) ? last.value : last)[1]];
  return [start, start + text.slice(start, end).trimEnd().length];
}

function write(keys: Path, value: SettingValue, isJson: boolean): string {
  const [key, ...rest] = keys;
  if (key !== undefined) return `{ ${writePair(key, rest, value, isJson)} }`;
  if (isList(value)) return `[${value.map((item) => write([], item, isJson)).join(', ')}]`;
  const isPlain = !isJson && /^(?!null$)[\p{L}\d][\p{L}\d -]*$/iu.test(String(value));
  return isPlain ? String(value) : JSON.stringify(value);
}

function writePair(key: Path[number], rest: Path, value: SettingValue, isJson: boolean): string {
  return `${write([], key, isJson)}: ${write(rest, value, isJson)}`;
}

function splice(text: string, start: number, end: number, added: string): string {
  return text.slice(0, start) + added + text.slice(end);
}

function addPair(text: string, node: YAMLMap, pair: string): string {
  const last = node.items.at(-1);
  if (!last) return splice(text, ...spanOf(text, node), `{ ${pair} }`);
  const [, end] = spanOf(text, last.value ?? last.key);
  if (node.flow) return splice(text, end, end, `, ${pair}`);
  const [keyStart] = spanOf(text, (pairOf(node, 'map') ?? last).key);
  const indent = ' '.repeat(keyStart - text.lastIndexOf('\n', keyStart - 1) - 1);
  if (pairOf(node, 'map')) return splice(text, keyStart, keyStart, `${pair}\n${indent}`);
  const lineEnd = `${text}\n`.indexOf('\n', end);
  return splice(text, lineEnd, lineEnd, `\n${indent}${pair}`);
}

/** Sets one value in a scenario's text, and leaves every other character as it was typed. */
export function setValue(text: string, path: Path, value: SettingValue): string {
  const isJson = text.trimStart().startsWith('{');

  function within(node: unknown, [key, ...rest]: Path): string {
    // What an anchor names is shared with other places, which the designer did not ask to change.
    if (!isNode(node) || isAlias(node) || node.anchor) throw new Rejection('notice.edit-in-text');
    if (key === undefined || (isScalar(node) && /^(~|null)?$/i.test(String(node.value)))) {
      const [start, end] = spanOf(text, node);
      const space = text[start - 1] === ':' && !isJson ? ' ' : '';
      const gap = text[end] === '#' ? ' ' : '';
      const isFlush = isSeq(node) && !node.flow;
      const written = write(key === undefined ? [] : [key, ...rest], value, isJson);
      return splice(text, start, end, `${isFlush ? '  ' : space}${written}${gap}`);
    }
    if (isSeq(node)) return within(node.items[Number(key)], rest);
    if (!isMap(node)) throw new Rejection('notice.edit-in-text');
    const pair = pairOf(node, String(key));
    return pair ? within(pair.value, rest) : addPair(text, node, writePair(key, rest, value, isJson));
  }

  return within(treeOf(text), path);
}
