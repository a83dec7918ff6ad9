// What must be true of any file: it is refused with a place and a cause, or else it plays by the rules.
import type { Script } from '../../analysis/arbitraries/scripts.js';
import { runRulings } from '../../analysis/rulings/run.js';
import { chosenChecks } from '../../analysis/running/checks.js';
import { judge, type Thoroughness } from '../../analysis/running/judge.js';
import { following, playScript } from '../../analysis/running/player.js';
import { play, type Trial } from '../../analysis/running/trial.js';
import { replay } from '../../play/replay.js';
import type { RuleSet } from '../../play/rule-set.js';
import { parseRecord, parseScenario } from '../../rulesets/parse.js';
import { formatProblem, type Problem } from '../../scenario/problem.js';
import type { ScenarioRead } from '../../scenario/read-scenario.js';
import { checkAlone } from '../../scenario/variants/check-alone.js';
import { readVariant } from '../../scenario/variants/read-variant.js';
import { parseSetting } from '../../scenario/variants/setting.js';
import type { Original } from './originals.js';

export type Fate = 'refused' | 'played' | 'diverged' | 'replayed';

export interface Reader {
  readonly ruleSets: readonly RuleSet[];
  readonly script: Script;
  readonly thoroughness: Thoroughness;
}

function checkProblems(problems: readonly Problem[], textOf: (problem: Problem) => string): void {
  const vague = problems.find((problem) => {
    const { line, column, cause } = problem;
    const isPlaced = line >= 1 && line <= textOf(problem).split(/\r\n|[\r\n]/).length && column >= 1;
    return !isPlaced || !cause || cause.includes('[object Object]');
  });
  if (vague) throw new Error(`a problem has no place or no cause: ${formatProblem(vague)}`);
}

function refused(problems: readonly Problem[], textOf: (problem: Problem) => string): Fate {
  if (problems.length === 0) throw new Error('refused with no problem');
  checkProblems(problems, textOf);
  return 'refused';
}

/** A claim may well be false, but judging it must not throw. */
function checkGame(trial: Trial, thoroughness: Thoroughness, spared?: string): void {
  for (const check of chosenChecks(trial.given, trial.scenario, {})) {
    const { breach } = check.name === spared ? {} : judge(check, trial, thoroughness);
    if (breach && (!check.kind || breach.complaint.startsWith('checking it threw')))
      throw new Error(`${check.name}: ${breach.complaint}`);
  }
}

function fateOf(read: ScenarioRead<RuleSet>, { text, beneath = text }: Original, reader: Reader): Fate {
  const textOf = ({ variant }: Problem): string => (variant ? text : beneath);
  checkProblems(read.warnings, textOf);
  if (!read.ok) return refused(read.problems, textOf);
  const { scenario } = read;
  const ruleSet = reader.ruleSets.find(({ id }) => id === scenario.rules) ?? read.ruleSet;
  checkGame(playScript(ruleSet, scenario, reader.script), reader.thoroughness);
  const untold = runRulings(ruleSet, scenario).find(
    ({ ok, differences }) => !ok && (differences.length === 0 || differences.some(({ now }) => !now)),
  );
  if (untold) throw new Error(`a ruling differs, but not how: ${untold.question}`);
  return 'played';
}

export const READINGS: Readonly<Record<Original['form'], (file: Original, reader: Reader) => Fate>> = {
  scenario: (file, reader) => fateOf(parseScenario(file.text, reader.ruleSets), file, reader),

  variant(file, reader) {
    const { text, beneath = '' } = file;
    const alone = readVariant(text, reader.ruleSets, 'variant');
    if (!alone.ok) return refused(alone.problems, () => text);
    const { problems, warnings } = checkAlone(alone.variant, reader.ruleSets);
    checkProblems([...problems, ...warnings], () => text);
    return fateOf(parseScenario(beneath, reader.ruleSets, { with: [text] }), file, reader);
  },

  settings(file, reader) {
    const settings = file.text.split('\n').flatMap((line) => parseSetting(line) ?? []);
    const set = Object.fromEntries(settings.map(({ name, value }) => [name, value]));
    return fateOf(parseScenario(file.beneath ?? '', reader.ruleSets, { set }), file, reader);
  },

  record({ text }, { ruleSets, thoroughness }) {
    const read = parseRecord(text, ruleSets);
    if (!read.ok) return refused(read.problems, () => text);
    const { record } = read;
    const ruleSet = ruleSets.find(({ id }) => id === record.record) ?? read.ruleSet;
    const { divergence } = replay(ruleSet, record);
    // A record's map is taken word for word, so as a scenario file it may read as another board.
    checkGame(
      play(ruleSet, record, following(record.steps.map(({ event }) => event))),
      thoroughness,
      'scenario-reads-back',
    );
    return divergence ? 'diverged' : 'replayed';
  },
};
