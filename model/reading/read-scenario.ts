import type { z } from 'zod';
import type { Scenario } from '../game.js';
import { isObject } from '../json.js';
import { SCENARIO_FORMAT } from '../limits.js';
import { type Document, readDocument } from './document.js';
import { type Field, Fields } from './fields.js';
import type { Flaw, Path, Problem } from './problem.js';
import { fold, hint, matchWord, nearestWord, quote } from './words.js';

/** How a rule set's scenarios are written. */
export interface ScenarioFormat<S extends Scenario = Scenario> {
  /** What a scenario gives as `rules`. */
  readonly id: string;
  schema(fields: Fields): Field<S>;
  /** What the schema cannot see: hexes off the map, unknown ids, and the like. */
  check(scenario: S): readonly Flaw[];
}

export type ScenarioRead<F extends ScenarioFormat = ScenarioFormat> =
  | { readonly ok: true; readonly scenario: Scenario; readonly ruleSet: F }
  | { readonly ok: false; readonly problems: readonly Problem[] };

type Data = Readonly<Record<string, unknown>>;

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

function fieldOf(data: Data, name: string): unknown {
  return Object.entries(data).find(([key]) => fold(key) === name)?.[1] ?? undefined;
}

function whyNotVersion(data: Data): Flaw | undefined {
  const written = fieldOf(data, 'format');
  const version = typeof written === 'object' ? 0 : Number(written);
  const cause = `format ${version} is newer than this program, which reads up to format ${SCENARIO_FORMAT}`;
  return version > SCENARIO_FORMAT ? { path: ['format'], cause } : undefined;
}

/** The format that the data names. If `rules` is misspelt or missing, the likeliest, so that the rest is checked too. */
function formatFor<F extends ScenarioFormat>(data: Data, formats: readonly F[]): { format?: F; flaw?: Flaw } {
  const rules = fieldOf(data, 'rules');
  const ids = formats.map(({ id }) => id);
  const named = (id: string | undefined): F | undefined => formats.find((format) => format.id === id);
  if (rules === undefined) {
    const misfit = (format: ScenarioFormat): number =>
      schemasOf(format)[0].safeParse(data).error?.issues.length ?? 0;
    const [format] =
      fieldOf(data, 'map') === undefined ? [] : formats.toSorted((a, b) => misfit(a) - misfit(b));
    return {
      format,
      flaw: { path: ['rules'], cause: `this key is missing; expected one of: ${ids.join(', ')}` },
    };
  }
  const word = typeof rules === 'string' ? rules : '';
  const format = named(matchWord(word, ids));
  if (format) return { format };
  const likely = named(nearestWord(word, ids));
  const cause = `${quote(rules)} is not known; ${hint(word, ids)}${likely ? '' : ', or a rule set of your own, once it is loaded'}`;
  return { format: likely, flaw: { path: ['rules'], cause } };
}

/** A flaw at or under a bad value is only an echo of its stand-in; so is an `hp` beside a bad `health`. */
function isEcho({ path }: Flaw, isBad: ReadonlySet<string>): boolean {
  const beside = path.map((key) => (key === 'hp' ? 'health' : key));
  return [path, beside].some((keys) => keys.some((_, i) => isBad.has(keys.slice(0, i + 1).join('\n'))));
}

/** Checks plain data against the format that it names. */
export function checkScenario<F extends ScenarioFormat>(
  { data: whole, problems, locate }: Document,
  formats: readonly F[],
): ScenarioRead<F> {
  if (whole === undefined) return { ok: false, problems };
  const refuse = (findings: readonly Finding[]): ScenarioRead<F> => {
    const all = [...problems, ...findings.map((one) => locate(one, one.at))];
    return { ok: false, problems: all.sort((a, b) => a.line - b.line || a.column - b.column) };
  };
  if (!isObject(whole))
    return refuse([{ path: [], cause: 'expected a scenario, with keys such as rules and map' }]);
  // `$schema` is a note to the editor.
  const { $schema: _, ...data } = whole;
  const tooNew = whyNotVersion(data);
  if (tooNew) return refuse([tooNew]);
  const { format, flaw } = formatFor(data, formats);
  const first = flaw ? [flaw] : [];
  if (!format) return refuse(first);
  const [strict, forgiving] = schemasOf(format);
  const read = strict.safeParse(data, { reportInput: true });
  const issues = read.error?.issues.flatMap((issue) => findingsOf(issue, [])) ?? [];
  const findings = [...first, ...issues.filter(({ path }) => path[0] !== 'rules')];
  const scenario = read.data ?? forgiving.safeParse(data).data;
  const isBad = new Set(findings.map(({ path }) => path.join('\n')));
  const flaws = scenario ? format.check(scenario).filter((one) => !isEcho(one, isBad)) : [];
  const isClean = problems.length + findings.length + flaws.length === 0;
  return read.success && isClean
    ? { ok: true, scenario: read.data, ruleSet: format }
    : refuse([...findings, ...flaws]);
}

export function readScenario<F extends ScenarioFormat>(text: string, formats: readonly F[]): ScenarioRead<F> {
  return checkScenario(readDocument(text), formats);
}
