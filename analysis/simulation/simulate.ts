import { MAX_SEED } from '../../model/dice.js';
import { DEFAULT_SEED, type Scenario } from '../../model/game.js';
import { type BotName, createBot } from '../../play/bots.js';
import type { RuleSet } from '../../play/rule-set.js';
import { playGame, type Setting } from './play-game.js';
import { tally } from './tally.js';
import { addTotals, NO_TOTALS, type Totals } from './totals.js';

export interface SimulateOptions {
  /** Default 1000. */
  readonly runs?: number;
  /** The first game's seed; each next game has the next. Default 1. */
  readonly seed?: number;
  /** Default `greedy`. */
  readonly bot?: BotName;
}

export const DEFAULT_RUNS = 1000;

/** Games are added a few at a time: one by one is slow, and all at once takes memory. */
const GAMES_IN_A_SUM = 25;

/** Plays the seeds that the options name, and adds up what each gives. */
export function overSeeds<T>(
  { runs = DEFAULT_RUNS, seed = DEFAULT_SEED }: SimulateOptions,
  play: (seed: number) => T,
  add: (...parts: readonly T[]) => T,
): T {
  if (!Number.isInteger(runs) || runs < 0) throw new RangeError('runs must be a whole number, 0 or more');
  if (!Number.isInteger(seed) || seed < 0 || seed + runs - 1 > MAX_SEED)
    throw new RangeError(`seed must be a whole number, and every game's seed from 0 to ${MAX_SEED}`);
  let sum = add();
  for (let done = 0; done < runs; done += GAMES_IN_A_SUM) {
    const length = Math.min(GAMES_IN_A_SUM, runs - done);
    sum = add(sum, ...Array.from({ length }, (_, index) => play(seed + done + index)));
  }
  return sum;
}

export function simulateOne(setting: Setting, seed: number, botName: BotName = 'greedy'): Totals {
  const { ruleSet, scenario } = setting;
  if (scenario?.rules !== ruleSet.id)
    throw new TypeError(`Expected a ${ruleSet.id} scenario, as parseScenario returns it in .scenario`);
  const bot = createBot(botName, ruleSet, seed);
  try {
    return tally(ruleSet, seed, playGame(setting, seed, bot));
  } catch (error) {
    return { ...NO_TOTALS, runs: 1, crashed: 1, crashes: [{ seed, error: String(error) }] };
  }
}

/** Plays a range of seeds. The game of each is the one that `battlechart play` gives for that seed and bot. */
export function simulate(ruleSet: RuleSet, scenario: Scenario, options: SimulateOptions = {}): Totals {
  return overSeeds(options, (seed) => simulateOne({ ruleSet, scenario }, seed, options.bot), addTotals);
}
