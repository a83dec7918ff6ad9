import type { Scenario } from '../../model/game.js';
import type { BotOptions } from '../../play/bots.js';
import type { RuleSet } from '../../play/rule-set.js';
import { type Bots, createSeatedPlayer, seat } from '../../play/seating.js';
import { ruleSetFor } from '../../scenario/format.js';
import { playGame, type Setting } from './play-game.js';
import { overSeeds, type Runs } from './runs.js';
import { tally } from './tally.js';
import { addTotals, NO_TOTALS, type Totals } from './totals.js';

export interface SimulateOptions extends Runs, BotOptions {
  /** A bot's name, a bot of your own, or a table of them by side, where `*` is every other side. Default `greedy`. */
  readonly bot?: Bots;
}

/** Gives the totals of the game of any seed. Wrong options are thrown, and a game that throws is counted. */
export function gamesOf(setting: Setting, { bot, effort }: SimulateOptions): (seed: number) => Totals {
  const { scenario } = setting;
  if (scenario?.rules !== setting.ruleSet.id)
    throw new TypeError(
      `Expected a ${setting.ruleSet.id} scenario, as parseScenario returns it in .scenario`,
    );
  const ruleSet = ruleSetFor(setting.ruleSet, scenario);
  const seating = seat(ruleSet, scenario, bot);
  return (seed) => {
    const player = createSeatedPlayer(seating, ruleSet, seed, effort);
    try {
      return tally(ruleSet, seed, playGame(setting, seed, player));
    } catch (error) {
      return { ...NO_TOTALS, runs: 1, crashed: 1, crashes: [{ seed, error: String(error) }] };
    }
  };
}

/** Plays a range of runs. The game of each is the one that `battlechart play` gives for its seed and bots. */
export function simulate(ruleSet: RuleSet, scenario: Scenario, options: SimulateOptions = {}): Totals {
  return overSeeds(options, gamesOf({ ruleSet, scenario }, options), addTotals);
}
