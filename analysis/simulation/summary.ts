import { own } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { type Interval, meanInterval, shareInterval } from './intervals.js';
import { gamesIn, sumOf } from './tables.js';
import type { Totals, UnitTotals } from './totals.js';

/** A share of the games, from 0 to 1. */
export type Share = Interval & { readonly games: number; readonly share: number };

type Notable = { readonly seed: number; readonly rounds: number };

/** Totals, as a designer reads them. A `seed` is that of an example. Shares are of the finished games. */
export interface Summary extends Pick<Totals, 'runs' | 'crashed' | 'crashes'> {
  readonly finished: number;
  readonly outcomes: readonly (Share & { readonly outcome: string; readonly seed?: number })[];
  readonly winners: readonly (Share & { readonly winner: string; readonly seed: number })[];
  /** One game gives no interval. */
  readonly rounds: Partial<Interval> & { readonly mean: number };
  /** Every length from the shortest to the longest. */
  readonly lengths: readonly { readonly rounds: number; readonly games: number; readonly seed?: number }[];
  readonly fatigue?: Share;
  /** Survival, and mean damage dealt and taken, are over the games in which the unit took part. */
  readonly units: readonly (Omit<UnitTotals, 'survived'> & {
    readonly id: string;
    readonly survival: Share;
  })[];
  /** The most cited first. */
  readonly rules: readonly { readonly rule: string; readonly games: number; readonly times: number }[];
  readonly shortest?: Notable;
  readonly longest?: Notable;
  readonly closest?: NonNullable<Totals['closest']>;
}

export function shareOf(games: number, all: number): Share {
  return { games, share: games / (all || 1), ...shareInterval(games, all) };
}

function lengthsOf({ lengths }: Totals, finished: number) {
  const met = Object.entries(lengths).map(([rounds, tally]) => ({ rounds: Number(rounds), ...tally }));
  const [shortest, longest] = [met[0], met.at(-1)];
  const sum = sumOf(met.map(({ rounds, games }) => rounds * games));
  const squares = sumOf(met.map(({ rounds, games }) => rounds ** 2 * games));
  const rounds = { mean: sum / (finished || 1), ...meanInterval({ sum, squares }, finished) };
  if (!shortest || !longest) return { rounds, lengths: [] };
  return {
    rounds,
    lengths: Array.from({ length: longest.rounds - shortest.rounds + 1 }, (_, index) => ({
      rounds: shortest.rounds + index,
      games: 0,
      ...lengths[shortest.rounds + index],
    })),
    shortest: { seed: shortest.seed, rounds: shortest.rounds },
    longest: { seed: longest.seed, rounds: longest.rounds },
  };
}

function unitsOf({ units }: Totals): Summary['units'] {
  const all = Object.entries(units).map(([id, { side, kind, games, survived, dealt, taken }]) => ({
    id,
    side,
    kind,
    games,
    survival: shareOf(survived, games),
    dealt: dealt / games,
    taken: taken / games,
  }));
  const sides = [...new Set(all.map(({ side }) => side))].sort();
  return sides.flatMap((side) => all.filter((unit) => unit.side === side));
}

/** Shares, means and their 95% intervals. */
export function summarise(ruleSet: Pick<RuleSet, 'outcomes'>, totals: Totals): Summary {
  const { runs, crashed, crashes, outcomes, winners, fatigued, rules, closest } = totals;
  const finished = runs - crashed;
  return {
    runs,
    finished,
    outcomes: [...new Set([...ruleSet.outcomes, ...Object.keys(outcomes)])].map((outcome) => ({
      outcome,
      ...own(outcomes, outcome),
      ...shareOf(gamesIn(outcomes, outcome), finished),
    })),
    winners: Object.entries(winners).map(([winner, { games, seed }]) => ({
      winner,
      seed,
      ...shareOf(games, finished),
    })),
    ...lengthsOf(totals, finished),
    ...(fatigued !== null && { fatigue: shareOf(fatigued, finished) }),
    units: unitsOf(totals),
    rules: Object.entries(rules)
      .map(([rule, cited]) => ({ rule, ...cited }))
      .sort((a, b) => b.times - a.times),
    ...(closest && { closest }),
    crashed,
    crashes,
  };
}
