import * as z from 'zod';
import { MAX_SEED } from '../model/dice.js';
import { isObject } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { longList } from '../scenario/bounded-list.js';
import { asCause, because, type Cause, causeAlone, wording } from '../scenario/cause.js';
import { migrate } from '../scenario/migration.js';
import { type Flaw, type Path, type Problem, pathText, wholeFileProblem } from '../scenario/problem.js';
import { checkSavedScenario } from '../scenario/read-scenario.js';
import { quote, suggestion } from '../scenario/words.js';
import { causeOfIssue } from '../scenario/zod-causes.js';
import { walkJson } from './json-places.js';
import { type GameRecord, RECORD_FORMAT } from './record.js';
import type { RuleSet } from './rule-set.js';

/** A record holds a whole game, so it may be longer than a scenario. */
export const MAX_RECORD_BYTES = 64 * 1024 * 1024;

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

const flat = z.union([scalar, longList(scalar)]);

const stepShape = z.strictObject({
  event: z
    .object({
      type: z.string(),
      // Only these two fields of a correction go deeper.
      slots: flat.or(longList(z.strictObject({ die: z.string(), value: z.number() }))).optional(),
      stats: flat.or(z.record(z.string(), z.number())).optional(),
    })
    .catchall(flat),
  check: z.string(),
});

export const stepsShape: z.ZodType<GameRecord['steps']> = longList(stepShape);

const shape = z.strictObject({
  format: z.literal(RECORD_FORMAT),
  record: z.string(),
  rulesVersion: z.int().min(1),
  seed: z.int().min(0).max(MAX_SEED),
  dice: z.enum(['seeded', 'manual']),
  outcome: z.string().nullable(),
  scenario: z.looseObject({}),
  steps: stepsShape,
});

export type RecordRead =
  | { readonly ok: true; readonly record: GameRecord; readonly ruleSet: RuleSet }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** True of a record even when it is damaged further on. */
export function looksLikeRecord(text: string): boolean {
  return /^\W{0,100}\{/.test(text) && /"(record|rulesVersion|steps)"\s*:/.test(text);
}

/** Lines are counted on from the last place asked for, since a record may have millions. */
function placer(text: string): (offset: number, path: string, cause: Cause) => Problem {
  let line = 1;
  let start = 0;
  let end = text.indexOf('\n');
  return (offset, path, cause) => {
    if (offset < start) [line, start, end] = [1, 0, text.indexOf('\n')];
    while (end >= 0 && end < offset) [line, start, end] = [line + 1, end + 1, text.indexOf('\n', end + 1)];
    return { line, column: offset - start + 1, path, ...causeAlone(cause) };
  };
}

/** Places a flaw at its step, or else at its value or the nearest one that holds it. */
function locator(text: string): (flaw: Flaw) => Problem {
  const problemAt = placer(text);
  const steps: number[] = [];
  const others = new Map<string, number>();
  const note = (path: Path, offset: number): undefined => {
    if (path[0] !== 'steps' || path.length === 1) others.set(path.join('\n'), offset);
    else if (path.length === 2) steps.push(offset);
  };
  return (flaw) => {
    const { path } = flaw;
    if (others.size === 0) walkJson(text, note);
    const step = path[0] === 'steps' ? steps[Number(path[1])] : undefined;
    const offsets = path.map((_, i) => others.get(path.slice(0, i + 1).join('\n')));
    return problemAt(step ?? offsets.findLast((one) => one !== undefined) ?? 0, pathText(path), flaw);
  };
}

/** More than 64 MB of real steps can hold. Empty ones take twenty times their size in memory. */
const MOST_BRACKETS = 4_000_000;
/** A checked scenario has its defaults written out. */
const MOST_OTHER_VALUES = 2 * LIMITS.values;

function whyNotParse(text: string): Problem | undefined {
  let brackets = 0;
  let values = 0;
  const fault = walkJson(text, (path, offset) => {
    if ((text[offset] === '{' || text[offset] === '[') && ++brackets > MOST_BRACKETS)
      return wording('record.brackets', { limit: MOST_BRACKETS });
    if (path[0] !== 'steps' && ++values > MOST_OTHER_VALUES)
      return wording('record.values', { limit: MOST_OTHER_VALUES });
    return undefined;
  });
  return fault && placer(text)(fault.offset, '', fault);
}

const MOST_PROBLEMS = 50;

/** Checks a record's form and its scenario. Whether its steps still play is for `replay` to say. */
export function readRecord(source: string, ruleSets: readonly RuleSet[]): RecordRead {
  const text = source.replace(/^\ufeff/, '');
  if (text.length > MAX_RECORD_BYTES)
    return { ok: false, problems: [wholeFileProblem(wording('record.large'))] };
  const fault = whyNotParse(text);
  if (fault) return { ok: false, problems: [fault] };
  const locate = locator(text);
  const refuse = (...flaws: Flaw[]): RecordRead => ({
    ok: false,
    problems: flaws.map(locate),
  });
  const data: unknown = JSON.parse(text);
  if (!isObject(data) || !('record' in data)) return refuse({ path: [], ...because('record.not-one') });
  if (typeof data.format === 'number' && data.format > RECORD_FORMAT) {
    const cause = wording('format.newer', { version: data.format, newest: RECORD_FORMAT });
    return refuse({ path: ['format'], ...asCause(cause) });
  }
  const read = shape.safeParse(data);
  if (!read.success) {
    const issues = read.error.issues.slice(0, MOST_PROBLEMS);
    return refuse(
      ...issues.map((issue) => ({
        path: issue.path.filter((key) => typeof key !== 'symbol'),
        ...causeOfIssue(issue),
        cause: issue.message.replace(/^Invalid input: /, ''),
      })),
    );
  }
  const ruleSet = ruleSets.find(({ id }) => id === read.data.record);
  if (!ruleSet) {
    const ids = ruleSets.map(({ id }) => id);
    return refuse({
      path: ['record'],
      ...because('record.rule-set', {
        record: quote(read.data.record),
        hint: suggestion(read.data.record, ids),
      }),
    });
  }
  const inScenario = (flaw: Flaw): Problem => locate({ ...flaw, path: ['scenario', ...flaw.path] });
  const checked = checkSavedScenario({ data: read.data.scenario, problems: [], locate: inScenario }, [
    ruleSet,
  ]);
  if (!checked.ok) return { ok: false, problems: checked.problems.slice(0, MOST_PROBLEMS) };
  return {
    ok: true,
    ruleSet: checked.ruleSet,
    record: migrate(ruleSet, { ...read.data, scenario: checked.scenario }),
  };
}
