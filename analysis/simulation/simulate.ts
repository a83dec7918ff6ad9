import type { Scenario } from '../../model/game.js';
import type { BotName } from '../../play/bot-names.js';
import { createPlayer } from '../../play/bots.js';
import type { RuleSet } from '../../play/rule-set.js';
import { playGame, type Setting } from './play-game.js';
import { overSeeds, type Runs } from './runs.js';
import { tally } from './tally.js';
import { addTotals, NO_TOTALS, type Totals } from './totals.js';

export interface SimulateOptions extends Runs {
  /** Default `greedy`. */
  readonly bot?: BotName;
}

export function simulateOne(setting: Setting, seed: number, botName: BotName = 'greedy'): Totals {
  const { ruleSet, scenario } = setting;
  if (scenario?.rules !== ruleSet.id)
    throw new TypeError(`Expected a ${ruleSet.id} scenario, as parseScenario returns it in .scenario`);
  const bot = createPlayer(botName, ruleSet, seed);
  try {
    return tally(ruleSet, seed, playGame(setting, seed, bot));
  } catch (error) {
    return { ...NO_TOTALS, runs: 1, crashed: 1, crashes: [{ seed, error: String(error) }] };
  }
}

/** Plays a range of runs. The game of each is the one that `battlechart play` gives for its seed and bot. */
export function simulate(ruleSet: RuleSet, scenario: Scenario, options: SimulateOptions = {}): Totals {
  return overSeeds(options, (seed) => simulateOne({ ruleSet, scenario }, seed, options.bot), addTotals);
}
