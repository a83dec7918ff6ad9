import { type Cell, cellAt } from './board.js';
import type { Outcome } from './follow.js';
import { hexesApart } from './hex.js';
import { type Landing, shortestLandings } from './landings.js';
import type { Hunter } from './mover.js';
import { rangeBetween, sees } from './range.js';
import type { Ruling } from './ruling.js';
import type { Surroundings } from './surroundings.js';

interface Prey {
  readonly cell: Cell;
  readonly rank: number;
}

type Objections = Omit<Ruling, 'landings'>;

/** All that tie for the lowest score. */
function least<T>(items: readonly T[], score: (item: T) => number): T[] {
  const lowest = items.reduce((low, item) => Math.min(low, score(item)), Infinity);
  return items.filter((item) => score(item) === lowest);
}

/** The rank of the best prey that it could target from a hex; Infinity if none. */
function bestRankFrom({ board, range }: Hunter, prey: readonly Prey[], from: Cell): number {
  let best = Infinity;
  for (const { cell, rank } of prey) {
    // No way is shorter than the straight one, which is cheap to count.
    const inRange = hexesApart(from, cell) <= range && rangeBetween(board, from, cell) <= range;
    if (inRange && sees(board, from, cell)) best = Math.min(best, rank);
  }
  return best;
}

/** Whether a route is a shortest one to one of the destinations, or as much of one as `move` allows. */
function headsFor(destinations: readonly Landing[], move: number): (route: Outcome) => boolean {
  const onTheWay = new Set(destinations);
  const ends: Landing[] = [];
  for (const landing of onTheWay) {
    if (landing.steps <= move) ends.push(landing);
    else for (const previous of landing.from) onTheWay.add(previous);
  }
  return (route) => ends.some(({ cell, steps }) => cell === route.cell && steps === route.steps);
}

/** enemy.approach, given the nearest hexes from which it could target someone, `away` steps from it. */
function approach(
  hunter: Hunter,
  prey: readonly Prey[],
  nearest: readonly Landing[],
  away: number,
): Objections {
  const needed = Math.min(away, hunter.move);
  const destinations = least(nearest, ({ cell }) => bestRankFrom(hunter, prey, cell));
  const headsForBestPrey = headsFor(destinations, hunter.move);
  const headsForAnyPrey = headsFor(nearest, hunter.move);
  return {
    rule: 'enemy.approach',
    objection(route) {
      if (headsForBestPrey(route)) return undefined;
      if (away === 0) return 'has-target';
      if (route.steps === 0) return 'must-approach';
      if (route.steps !== needed) return 'wrong-length';
      return headsForAnyPrey(route) ? 'wrong-prey' : 'off-course';
    },
    figures: () => ({ needed }),
  };
}

/** enemy.blocked, given every hex that it could walk to. */
function closeIn(
  { board, range, move }: Hunter,
  start: Cell,
  prey: readonly Prey[],
  landings: readonly Landing[],
): Objections {
  const rule = 'enemy.blocked';
  const away = ({ cell }: Prey): number => rangeBetween(board, start, cell);
  const everInRange = prey.filter((unit) => range > 0 && away(unit) < Infinity);
  if (everInRange.length === 0)
    return { rule, objection: ({ steps }) => (steps > 0 ? 'no-prey' : undefined) };
  const destinations = least(least(everInRange, away), ({ rank }) => rank).flatMap((unit) =>
    least(
      least(landings, ({ cell }) => rangeBetween(board, cell, unit.cell)),
      ({ steps }) => steps,
    ),
  );
  const closesIn = headsFor(destinations, move);
  return {
    rule,
    objection(route) {
      if (closesIn(route)) return undefined;
      return route.steps === 0 ? 'must-close-in' : 'not-closing-in';
    },
  };
}

export function hunterRuling(surroundings: Surroundings, hunter: Hunter): Ruling {
  const prey = hunter.prey.map(({ at, rank }) => ({ cell: cellAt(hunter.board, at), rank }));
  const nearest: Landing[] = [];
  let away = Infinity;
  const landings = shortestLandings(surroundings, (landing) => {
    if (landing.steps <= away && bestRankFrom(hunter, prey, landing.cell) < Infinity) {
      away = landing.steps;
      nearest.push(landing);
    }
    return away === Infinity || landing.steps < hunter.move;
  });
  const { rule, objection, figures } =
    away < Infinity
      ? approach(hunter, prey, nearest, away)
      : closeIn(hunter, surroundings.start, prey, landings);
  return { rule, objection, figures, landings: landings.filter(({ steps }) => steps <= hunter.move) };
}
