import type { Scenario } from '../model/game.js';
import { isObject } from '../model/json.js';
import { SCENARIO_FORMAT } from '../model/limits.js';
import { pathAsWritten } from './as-written.js';
import { asCause, because, wording } from './cause.js';
import { type Document, type Reading, readDocument } from './document.js';
import { findingsOf, schemasOf } from './findings.js';
import { ruleSetFor, type ScenarioFormat } from './format.js';
import { withMapRead } from './map-in-document.js';
import { warnOfOddRow, warnOfRunTogether } from './map-warnings.js';
import { warnOfNames } from './names.js';
import type { Flaw, Problem } from './problem.js';
import { NOT_A_SCENARIO } from './syntax.js';
import { fold, matchWord, nearestWord, shown, suggestion } from './words.js';

export type ScenarioRead<F extends ScenarioFormat = ScenarioFormat> =
  | {
      readonly ok: true;
      readonly scenario: Scenario;
      readonly ruleSet: F;
      readonly warnings: readonly Problem[];
    }
  | { readonly ok: false; readonly problems: readonly Problem[]; readonly warnings: readonly Problem[] };

const MOST_WARNINGS = 100;

type Data = Readonly<Record<string, unknown>>;

function fieldOf(data: Data, name: string): unknown {
  return Object.entries(data).find(([key]) => fold(key) === name)?.[1] ?? undefined;
}

export function whyNotVersion(data: Data): Flaw | undefined {
  const written = fieldOf(data, 'format');
  const version = typeof written === 'object' ? 0 : Number(written);
  const cause = wording('format.newer', { version, newest: SCENARIO_FORMAT });
  return version > SCENARIO_FORMAT ? { path: ['format'], ...asCause(cause) } : undefined;
}

/** The format that the data names. If `rules` is misspelt or missing, the likeliest, so that the rest is checked too. */
export function formatFor<F extends ScenarioFormat>(
  data: Data,
  formats: readonly F[],
): { format?: F; flaw?: Flaw } {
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
      flaw: { path: ['rules'], ...because('rules.missing', { list: ids }) },
    };
  }
  const word = typeof rules === 'string' ? rules : '';
  const format = named(matchWord(word, ids));
  if (format) return { format };
  const likely = named(nearestWord(word, ids));
  const cause = wording('not-known', {
    word: shown(rules),
    hint: suggestion(word, ids),
    otherwise: !likely && wording('otherwise.own-rules'),
  });
  return { format: likely, flaw: { path: ['rules'], ...asCause(cause) } };
}

/** A flaw at or under a bad value is only an echo of its stand-in; so is an `hp` beside a bad `health`. */
function isEcho({ path }: Flaw, isBad: ReadonlySet<string>): boolean {
  const beside = path.map((key) => (key === 'hp' ? 'health' : key));
  return [path, beside].some((keys) => keys.some((_, i) => isBad.has(keys.slice(0, i + 1).join('\n'))));
}

/** The scenario's come first, and those of each variant stay together. */
export function inOrder(problems: readonly Problem[]): Problem[] {
  const sources = [...new Set([undefined, ...problems.map((one) => one.variant ?? one.setting)])];
  const rank = (one: Problem): number => sources.indexOf(one.variant ?? one.setting);
  return problems.toSorted((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
}

/** A copy of a rule set under another id keeps the first one's schema and machine. */
function underId(scenario: Scenario, id: string): Scenario {
  return scenario.rules === id ? scenario : { ...scenario, rules: id, basedOn: scenario.rules };
}

function check<F extends ScenarioFormat>(
  document: Document,
  formats: readonly F[],
  reading: Reading,
): ScenarioRead<F> {
  const isTyped = reading === 'typed';
  const { data: whole, problems, warnings = [], locate } = isTyped ? withMapRead(document) : document;
  const refuse = (findings: readonly Flaw[]): ScenarioRead<F> => ({
    ok: false,
    problems: inOrder([...problems, ...findings.map((one) => locate(one, one.at))]),
    warnings: inOrder(warnings).slice(0, MOST_WARNINGS),
  });
  if (whole === undefined) return refuse([]);
  if (!isObject(whole)) return refuse([{ path: [], ...asCause(NOT_A_SCENARIO) }]);
  // `$schema` is a note to the editor.
  const { $schema: _, ...data } = whole;
  const tooNew = whyNotVersion(data);
  if (tooNew) return refuse([tooNew]);
  const { format, flaw } = formatFor(data, formats);
  const first = flaw ? [flaw] : [];
  if (!format) return refuse(first);
  const [strict, forgiving] = schemasOf(format);
  const { basedOn, ...ownKeys } = data;
  const isCopy =
    basedOn !== undefined && basedOn !== format.id && basedOn === forgiving.safeParse(data).data?.rules;
  const read = strict.safeParse(isCopy ? ownKeys : data, { reportInput: true });
  const issues = read.error?.issues.flatMap((issue) => findingsOf(issue, [])) ?? [];
  const findings = [...first, ...issues.filter(({ path }) => !flaw || path[0] !== 'rules')];
  const standIn = read.data ?? forgiving.safeParse(data).data;
  const scenario = standIn && underId(standIn, format.id);
  const isBad = new Set(findings.map(({ path }) => path.join('\n')));
  const badLines = new Set(problems.filter(({ path }) => path === 'map').map(({ line }) => line));
  const asWritten = (one: Flaw): Flaw => ({ ...one, path: pathAsWritten(data, one.path) });
  const flaws = (scenario ? format.check(scenario) : [])
    .map(asWritten)
    .filter(
      (one) =>
        !isEcho(one, isBad) &&
        (isTyped || !one.sparesSavedGames) &&
        !(one.path[0] === 'map' && badLines.has(locate(one).line)),
    );
  if (!scenario || problems.length + findings.length + flaws.length > 0)
    return refuse([...findings, ...flaws]);
  const slips = isTyped
    ? [
        ...warnOfOddRow(scenario.map),
        ...warnOfRunTogether(scenario.map),
        ...(format.warn?.(scenario) ?? []),
        ...warnOfNames(scenario),
      ]
    : [];
  const all = [...warnings, ...slips.slice(0, MOST_WARNINGS).map((one) => locate(asWritten(one)))];
  return {
    ok: true,
    scenario,
    ruleSet: ruleSetFor(format, scenario),
    warnings: inOrder(all).slice(0, MOST_WARNINGS),
  };
}

/** Checks plain data against the format that it names. */
export function checkScenario<F extends ScenarioFormat>(
  document: Document,
  formats: readonly F[],
): ScenarioRead<F> {
  return check(document, formats, 'typed');
}

/** Checks the scenario that a saved game was played on, and leaves its board as it is. See `Reading`. */
export function checkSavedScenario<F extends ScenarioFormat>(
  document: Document,
  formats: readonly F[],
): ScenarioRead<F> {
  return check(document, formats, 'saved');
}

export function readScenario<F extends ScenarioFormat>(
  text: string,
  formats: readonly F[],
  reading: Reading = 'typed',
): ScenarioRead<F> {
  return check(readDocument(text, reading), formats, reading);
}
