import type { Scenario } from '../../model/game.js';
import type { RuleSet } from '../../play/rule-set.js';
import { asSeating, botFor, namedSides } from '../../play/seating.js';
import { type Plan, planOf, playersIn, playPlan, scenariosIn } from './plan.js';
import type { SimulateOptions } from './simulate.js';
import type { Study } from './study.js';
import { teamToCount } from './wins.js';

/** A novice, a hasty and a careful table. */
export const RUNGS = ['random', 'greedy', 'search'] as const;

export interface LadderOptions extends SimulateOptions {
  /** Who climbs, with its allies. Default: the first side that decides and that `bot` does not name. */
  readonly side?: string;
  /** Another scenario, which each bot plays too. */
  readonly vs?: Scenario;
}

/** One team climbs, and the other sides keep their bots: with the same bot on both sides, skill would cancel out. */
export function planLadder(
  ruleSet: RuleSet,
  scenario: Scenario,
  { bot, effort, side, vs }: LadderOptions,
): Plan {
  const seating = asSeating(bot);
  const scenarios = scenariosIn([{ scenario, vs }]);
  const counted = teamToCount(ruleSet, scenarios, side, namedSides(seating));
  const others = playersIn(ruleSet, scenarios).filter((one) => !counted.includes(one));
  const cells = RUNGS.map((rung) => ({
    name: { rung },
    scenario,
    vs,
    bot: { ...seating, ...Object.fromEntries(counted.map((one) => [one, rung])) },
  }));
  const bots = Object.fromEntries(others.map((one) => [one, botFor(seating, one)]));
  return planOf(ruleSet, cells, { effort, counted, bots });
}

/** Plays a range of runs with `random`, `greedy` and `search`. `readLadder` says what they show. */
export function simulateLadder(ruleSet: RuleSet, scenario: Scenario, options: LadderOptions = {}): Study {
  return playPlan(ruleSet, planLadder(ruleSet, scenario, options), options);
}
