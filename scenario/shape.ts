// What a rule set's schema says of each key, for those who write a scenario and do not read one.
import * as z from 'zod';
import { isList } from '../model/json.js';
import { Fields } from './fields.js';
import type { ScenarioFormat } from './format.js';
import type { Path } from './problem.js';
import { matchWord } from './words.js';

type Schema = z.core.JSONSchema.JSONSchema;

type Form =
  | { readonly is: 'number'; readonly least?: number; readonly most?: number }
  | { readonly is: 'flag' }
  | { readonly is: 'hex' }
  | { readonly is: 'other' }
  | { readonly is: 'keyword'; readonly words: readonly string[] }
  /** With `definedBy` it is one of `words`, or a name that the scenario defines under that key. */
  | { readonly is: 'text'; readonly words: readonly string[]; readonly definedBy?: string }
  | { readonly is: 'list'; readonly item: Shape; readonly least: number; readonly most: number }
  | { readonly is: 'group'; readonly keys: ReadonlyMap<string, Shape> }
  /** Entries under names that the designer gives. */
  | { readonly is: 'table'; readonly entry: Shape }
  | { readonly is: 'either'; readonly forms: readonly Shape[] };

export type Shape = Form & { readonly isRequired: boolean; readonly byDefault?: unknown };
export type ShapeOf<Is extends Shape['is']> = Shape & { readonly is: Is };

const asSchema = (part: Schema['items']): Schema =>
  typeof part === 'object' && !Array.isArray(part) ? part : {};

function formOf(schema: Schema): Form {
  const { type, properties, required = [], stockWords, definedBy } = schema;
  const forms = type ? undefined : (schema.anyOf ?? schema.oneOf);
  const words = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (forms) return { is: 'either', forms: forms.map((form) => read(form, true)) };
  if (words) return { is: 'keyword', words: words.map(String) };
  if (properties) {
    const keys = Object.entries(properties).map(
      ([key, part]) => [key, read(asSchema(part), required.includes(key))] as const,
    );
    return { is: 'group', keys: new Map(keys) };
  }
  switch (type) {
    case 'number':
    case 'integer':
      return { is: 'number', least: schema.minimum, most: schema.maximum };
    case 'boolean':
      return { is: 'flag' };
    case 'string':
      if (schema.pattern && schema.pattern === hexPattern()) return { is: 'hex' };
      return {
        is: 'text',
        words: isList(stockWords) ? stockWords.map(String) : [],
        ...(typeof definedBy === 'string' && { definedBy }),
      };
    case 'array': {
      const { minItems: least = 0, maxItems: most = Infinity } = schema;
      return { is: 'list', item: read(asSchema(schema.items), true), least, most };
    }
    case 'object':
      return { is: 'table', entry: read(asSchema(schema.additionalProperties), true) };
    default:
      return { is: 'other' };
  }
}

function read(schema: Schema, isRequired: boolean): Shape {
  const { byDefault } = schema;
  return { ...formOf(schema), isRequired: isRequired && byDefault === undefined, byDefault };
}

function jsonSchemaOf(field: z.ZodType): Schema {
  return z.toJSONSchema(field, {
    io: 'input',
    unrepresentable: 'any',
    // Of a value that is changed as it is read, zod tells neither the default nor whether it is needed.
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodDefault) jsonSchema.byDefault = zodSchema.def.defaultValue;
      if (zodSchema instanceof z.ZodObject)
        jsonSchema.required = Object.keys(zodSchema.shape).filter(
          (key) => !z.safeParse(zodSchema.shape[key], undefined).success,
        );
    },
  });
}

const hexPattern = (): string | undefined => jsonSchemaOf(new Fields().hex()).pattern;

/** A copy of a rule set for one scenario has the same `schema`. */
const shapes = new WeakMap<object, Shape>();

export function shapeOf(format: ScenarioFormat): Shape {
  const shape = shapes.get(format.schema) ?? read(jsonSchemaOf(format.schema(new Fields())), true);
  shapes.set(format.schema, shape);
  return shape;
}

function partOf(shape: Shape, step: Path[number]): Shape | undefined {
  if (shape.is === 'either') return shape.forms.map((form) => partOf(form, step)).find(Boolean);
  if (typeof step === 'number') return shape.is === 'list' ? shape.item : undefined;
  if (shape.is === 'table') return shape.entry;
  return shape.is === 'group' ? shape.keys.get(matchWord(step, [...shape.keys.keys()]) ?? '') : undefined;
}

export function shapeAt(format: ScenarioFormat, path: Path): Shape | undefined {
  return path.reduce<Shape | undefined>((shape, step) => shape && partOf(shape, step), shapeOf(format));
}

/** Those of a group, or of the group that is one of a value's forms. */
export function keysOf(shape: Shape | undefined): [string, Shape][] {
  if (shape?.is === 'either') return keysOf(shape.forms.find(({ is }) => is === 'group'));
  return shape?.is === 'group' ? [...shape.keys] : [];
}

/** A list of things that each have an id, such as units or dice. */
export function isRoster(
  shape: Shape | undefined,
): shape is ShapeOf<'list'> & { readonly item: ShapeOf<'group'> } {
  return shape?.is === 'list' && shape.item.is === 'group' && shape.item.keys.has('id');
}

/** Where the hexes and the names of a sample come from. */
export interface Supply {
  hex(): string;
  name(key: string): string;
}

/** A plain value of this shape, with only the keys that it must have. Neighbours differ in their `turn`. */
export function sampleOf(shape: Shape, supply: Supply, key = '', turn = 0): unknown {
  switch (shape.is) {
    case 'number':
      return Math.min(Math.max(shape.least ?? 1, 1), shape.most ?? Infinity);
    case 'flag':
      return false;
    case 'hex':
      return supply.hex();
    case 'keyword':
      return shape.words[turn % shape.words.length];
    case 'text':
      return shape.words[0] ?? supply.name(key);
    case 'list': {
      const length = Math.min(Math.max(shape.least, isRoster(shape) ? 2 : 0), shape.most);
      return Array.from({ length }, (_, i) => sampleOf(shape.item, supply, key, i));
    }
    case 'group': {
      const needed = [...shape.keys].filter(([, part]) => part.isRequired);
      return Object.fromEntries(needed.map(([name, part]) => [name, sampleOf(part, supply, name, turn)]));
    }
    case 'either':
      return shape.forms[0] && sampleOf(shape.forms[0], supply, key, turn);
    default:
      return {};
  }
}
