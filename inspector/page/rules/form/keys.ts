// The keys that a rule can have, as the rule set's schema describes them.
import { z } from 'zod';
import { own } from '../../../../model/json.js';
import type { RuleSet } from '../../../../play/rule-set.js';
import { schemasOf } from '../../../../scenario/findings.js';
import type { Path } from '../../../../scenario/problem.js';

type Schema = z.core.JSONSchema.JSONSchema;

/** One value that a field can hold. */
export interface Key {
  /** From the rule, such as `['pay', 'hp']`. */
  readonly keys: Path;
  readonly kind: 'flag' | 'number' | 'word' | 'list';
  /** The words that it can be, as far as the schema knows them. */
  readonly words: readonly string[];
  readonly least?: number;
}

const schemas = new WeakMap<RuleSet['schema'], Schema>();

const asSchema = (part: Schema['items']): Schema =>
  typeof part === 'object' && !Array.isArray(part) ? part : {};
const formsOf = (schema: Schema): Schema[] => (schema.anyOf ? schema.anyOf.flatMap(formsOf) : [schema]);

function partOf(schema: Schema | undefined, step: Path[number]): Schema | undefined {
  const parts = formsOf(schema ?? {}).map(({ items, properties = {}, additionalProperties }) =>
    typeof step === 'number' ? items : (own(properties, step) ?? additionalProperties),
  );
  const part = parts.find(Boolean);
  return part ? asSchema(part) : undefined;
}

export function schemaAt(ruleSet: RuleSet, path: Path): Schema | undefined {
  const whole =
    schemas.get(ruleSet.schema) ??
    z.toJSONSchema(schemasOf(ruleSet)[0], { io: 'input', unrepresentable: 'any' });
  schemas.set(ruleSet.schema, whole);
  return path.reduce(partOf, whole);
}

function keyOf(keys: Path, forms: readonly Schema[]): Key | undefined {
  const of = (type: string) => forms.find((form) => form.type === type);
  const list = of('array');
  const words = [...forms, asSchema(list?.items)].flatMap((form) => form.enum?.map(String) ?? []);
  const number = of('number') ?? of('integer');
  if (number) return { keys, kind: 'number', words, least: number.minimum };
  if (of('boolean')) return { keys, kind: 'flag', words };
  if (list) return asSchema(list.items).type === 'string' ? { keys, kind: 'list', words } : undefined;
  return of('string') && !of('object') ? { keys, kind: 'word', words } : undefined;
}

/** Those of the section at this path, and of the sections in it. A word that stands for a section is left out. */
export function keysOf(ruleSet: RuleSet, path: Path, keys: Path = []): Key[] {
  const forms = formsOf(schemaAt(ruleSet, [...path, ...keys]) ?? {});
  const names = forms.flatMap(({ properties = {} }) => Object.keys(properties));
  return [keyOf(keys, forms) ?? [], ...names.map((name) => keysOf(ruleSet, path, [...keys, name]))].flat();
}

export const nameOf = ({ keys }: Pick<Key, 'keys'>): string => keys.join('.');
