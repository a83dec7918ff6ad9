import { z } from 'zod';
import { MAX_SEED } from '../model/dice.js';
import { isObject } from '../model/json.js';
import { type Flaw, type Problem, pathText, wholeFileProblem } from '../model/reading/problem.js';
import { checkScenario } from '../model/reading/read-scenario.js';
import { hint, quote } from '../model/reading/words.js';
import { type GameRecord, RECORD_FORMAT } from './record.js';
import type { RuleSet } from './rule-set.js';

/** A record holds a whole game, so it may be longer than a scenario. */
export const MAX_RECORD_BYTES = 64 * 1024 * 1024;

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export const stepShape = z.strictObject({
  event: z.object({ type: z.string() }).catchall(z.union([scalar, z.array(scalar)])),
  check: z.string(),
});

const shape = z.strictObject({
  format: z.literal(RECORD_FORMAT),
  record: z.string(),
  rulesVersion: z.int().min(1),
  seed: z.int().min(0).max(MAX_SEED),
  dice: z.enum(['seeded', 'manual']),
  outcome: z.string().nullable(),
  scenario: z.looseObject({}),
  steps: z.array(stepShape),
});

export type RecordRead =
  | { readonly ok: true; readonly record: GameRecord; readonly ruleSet: RuleSet }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** True of a record even when it is damaged further on. */
export function looksLikeRecord(text: string): boolean {
  return /^\W{0,100}\{/.test(text) && /"(record|rulesVersion|steps)"\s*:/.test(text);
}

function problemAt(text: string, offset: number, path: string, cause: string): Problem {
  const before = text.slice(0, Math.max(offset, 0)).split('\n');
  return { line: before.length, column: (before.at(-1)?.length ?? 0) + 1, path, cause };
}

/** Finds a top-level key, or a step, by its text: JSON.parse keeps no places. */
function locator(text: string): (flaw: Flaw) => Problem {
  let steps: number[] | undefined;
  return ({ path, cause }) => {
    const [key, index] = path;
    steps ??= [...text.matchAll(/\{\s*"(?:event|check)"/g)].map((match) => match.index);
    const step = key === 'steps' && typeof index === 'number' ? steps[index] : undefined;
    return problemAt(text, step ?? text.indexOf(`"${key}"`), pathText(path), cause);
  };
}

function parseJson(text: string): { data: unknown } | Problem {
  try {
    return { data: JSON.parse(text) };
  } catch (error) {
    const offset = Number(
      /position (\d+)/.exec(String(error))?.[1] ?? (/end of/.test(String(error)) ? text.length : 0),
    );
    return problemAt(text, offset, '', 'this is not a record, or it is damaged: it is not valid JSON');
  }
}

const MOST_PROBLEMS = 50;

/** Checks a record's form and its scenario. Whether its steps still play is for `replay` to say. */
export function readRecord(source: string, ruleSets: readonly RuleSet[]): RecordRead {
  const text = source.replace(/^\ufeff/, '');
  if (text.length > MAX_RECORD_BYTES)
    return { ok: false, problems: [wholeFileProblem('the record is over the limit of 64 MB')] };
  const parsed = parseJson(text);
  if ('cause' in parsed) return { ok: false, problems: [parsed] };
  const locate = locator(text);
  const refuse = (...flaws: Flaw[]): RecordRead => ({
    ok: false,
    problems: flaws.slice(0, MOST_PROBLEMS).map(locate),
  });
  const { data } = parsed;
  if (!isObject(data) || !('record' in data))
    return refuse({ path: [], cause: 'this is not a record: it has no "record" key' });
  if (typeof data.format === 'number' && data.format > RECORD_FORMAT) {
    const cause = `format ${data.format} is newer than this program, which reads up to format ${RECORD_FORMAT}`;
    return refuse({ path: ['format'], cause });
  }
  const read = shape.safeParse(data);
  if (!read.success) {
    const issues = read.error.issues.slice(0, MOST_PROBLEMS);
    return refuse(
      ...issues.map(({ path, message }) => ({
        path: path.filter((key) => typeof key !== 'symbol'),
        cause: message.replace(/^Invalid input: /, ''),
      })),
    );
  }
  const ruleSet = ruleSets.find(({ id }) => id === read.data.record);
  if (!ruleSet) {
    const ids = ruleSets.map(({ id }) => id);
    return refuse({
      path: ['record'],
      cause: `the rule set ${quote(read.data.record)} is not known; ${hint(read.data.record, ids)}`,
    });
  }
  const inScenario = ({ path, cause }: Flaw): Problem => locate({ path: ['scenario', ...path], cause });
  const checked = checkScenario({ data: read.data.scenario, problems: [], locate: inScenario }, [ruleSet]);
  return checked.ok ? { ok: true, ruleSet, record: { ...read.data, scenario: checked.scenario } } : checked;
}
