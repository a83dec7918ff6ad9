import { z } from 'zod';
import { Fields } from '../scenario/fields.js';
import type { ScenarioFormat } from '../scenario/format.js';

/** zod takes a key that is tidied before it is read to be optional, so each is asked. */
function listRequired({
  zodSchema,
  jsonSchema,
}: {
  zodSchema: object;
  jsonSchema: { required?: string[] };
}): void {
  if (!(zodSchema instanceof z.ZodObject)) return;
  const fields = Object.entries<z.ZodType>(zodSchema.shape);
  jsonSchema.required = fields.filter(([, field]) => !field.safeParse(undefined).success).map(([key]) => key);
}

/** A JSON Schema for editors, made from the very schemas that read a scenario. */
export function scenarioSchema(formats: readonly ScenarioFormat[]): object {
  const branches = formats.map((format) => {
    const { $schema: _, ...schema } = z.toJSONSchema(format.schema(new Fields()), {
      io: 'input',
      target: 'draft-7',
      override: listRequired,
    });
    return {
      if: { properties: { rules: { const: format.id } }, required: ['rules'] },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: { ...schema, properties: { $schema: { type: 'string' }, ...schema.properties } },
    };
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
