import { isList, isObject } from '../../model/json.js';
import type { Document } from '../document.js';
import type { Flaw, Path, Problem } from '../problem.js';
import { fold } from '../words.js';
import { layNames } from './lay-names.js';
import { RULE_KEYS, type Variant } from './read-variant.js';
import { partAt, withPart } from './written.js';

type Joining = (typeof RULE_KEYS)[keyof typeof RULE_KEYS];

/** A value of the wrong kind in the scenario stays, to be refused. */
function joined(key: string, how: Joining, below: unknown, above: unknown): unknown {
  if (below === undefined || how === 'replace') return above;
  if (how === 'add') return isList(below) && isList(above) ? below.concat(above) : below;
  if (!isObject(below) || !isObject(above)) return below;
  // An option with nothing after it is not mentioned, but a skill or a status like that is a mark.
  const given = Object.entries(above).filter(([, value]) => value !== null || key !== 'options');
  const names = new Set(given.map(([name]) => fold(name)));
  return Object.fromEntries([...Object.entries(below).filter(([name]) => !names.has(fold(name))), ...given]);
}

/** The same place in the variant, if that is where it comes from. */
function pathInVariant(path: Path, scenario: unknown, variant: unknown): Path | undefined {
  const [first = '', step, ...rest] = path;
  if (first === 'names') return path.length > 2 && partAt(variant, path) !== undefined ? path : undefined;
  const [key, how] = Object.entries(RULE_KEYS).find(([name]) => fold(name) === fold(String(first))) ?? [];
  if (key === undefined || partAt(variant, [key]) === undefined) return undefined;
  const [below, above] = [partAt(scenario, [key]), partAt(variant, [key])];
  if (below === undefined || how === 'replace') return path;
  if (how === 'add') {
    if (!isList(below)) return undefined;
    if (typeof step !== 'number') return path;
    return step < below.length ? undefined : [first, step - below.length, ...rest];
  }
  if (!isObject(below)) return undefined;
  const has = (table: unknown): boolean =>
    isObject(table) && Object.keys(table).some((name) => fold(name) === fold(String(step)));
  return has(above) || !has(below) ? path : undefined;
}

/** The two files as one, in which each flaw is still placed in the file that it comes from. */
export function layVariant(scenario: Document, { document: variant }: Variant): Document {
  const rules = Object.keys(RULE_KEYS).map((key) => partAt(variant.data, [key]));
  let data = layNames(scenario.data, variant.data, rules);
  for (const [key, how] of Object.entries(RULE_KEYS)) {
    const above = partAt(variant.data, [key]);
    if (above !== undefined) data = withPart(data, [key], joined(key, how, partAt(data, [key]), above));
  }

  function locate(flaw: Flaw, at?: 'key'): Problem {
    const path = pathInVariant(flaw.path, scenario.data, variant.data);
    return path ? variant.locate({ ...flaw, path }, at) : scenario.locate(flaw, at);
  }

  return { ...scenario, data, warnings: [...(scenario.warnings ?? []), ...(variant.warnings ?? [])], locate };
}
