import * as z from 'zod';
import { isList, isObject } from '../model/json.js';
import { Fields, SHORT_FORMS } from './fields.js';
import type { ScenarioFormat } from './format.js';

type Schema = Record<string, unknown>;

/** What zod cannot see, since a value is tidied before it is read: which keys are required, and short forms. */
function complete({ zodSchema, jsonSchema }: { zodSchema: object; jsonSchema: Schema }): void {
  const short = SHORT_FORMS.get(zodSchema);
  if (short) jsonSchema.shortForm = jsonOf(short);
  if (!(zodSchema instanceof z.ZodObject)) return;
  const fields = Object.entries<z.ZodType>(zodSchema.shape);
  jsonSchema.required = fields.filter(([, field]) => !field.safeParse(undefined).success).map(([key]) => key);
}

function jsonOf(field: z.ZodType): Schema {
  const { $schema: _, ...schema } = z.toJSONSchema(field, {
    io: 'input',
    target: 'draft-7',
    override: complete,
  });
  return schema;
}

const mapValues = (schema: Readonly<Schema>, change: (part: unknown) => unknown): Schema =>
  Object.fromEntries(Object.entries(schema).map(([key, part]) => [key, change(part)]));

/** `enfeeble 1` stands for any number, and `rally wolf` for any id. */
function patternOf(word: unknown): string {
  return String(word)
    .replace(/[^\w\s-]/g, '\\$&')
    .replace(/ 1$/, ' ?[0-9]+')
    .replace(/ wolf$/, ' .+');
}

/** In the keywords of JSON Schema. A word that a scenario may define is free here, and the stock ones are offered. */
function standard(part: unknown): unknown {
  if (isList(part)) return part.map(standard);
  if (!isObject(part)) return part;
  const { shortForm, stockWords, definedBy: _, ...rest } = part;
  const full = { ...mapValues(rest, standard), ...(isList(stockWords) && { examples: stockWords }) };
  return shortForm ? { anyOf: [full, standard(shortForm)] } : full;
}

/** Only this of a schema: that each word which `key` could define is a stock one. */
function stockOnly(schema: unknown, key: string): Schema | undefined {
  if (!isObject(schema)) return undefined;
  const { stockWords, definedBy, properties, anyOf, shortForm } = schema;
  if (definedBy === key && isList(stockWords))
    return { pattern: `^(${stockWords.map(patternOf).join('|')})$` };
  const some = (parts: Readonly<Schema>): Schema | undefined => {
    const kept = Object.entries(parts).filter(([, part]) => part !== undefined);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  // Each keyword here bears on one type of value only, so all forms can hold at once.
  const forms = [shortForm, ...(isList(anyOf) ? anyOf : [])].flatMap((form) => stockOnly(form, key) ?? []);
  return some({
    properties: isObject(properties)
      ? some(mapValues(properties, (part) => stockOnly(part, key)))
      : undefined,
    items: stockOnly(schema.items, key),
    additionalProperties: stockOnly(schema.additionalProperties, key),
    allOf: forms.length > 0 ? forms : undefined,
  });
}

const implies = (condition: Schema, then: unknown): Schema => ({ if: condition, then });

/** A JSON Schema for editors, made from the very schemas that read a scenario. */
export function scenarioSchema(formats: readonly ScenarioFormat[]): object {
  const branches = formats.map((format) => {
    const schema = jsonOf(format.schema(new Fields()));
    const properties = isObject(schema.properties) ? schema.properties : {};
    const closed = Object.keys(properties).flatMap((key) => {
      const rule = stockOnly(schema, key);
      return rule ? [implies({ not: { required: [key] } }, rule)] : [];
    });
    const whole = standard({ ...schema, properties: { $schema: { type: 'string' }, ...properties } });
    return implies(
      { properties: { rules: { const: format.id } }, required: ['rules'] },
      { allOf: [whole, ...closed] },
    );
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Battlechart scenario',
    type: 'object',
    required: ['rules'],
    properties: { rules: { enum: formats.map(({ id }) => id) } },
    allOf: branches,
  };
}
