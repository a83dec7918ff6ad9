// What an anchor names is shared with other places, which the designer did not ask to change.
import { type Alias, isAlias, isCollection, isMap, isNode, visit } from 'yaml';
import { isObject } from '../../../model/json.js';
import type { Path } from '../../../scenario/problem.js';
import { partAt } from '../../../scenario/variants/written.js';
import { matchWord } from '../../../scenario/words.js';
import { insertEntries, removeEntry } from './entries.js';
import { dataOf, entriesOf, indexOf, MERGE, spanOf, splice, type Tree, treeOf } from './text-tree.js';
import { inline } from './value-text.js';

/** `value` changes what the place holds. `entry` takes the key or item away, or moves what is in it. */
export type Reach = 'value' | 'entry';

function spelledOut(tree: Tree, aliases: readonly Alias[]): string {
  return aliases.reduceRight(
    (text, alias) => splice(text, ...spanOf(tree, alias), inline(dataOf(tree, alias), false)),
    tree.text,
  );
}

function aliasesOf(tree: Tree, node: unknown, isDeep: boolean): Alias[] {
  const anchored = new Set<unknown>(isNode(node) && node.anchor ? [node] : []);
  if (isDeep && isNode(node)) visit(node, { Value: (_, part) => void (part.anchor && anchored.add(part)) });
  const found: Alias[] = [];
  if (anchored.size > 0)
    visit(tree.document, {
      Alias: (_, alias) => void (anchored.has(alias.resolve(tree.document)) && found.push(alias)),
    });
  return found;
}

/** The text with the first shared part on the way written out, or nothing if there is none. */
function step(tree: Tree, node: unknown, path: Path, reach: Reach): string | undefined {
  const [key, ...rest] = path;
  const aliases = isAlias(node) ? [node] : aliasesOf(tree, node, key === undefined);
  if (aliases.length > 0) return spelledOut(tree, aliases);
  if (key === undefined || !isCollection(node)) return undefined;
  const entries = entriesOf(tree, node);
  const entry = entries[indexOf(entries, key)];
  const merge = isMap(node) ? indexOf(entries, MERGE) : -1;
  const merged = merge < 0 ? [] : [dataOf(tree, entries[merge]?.node)].flat();
  const isMerged = merged.some(
    (one) => isObject(one) && matchWord(String(key), Object.keys(one)) !== undefined,
  );
  const whole = isMerged ? dataOf(tree, node) : undefined;
  if (!isObject(whole) || (rest.length > 0 ? entry : reach === 'value'))
    return entry && step(tree, entry.node, rest, reach);
  const missing = Object.entries(whole).filter(([name]) => indexOf(entries, name) < 0);
  // A key that is added to the group hides the merged one, which is enough unless it is to go.
  if (!entry && rest.length > 0)
    return insertEntries(tree, node, merge + 1, [[String(key), partAt(whole, [key])]]);
  return missing.length > 0 ? insertEntries(tree, node, merge + 1, missing) : removeEntry(tree, node, merge);
}

/** The same scenario, in which a change at this path touches no other place. */
export function unshared(text: string, path: Path, reach: Reach): Tree {
  const tree = treeOf(text);
  const next = step(tree, tree.document.contents, path, reach);
  return next === undefined ? tree : unshared(next, path, reach);
}
