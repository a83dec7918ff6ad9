import { own } from '../../model/json.js';
import { type Interval, meanInterval, pairedShareInterval, type Sums } from './intervals.js';
import type { Setting } from './play-game.js';
import { overSeeds } from './runs.js';
import { gamesOf, type SimulateOptions } from './simulate.js';
import { addTables, type ByName, sumOf } from './tables.js';
import { addTotals, type Totals } from './totals.js';

const MEASURES = ['outcome', 'winner', 'fatigue', 'rounds'] as const;

/** Two settings, played on the same seeds. Plain JSON, like `Totals`. */
export interface PairedTotals {
  readonly first: Totals;
  readonly second: Totals;
  /** The seeds on which neither game crashed. */
  readonly pairs: number;
  /** The second game less the first, keyed such as `outcome victory`, `side red` (for its wins) or `rounds`. */
  readonly differences: ByName<Sums>;
}

/** How the second setting differs from the first: in a share of the games, or in mean rounds. */
export interface Difference extends Partial<Interval> {
  readonly measure: (typeof MEASURES)[number];
  /** Of the outcome or the winner. */
  readonly name?: string;
  readonly difference: number;
  /** The 95% interval holds 0, or there are too few games for one. */
  readonly withinNoise: boolean;
}

function measuresOf({ outcomes, winners, sides = {}, fatigued, lengths }: Totals): ByName<number> {
  return Object.fromEntries([
    ...Object.keys(outcomes).map((name) => [`outcome ${name}`, 1]),
    ...Object.keys(winners).map((name) => [`winner ${name}`, 1]),
    ...Object.entries(sides).map(([name, { won }]) => [`side ${name}`, won]),
    ...(fatigued === null ? [] : [['fatigue', fatigued]]),
    ['rounds', Number(Object.keys(lengths)[0])],
  ]);
}

function pairOf(first: Totals, second: Totals): PairedTotals {
  if (first.crashed + second.crashed > 0) return { first, second, pairs: 0, differences: {} };
  const [before, after] = [measuresOf(first), measuresOf(second)];
  const differences = Object.keys({ ...before, ...after }).map((key) => {
    const sum = (own(after, key) ?? 0) - (own(before, key) ?? 0);
    return [key, { sum, squares: sum ** 2 }];
  });
  return { first, second, pairs: 1, differences: Object.fromEntries(differences) };
}

/** Adds up paired runs of different seeds. */
export function addPairs(...parts: readonly PairedTotals[]): PairedTotals {
  return {
    first: addTotals(...parts.map(({ first }) => first)),
    second: addTotals(...parts.map(({ second }) => second)),
    pairs: sumOf(parts.map(({ pairs }) => pairs)),
    differences: addTables(
      parts.map(({ differences }) => differences),
      (a, b) => ({ sum: a.sum + b.sum, squares: a.squares + b.squares }),
    ),
  };
}

/** Plays each seed in both settings. What their games share of luck then drops out of the difference. */
export function simulatePair(first: Setting, second: Setting, options: SimulateOptions = {}): PairedTotals {
  const [playFirst, playSecond] = [gamesOf(first, options), gamesOf(second, options)];
  return overSeeds(options, (seed) => pairOf(playFirst(seed), playSecond(seed)), addPairs);
}

/** The difference in each outcome and winner that came up, in fatigue and in length, with its 95% interval. */
export function compare({ pairs, differences }: PairedTotals): Difference[] {
  return MEASURES.flatMap((measure) =>
    Object.entries(differences)
      .filter(([key]) => key.startsWith(measure))
      .map(([key, sums]) => {
        const interval = measure === 'rounds' ? meanInterval(sums, pairs) : pairedShareInterval(sums, pairs);
        return {
          measure,
          ...(key !== measure && { name: key.slice(measure.length + 1) }),
          difference: sums.sum / pairs,
          ...interval,
          withinNoise: !interval || (interval.low <= 0 && interval.high >= 0),
        };
      }),
  );
}
