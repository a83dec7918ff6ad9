// Shrinks a failing game by taking its scenario apart, while the players keep to what they did. Drawing it again
// from simpler lots would not do: other names and other choices would then stand behind the same lots.
import type { DiceMode } from '../../model/dice.js';
import type { Scenario } from '../../model/game.js';
import { isObject } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { randomFor } from '../arbitraries/common.js';
import { checkDraft } from '../arbitraries/games.js';
import { scripts } from '../arbitraries/scripts.js';
import { playScript } from '../running/player.js';
import { play, type Trial } from '../running/trial.js';
import { type Answer, answering, answersOf, fewerAnswers } from './answers.js';
import type { Failing, Searcher } from './budget.js';
import {
  earlierIds,
  type Simpler,
  withLowerNumber,
  withoutOneDetail,
  withoutOneWhole,
  withPlainerFormula,
} from './data.js';
import { simplerMaps } from './maps.js';

interface Plan {
  readonly draft: unknown;
  readonly answers: readonly Answer[];
  readonly seed: number;
  readonly dice: DiceMode;
  /** The game is not played by the answers, but afresh by the script of this number. */
  readonly afresh?: number;
}

type Way = (plan: Plan) => Simpler<Plan>[];

const inDraft =
  (simpler: (draft: unknown) => Simpler<unknown>[]): Way =>
  (plan) =>
    simpler(plan.draft).map((make) => () => ({ ...plan, draft: make() }));

function reworded(plan: Plan, pattern: RegExp | string, change: (found: string) => string): Plan {
  return JSON.parse(JSON.stringify(plan).replaceAll(pattern, change));
}

const onSimplerMap: Way = (plan) => {
  const { draft } = plan;
  if (!isObject(draft)) return [];
  return simplerMaps(String(draft.map)).map(
    ({ map, rename }) =>
      () =>
        reworded({ ...plan, draft: { ...draft, map } }, /\b[A-Z]\d+\b/g, rename),
  );
};

const withFewerAnswers: Way = (plan) => [
  () => ({ ...plan, dice: 'seeded' }),
  ...fewerAnswers(plan.answers).map((make) => () => ({ ...plan, answers: make() })),
];

/** Each of these plans, played in several new ways. */
const afresh =
  (way: Way, times: number): Way =>
  (plan) =>
    way(plan).flatMap((make, index) =>
      Array.from({ length: times }, (_, time) => () => ({ ...make(), afresh: index * times + time })),
    );

const WAYS: readonly Way[] = [
  // The options first: a lower limit of rounds makes every later try cheaper.
  inDraft((draft) => withLowerNumber(draft, 2)),
  inDraft(withoutOneWhole),
  withFewerAnswers,
  onSimplerMap,
  inDraft(withoutOneDetail),
  inDraft(withPlainerFormula),
  inDraft(withLowerNumber),
];

/** For when those give no more: other play may need fewer decisions, or do without one more part. */
const LAST_WAYS: readonly Way[] = [afresh((plan) => [() => plan], 30), afresh(inDraft(withoutOneWhole), 4)];

const FRESH_SCRIPTS = scripts(30, false, true);

/** A decision weighs as much as a short key and its value do, and a journal entry very little. */
function sizeOf(draft: unknown, { trial, breach }: Failing): number {
  const decisions = breach.at?.step ?? trial.decisions.length;
  return JSON.stringify(draft).length + 15 * decisions + trial.moments().length / 4;
}

export function shrinkPiecemeal(
  ruleSet: RuleSet,
  first: object,
  failing: Failing,
  searcher: Searcher,
): Failing {
  const kept = (draft: unknown, found: Failing) => {
    const { seed, dice } = found.trial.input;
    const plan: Plan = { draft, seed, dice, answers: answersOf(found.trial, found.breach.at?.step) };
    return { plan, found, size: sizeOf(draft, found) };
  };
  let best = kept(first, failing);
  const tried = new Set([JSON.stringify(best.plan)]);
  let last: { text: string; scenario?: Scenario } | undefined;

  function trialOf({ draft, answers, seed, dice, afresh: lot }: Plan): Trial | undefined {
    const text = JSON.stringify(draft);
    if (last?.text !== text) {
      const read = checkDraft(ruleSet, text);
      last = { text, scenario: read.ok ? read.scenario : undefined };
    }
    const { scenario } = last;
    if (!scenario) return undefined;
    if (lot === undefined) return play(ruleSet, { scenario, seed, dice }, answering(answers));
    return playScript(ruleSet, scenario, FRESH_SCRIPTS.generate(randomFor(seed, lot), undefined).value);
  }

  function improves(plan: Plan, slack = 0): boolean {
    const key = JSON.stringify(plan);
    if (tried.has(key)) return false;
    tried.add(key);
    const found = searcher.attempt(() => trialOf(plan));
    const next = found && kept(plan.draft, found);
    // Of one size, a changed scenario is the simpler: it has a lower number, or a hex fewer.
    const isSimpler =
      next && (plan.draft === best.plan.draft ? next.size < best.size : next.size <= best.size + slack);
    if (isSimpler) best = next;
    return isSimpler === true;
  }

  /** After a success it goes on from the same place in the new list. */
  function sweep(way: Way): boolean {
    const before = best;
    let plans = way(best.plan);
    for (let index = 0, make = plans[0]; make && !searcher.isSpent(); make = plans[index]) {
      if (improves(make())) plans = way(best.plan);
      else index += 1;
    }
    return best !== before;
  }

  while (WAYS.map(sweep).includes(true) || LAST_WAYS.some(sweep));
  // The generators give the oddest names last.
  for (const [id, earlier] of earlierIds(best.plan.draft, first))
    improves(
      reworded(best.plan, id, () => earlier),
      Infinity,
    );
  return best.found;
}
