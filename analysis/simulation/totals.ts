import { addTables, type ByName, sumOf } from './tables.js';

/** How many games were of some kind, and the lowest seed among them. */
export type GameCount = { readonly games: number; readonly seed: number };

export type UnitTotals = {
  readonly side: string | null;
  readonly kind: string;
  /** The games in which it took part. */
  readonly games: number;
  readonly survived: number;
  readonly dealt: number;
  readonly taken: number;
};

export type SideTotals = { readonly won: number; readonly lost: number; readonly decisions: number };

export type Crash = { readonly seed: number; readonly error: string };

/** What some games came to. Plain JSON, which does not grow with their number. */
export interface Totals {
  /** Games that crashed are counted here and under `crashed`, and nowhere else. */
  readonly runs: number;
  readonly decisions: number;
  readonly outcomes: ByName<GameCount>;
  readonly winners: ByName<GameCount>;
  /** For each side that makes decisions, by the rule set's `verdict`. Totals of the first release lack it. */
  readonly sides?: ByName<SideTotals>;
  /** By the number of rounds. */
  readonly lengths: ByName<GameCount>;
  /** Games that reached a fatigue round. Null if the rule set has no such thing. */
  readonly fatigued: number | null;
  readonly units: ByName<UnitTotals>;
  /** The journal entries that cite each rule, and the games in which any does. */
  readonly rules: ByName<{ readonly times: number; readonly games: number }>;
  readonly hexes: {
    readonly entered: ByName<number>;
    readonly damage: ByName<number>;
    readonly defeats: ByName<number>;
  };
  /** The game in which the side that came off best had the least share of its health `left`. */
  readonly closest: { readonly seed: number; readonly left: number } | null;
  readonly crashed: number;
  /** Those with the lowest seeds. */
  readonly crashes: readonly Crash[];
}

const MOST_CRASHES_KEPT = 100;

const plus = (a: number, b: number): number => a + b;

function addTallies(a: GameCount, b: GameCount): GameCount {
  return { games: a.games + b.games, seed: Math.min(a.seed, b.seed) };
}

function addUnits(a: UnitTotals, b: UnitTotals): UnitTotals {
  return {
    side: a.side,
    kind: a.kind,
    games: a.games + b.games,
    survived: a.survived + b.survived,
    dealt: a.dealt + b.dealt,
    taken: a.taken + b.taken,
  };
}

/** Adds up runs of different seeds. The sum is the same in any order and any split. */
export function addTotals(...parts: readonly Totals[]): Totals {
  const sum = (pick: (part: Totals) => number): number => sumOf(parts.map(pick));
  const table = <T>(pick: (part: Totals) => ByName<T>, add: (a: T, b: T) => T): ByName<T> =>
    addTables(parts.map(pick), add);
  const [closest = null] = parts
    .flatMap((part) => part.closest ?? [])
    .sort((a, b) => a.left - b.left || a.seed - b.seed);
  return {
    runs: sum((part) => part.runs),
    decisions: sum((part) => part.decisions),
    outcomes: table((part) => part.outcomes, addTallies),
    winners: table((part) => part.winners, addTallies),
    sides: table(
      (part) => part.sides ?? {},
      (a, b) => ({ won: a.won + b.won, lost: a.lost + b.lost, decisions: a.decisions + b.decisions }),
    ),
    lengths: table((part) => part.lengths, addTallies),
    fatigued: parts.some((part) => part.fatigued !== null) ? sum((part) => part.fatigued ?? 0) : null,
    units: table((part) => part.units, addUnits),
    rules: table(
      (part) => part.rules,
      (a, b) => ({ times: a.times + b.times, games: a.games + b.games }),
    ),
    hexes: {
      entered: table((part) => part.hexes.entered, plus),
      damage: table((part) => part.hexes.damage, plus),
      defeats: table((part) => part.hexes.defeats, plus),
    },
    closest,
    crashed: sum((part) => part.crashed),
    crashes: parts
      .flatMap((part) => part.crashes)
      .sort((a, b) => a.seed - b.seed)
      .slice(0, MOST_CRASHES_KEPT),
  };
}

export const NO_TOTALS: Totals = addTotals();
