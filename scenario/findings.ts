// What a rule set's schema says of plain data, in a designer's words.

import type { z } from 'zod';
import type { Scenario } from '../model/game.js';
import { asCause, because } from './cause.js';
import { type Field, Fields } from './fields.js';
import type { ScenarioFormat } from './format.js';
import { type Flaw, MISSING, type Path } from './problem.js';
import { suggestion } from './words.js';
import { causeOfIssue } from './zod-causes.js';

/** By the function that makes them, which a rule set shares with its copy for each scenario. */
const schemas = new WeakMap<object, readonly [strict: Field<Scenario>, forgiving: Field<Scenario>]>();

export function schemasOf(format: ScenarioFormat): readonly [Field<Scenario>, Field<Scenario>] {
  const pair = schemas.get(format.schema) ?? [format.schema(new Fields()), format.schema(new Fields(true))];
  schemas.set(format.schema, pair);
  return pair;
}

/** Of the forms that a value may take, the one that its writer came closest to. */
function closestForm(forms: readonly z.core.$ZodIssue[][], input: unknown): z.core.$ZodIssue[] {
  const hasItsShape = (issue: z.core.$ZodIssue): boolean =>
    issue.path.length > 0 || (issue.code !== 'invalid_type' && issue.code !== 'invalid_value');
  const isWord = (issue: z.core.$ZodIssue): boolean =>
    issue.code === 'invalid_value' && typeof input === 'string';
  return (
    forms.find((form) => form.some(hasItsShape)) ?? forms.find((form) => form.some(isWord)) ?? forms[0] ?? []
  );
}

export function findingsOf(issue: z.core.$ZodIssue, base: Path): Flaw[] {
  const path = [...base, ...issue.path.filter((key) => typeof key !== 'symbol')];
  if (issue.code === 'unrecognized_keys') {
    // A section lists its keys in the message. An object made with zod alone does not.
    const known = issue.message.startsWith('Unrecognized') ? [] : issue.message.split(' ');
    return issue.keys.map((key) => ({
      path: [...path, key],
      at: 'key',
      ...because('key.unknown', { hint: known.length > 0 && suggestion(key, known) }),
    }));
  }
  if (issue.input === undefined && issue.code !== 'custom') return [{ path, ...asCause(MISSING) }];
  if (issue.code !== 'invalid_union') return [{ path, ...causeOfIssue(issue) }];
  return closestForm(issue.errors, issue.input).flatMap((inner) => findingsOf(inner, path));
}
