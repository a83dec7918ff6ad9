import fc from 'fast-check';
import type { Game, Scenario } from '../../model/game.js';
import type { GameRecord } from '../../play/record.js';
import type { RuleSet } from '../../play/rule-set.js';
import { pathText } from '../../scenario/problem.js';
import { checkScenario, type ScenarioRead } from '../../scenario/read-scenario.js';
import type { Verifiable } from '../property.js';
import { PartError } from '../running/judge.js';
import { playScript } from '../running/player.js';
import { recordOf } from '../running/trial.js';
import { generatorOf } from '../stock.js';
import { boards } from './boards.js';
import { type Script, scripts } from './scripts.js';

/** Checks generated data, given as JSON, as a file would be checked. */
export function checkDraft(ruleSet: RuleSet, text: string): ScenarioRead {
  return checkScenario(
    {
      data: JSON.parse(text),
      problems: [],
      locate: ({ path, cause }) => ({ line: 1, column: 1, path: pathText(path), cause }),
    },
    [ruleSet],
  );
}

export function readDraft(ruleSet: RuleSet, draft: object): Scenario {
  const text = JSON.stringify(draft);
  const read = checkDraft(ruleSet, text);
  if (read.ok) return read.scenario;
  const problems = read.problems.map(({ path, cause }) => `${path}: ${cause}`).join('; ');
  throw new PartError(`the generator of ${ruleSet.id} made an invalid scenario (${problems}): ${text}`);
}

function drafts(ruleSet: Verifiable, ownRules: boolean): fc.Arbitrary<object> {
  const generator = generatorOf(ruleSet, ownRules);
  if (generator) return generator({ fc, boards });
  throw new PartError(`the rule set ${ruleSet.id} has no "scenarios" generator, so it needs a scenario`);
}

/** Valid, checked scenarios of a rule set, on small maps. */
export function scenarios(
  ruleSet: Verifiable,
  { ownRules = false }: Pick<GamesOptions, 'ownRules'> = {},
): fc.Arbitrary<Scenario> {
  return drafts(ruleSet, ownRules).map((draft) => readDraft(ruleSet, draft));
}

/** A game not yet played. Its scenario is read only when it is, which keeps shrinking cheap. */
export interface Case {
  readonly script: Script;
  /** Absent when the scenario is given. */
  readonly draft?: object;
}

/** Decisions taken at random: enough for a whole generated game, and for a long one of a user's. */
const DECISIONS = { generated: 400, given: 1500 };

export function cases(
  ruleSet: Verifiable,
  given: Scenario | undefined,
  hasCorrections: boolean,
  ownRules = true,
): fc.Arbitrary<Case> {
  return fc.record({
    script: scripts(given ? DECISIONS.given : DECISIONS.generated, hasCorrections, !given),
    draft: given ? fc.constant(undefined) : drafts(ruleSet, ownRules),
  });
}

export interface GamesOptions {
  /** Every game is of this scenario. Default: generated ones. */
  readonly scenario?: Scenario;
  /** Some games have the table's corrections in them. Default false. */
  readonly corrections?: boolean;
  /** Some scenarios have a flow, house rules or endings, and so a machine of their own. Default false. */
  readonly ownRules?: boolean;
}

/**
 * Whole games, as records for `replay`: listed choices, legal routes that are not listed, and seeded or
 * manual dice. They shrink to fewer units, a smaller map, and players who decline.
 */
export function games<S extends Scenario, G extends Game<S>>(
  ruleSet: Verifiable<S, G>,
  { scenario, corrections = false, ownRules = false }: GamesOptions = {},
): fc.Arbitrary<GameRecord> {
  return cases(ruleSet, scenario, corrections, ownRules).map(({ script, draft = {} }) => {
    const trial = playScript(ruleSet, scenario ?? readDraft(ruleSet, draft), script);
    if (trial.fault) throw new Error(`A generated game of ${ruleSet.id} broke: ${trial.fault.cause}`);
    return recordOf(trial);
  });
}
