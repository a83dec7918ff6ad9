import { isAlias, isMap, isScalar, isSeq, type YAMLMap } from 'yaml';
import type { Wording } from '../formulas/wording.js';
import { isObject } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { asCause, because, type Cause, wording } from './cause.js';
import { joinSplit } from './formulas-in-yaml.js';
import { fold, inQuotes, quote } from './words.js';

export interface Snag extends Cause {
  readonly offset: number;
}

export const TOO_DEEP = wording('file.deep', { limit: LIMITS.depth });

const NOTHING = /^(~|null|Null|NULL)?$/;

export function offsetOf(node: unknown): number {
  return (isScalar(node) || isMap(node) || isSeq(node) || isAlias(node) ? node.range?.[0] : undefined) ?? 0;
}

/**
 * A YAML tree as plain data. Every scalar stays text, so that the id `007` or `no` is read as typed.
 * Aliases are counted at their full size, but never copied.
 */
export function toPlainData(root: unknown): { data: unknown; snags: Snag[]; isWhole: boolean } {
  const snags: Snag[] = [];
  const anchors = new Map<string, { value: unknown; size: number }>();
  let size = 0;
  let isWhole = true;
  let isInNames = false;

  function giveUp(node: unknown, cause: Wording): null {
    if (isWhole) snags.push({ offset: offsetOf(node), ...asCause(cause) });
    isWhole = false;
    return null;
  }

  function fromMap(node: YAMLMap, depth: number): unknown {
    const limit = isInNames ? LIMITS.names : LIMITS.listLength;
    if (node.items.length > limit)
      return giveUp(node, wording('over.keys', { count: node.items.length, limit }));
    const merged = new Map<string, [string, unknown]>();
    const written = new Map<string, [string, unknown]>();
    let resumeAt = 0;
    for (const [index, { key, value }] of node.items.entries()) {
      if (index < resumeAt) continue;
      const name = isScalar(key) ? String(key.value) : '';
      if (depth === 0) isInNames = fold(name) === 'names';
      const split = node.flow ? joinSplit(node.items, index) : undefined;
      const data = split?.text ?? convert(value, depth + 1);
      if (split) {
        resumeAt = index + 1 + split.keys;
        snags.push({
          offset: offsetOf(value),
          ...because('yaml.comma', { name, text: inQuotes(split.text) }),
        });
      }
      if (name === '<<') {
        // Of several, YAML lets the first win.
        for (const source of [data].flat().reverse()) {
          if (isObject(source)) for (const pair of Object.entries(source)) merged.set(fold(pair[0]), pair);
          else
            snags.push({
              offset: offsetOf(key),
              ...because('yaml.merge'),
            });
        }
      } else if (written.has(fold(name))) {
        snags.push({ offset: offsetOf(key), ...because('key.twice', { key: quote(name) }) });
      } else {
        written.set(fold(name), [name, data]);
      }
    }
    return Object.fromEntries(new Map([...merged, ...written]).values());
  }

  function fromNode(node: unknown, depth: number): unknown {
    if (isMap(node)) return fromMap(node, depth);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
    if (!isScalar(node)) return null;
    const text = String(node.value ?? '');
    return node.type === 'PLAIN' && NOTHING.test(text) ? null : text;
  }

  function convert(node: unknown, depth: number): unknown {
    if (depth > LIMITS.depth) return giveUp(node, TOO_DEEP);
    const before = size;
    const anchor = isAlias(node) ? anchors.get(node.source) : undefined;
    if (isAlias(node) && !anchor) return giveUp(node, wording('yaml.alias', { source: quote(node.source) }));
    size += anchor?.size ?? 1;
    if (size > LIMITS.values) return giveUp(node, wording('file.values', { limit: LIMITS.values }));
    if (anchor) return anchor.value;
    const value = fromNode(node, depth);
    if ((isMap(node) || isSeq(node) || isScalar(node)) && node.anchor) {
      anchors.set(node.anchor, { value, size: size - before });
    }
    return value;
  }

  const data = convert(root, 0);
  return { data, snags, isWhole };
}
