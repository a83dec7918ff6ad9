import { z } from 'zod';
import type { Scenario } from '../../../model/game.js';
import { isList, isObject, own } from '../../../model/json.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { Fields } from '../../../scenario/fields.js';
import type { Path } from '../../../scenario/problem.js';

type Schema = z.core.JSONSchema.JSONSchema;

/** A value of the scenario that a form can set, as the rule set's schema describes it. */
export interface Control {
  readonly path: Path;
  readonly name: string;
  readonly kind: 'number' | 'flag' | 'keyword' | 'text' | 'list';
  readonly value: unknown;
  readonly keywords: readonly string[];
  readonly least?: number;
  readonly most?: number;
}

const schemas = new WeakMap<RuleSet, Schema>();

function schemaOf(ruleSet: RuleSet): Schema {
  const schema =
    schemas.get(ruleSet) ??
    z.toJSONSchema(ruleSet.schema(new Fields()), { io: 'input', unrepresentable: 'any' });
  schemas.set(ruleSet, schema);
  return schema;
}

function asSchema(part: Schema['items']): Schema {
  return typeof part === 'object' && !Array.isArray(part) ? part : {};
}

/** Of the forms that a value may take, the one that this value has. */
function formOf(schema: Schema, value: unknown): Schema {
  const keys = isObject(value) ? Object.keys(value) : [];
  const fits = ({ properties }: Schema): boolean =>
    isObject(value) ? keys.every((key) => own(properties ?? {}, key)) : properties === undefined;
  return (schema.anyOf ?? schema.oneOf)?.find(fits) ?? schema;
}

function kindOf({ type, enum: keywords, items }: Schema): Control['kind'] | undefined {
  if (keywords) return 'keyword';
  if (type === 'number' || type === 'integer') return 'number';
  if (type === 'boolean') return 'flag';
  if (type === 'string') return 'text';
  return type === 'array' && asSchema(items).type === 'string' ? 'list' : undefined;
}

/** The controls for the plain values of one section of a scenario. */
export function controlsAt(ruleSet: RuleSet, scenario: Scenario, path: Path): Control[] {
  let schema = schemaOf(ruleSet);
  let section: unknown = scenario;
  for (const key of path) {
    section = isList(section)
      ? section[Number(key)]
      : isObject(section)
        ? own(section, String(key))
        : undefined;
    const part = typeof key === 'number' ? schema.items : own(schema.properties ?? {}, key);
    schema = formOf(asSchema(part), section);
  }
  return Object.entries(schema.properties ?? {}).flatMap(([name, part]) => {
    const value = isObject(section) ? own(section, name) : undefined;
    const form = formOf(asSchema(part), value);
    const kind = kindOf(form);
    if (!kind || name === 'id') return [];
    const keywords = form.enum?.map(String) ?? [];
    return [{ path: [...path, name], name, kind, value, keywords, least: form.minimum, most: form.maximum }];
  });
}

interface SectionAt {
  readonly path: Path;
  readonly section: Readonly<Record<string, unknown>>;
}

function sectionsIn(value: unknown, path: Path): SectionAt[] {
  if (isList(value)) return value.flatMap((item, i) => sectionsIn(item, [...path, i]));
  if (!isObject(value)) return [];
  return [
    { path, section: value },
    ...Object.entries(value).flatMap(([key, part]) => sectionsIn(part, [...path, key])),
  ];
}

/** Where a scenario describes a piece: under its id, or, for `red.gate`, under the key `gate` of `red`. */
export function placeOf(scenario: Scenario, id: string): SectionAt | undefined {
  const sections = sectionsIn(scenario, []);
  const named = sections.filter(({ section }) => section.id === id);
  // A die or a faction may share a piece's id; only the piece has a hex or health.
  const piece = named.find(({ section }) => 'at' in section || 'health' in section) ?? named[0];
  const parts = sections.flatMap(({ path, section }) =>
    Object.entries(section).flatMap(([key, part]) =>
      isObject(part) && `${section.id}.${key}` === id ? [{ path: [...path, key], section: part }] : [],
    ),
  );
  return piece ?? parts[0];
}
