import type { z } from 'zod';
import type { Scenario } from '../game.js';
import { isObject } from '../json.js';
import { SCENARIO_FORMAT } from '../limits.js';
import { type Document, readDocument } from './document.js';
import { type Field, Fields } from './fields.js';
import type { Flaw, Path, Problem } from './problem.js';
import { fold, hint, matchWord, quote } from './words.js';

/** How a rule set's scenarios are written. */
export interface ScenarioFormat<S extends Scenario = Scenario> {
  /** What a scenario gives as `rules`. */
  readonly id: string;
  schema(fields: Fields): Field<S>;
  /** What the schema cannot see: hexes off the map, unknown ids, and the like. */
  check(scenario: S): readonly Flaw[];
}

export type ScenarioRead<S extends Scenario = Scenario> =
  { readonly ok: true; readonly scenario: S } | { readonly ok: false; readonly problems: readonly Problem[] };

interface Finding extends Flaw {
  readonly at?: 'key';
}

const schemas = new WeakMap<ScenarioFormat, readonly [strict: Field<Scenario>, forgiving: Field<Scenario>]>();

function schemasOf(format: ScenarioFormat): readonly [Field<Scenario>, Field<Scenario>] {
  const pair = schemas.get(format) ?? [format.schema(new Fields()), format.schema(new Fields(true))];
  schemas.set(format, pair);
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

function findingsOf(issue: z.core.$ZodIssue, base: Path): Finding[] {
  const path = [...base, ...issue.path.filter((key) => typeof key !== 'symbol')];
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(' ');
    return issue.keys.map((key) => ({
      path: [...path, key],
      at: 'key',
      cause: `unknown key; ${hint(key, known)}`,
    }));
  }
  if (issue.input === undefined && issue.code !== 'custom') return [{ path, cause: 'this key is missing' }];
  if (issue.code !== 'invalid_union') return [{ path, cause: issue.message }];
  return closestForm(issue.errors, issue.input).flatMap((inner) => findingsOf(inner, path));
}

function formatFor(data: unknown, formats: readonly ScenarioFormat[]): ScenarioFormat | Flaw {
  if (!isObject(data)) return { path: [], cause: 'expected a scenario, with keys such as rules and map' };
  const field = (name: string): unknown => Object.entries(data).find(([key]) => fold(key) === name)?.[1];
  const version = field('format');
  if (typeof version !== 'object' && Number(version) > SCENARIO_FORMAT) {
    const cause = `format ${Number(version)} is newer than this program, which reads up to format ${SCENARIO_FORMAT}`;
    return { path: ['format'], cause };
  }
  const rules = field('rules');
  const ids = formats.map(({ id }) => id);
  const id = typeof rules === 'string' ? matchWord(rules, ids) : undefined;
  const cause =
    rules === undefined || rules === null
      ? `this key is missing; expected one of: ${ids.join(', ')}`
      : `${quote(rules)} is not known; ${hint(typeof rules === 'string' ? rules : '', ids)}`;
  return formats.find((format) => format.id === id) ?? { path: ['rules'], cause };
}

/** A flaw at or under a bad value is only an echo of its stand-in; so is an `hp` beside a bad `health`. */
function isEcho({ path }: Flaw, findings: readonly Finding[]): boolean {
  const keys = path.map((key) => (key === 'hp' ? 'health' : key));
  return findings.some((bad) => [path, keys].some((one) => bad.path.every((key, i) => key === one[i])));
}

/** Checks plain data against the format that it names. */
export function checkScenario(
  { data, problems, locate }: Document,
  formats: readonly ScenarioFormat[],
): ScenarioRead {
  if (data === undefined) return { ok: false, problems };
  const format = formatFor(data, formats);
  if ('cause' in format) return { ok: false, problems: [...problems, locate(format)] };
  const [strict, forgiving] = schemasOf(format);
  const read = strict.safeParse(data, { reportInput: true });
  const findings = read.error?.issues.flatMap((issue) => findingsOf(issue, [])) ?? [];
  const scenario = read.data ?? forgiving.safeParse(data).data;
  const flaws = scenario ? format.check(scenario).filter((flaw) => !isEcho(flaw, findings)) : [];
  const all = [
    ...problems,
    ...findings.map((one) => locate(one, one.at)),
    ...flaws.map((flaw) => locate(flaw)),
  ];
  if (read.success && all.length === 0) return { ok: true, scenario: read.data };
  return { ok: false, problems: all.sort((a, b) => a.line - b.line || a.column - b.column) };
}

export function readScenario(text: string, formats: readonly ScenarioFormat[]): ScenarioRead {
  return checkScenario(readDocument(text), formats);
}
