import { type Cell, cellAt } from './board.js';
import type { Outcome } from './follow.js';
import { hexesApart } from './hex.js';
import { type Landing, shortestLandings, stopsAmong, walkedLandings } from './landings.js';
import type { Hunter } from './mover.js';
import { rangeBetween, rangesTo, sees } from './range.js';
import type { Ruling } from './ruling.js';
import { displacesOn, whyNotStop } from './step.js';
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
function bestRankFrom({ board, range, needsNoSight }: Hunter, prey: readonly Prey[], from: Cell): number {
  let best = Infinity;
  for (const { cell, rank } of prey) {
    // No way is shorter than the straight one, which is cheap to count.
    const inRange = hexesApart(from, cell) <= range && rangeBetween(board, from, cell) <= range;
    if (inRange && (needsNoSight || sees(board, from, cell))) best = Math.min(best, rank);
  }
  return best;
}

/** Where the cheapest routes to the destinations end, each walked as far as `move` allows and it can stop. */
function endsTowards(surroundings: Surroundings, destinations: readonly Landing[]): Landing[] {
  const onTheWay = new Set(destinations);
  const ends: Landing[] = [];
  for (const landing of onTheWay) {
    if (landing.steps <= surroundings.mover.move && !whyNotStop(surroundings, landing.cell))
      ends.push(landing);
    else for (const previous of landing.from) onTheWay.add(previous);
  }
  // move.cost: a way on which it cannot even set out is no excuse while there is another.
  return ends.filter((end) => end.steps > 0 || ends.length === 1 || destinations.includes(end));
}

function isAmong(ends: readonly Landing[], route: Outcome): boolean {
  return ends.some(({ cell, steps }) => cell === route.cell && steps === route.steps);
}

/** enemy.approach, given the nearest hexes from which it could target someone, `away` points from it. */
function approach(
  surroundings: Surroundings,
  rankFrom: (landing: Landing) => number,
  nearest: readonly Landing[],
  away: number,
): Objections {
  const forBestPrey = endsTowards(surroundings, least(nearest, rankFrom));
  const forAnyPrey = nearest.length > 1 ? endsTowards(surroundings, nearest) : forBestPrey;
  const needed = forBestPrey.reduce((most, { steps }) => Math.max(most, steps), 0);
  return {
    rule: 'enemy.approach',
    objection(route) {
      if (isAmong(forBestPrey, route)) return undefined;
      if (away === 0) return 'has-target';
      if (route.steps === 0) return 'must-approach';
      if (isAmong(forAnyPrey, route)) return 'wrong-prey';
      return route.steps === needed ? 'off-course' : 'wrong-length';
    },
    figures: () => ({ needed }),
  };
}

/** enemy.blocked, given every hex that it could walk to. */
function closeIn(
  surroundings: Surroundings,
  { board, range }: Hunter,
  prey: readonly Prey[],
  landings: readonly Landing[],
): Objections {
  const rule = 'enemy.blocked';
  const away = ({ cell }: Prey): number => rangeBetween(board, surroundings.start, cell);
  const everInRange = prey.filter((unit) => range > 0 && away(unit) < Infinity);
  if (everInRange.length === 0)
    return { rule, objection: ({ steps }) => (steps > 0 ? 'no-prey' : undefined) };
  const destinations = least(least(everInRange, away), ({ rank }) => rank).flatMap((unit) => {
    const rangeFrom = rangesTo(board, unit.cell);
    return least(
      least(landings, ({ cell }) => rangeFrom(cell)),
      ({ steps }) => steps,
    );
  });
  const ends = endsTowards(surroundings, destinations);
  return {
    rule,
    objection(route) {
      if (isAmong(ends, route)) return undefined;
      return route.steps === 0 ? 'must-close-in' : 'not-closing-in';
    },
  };
}

export function hunterRuling(surroundings: Surroundings, hunter: Hunter): Ruling {
  const prey = hunter.prey.map(({ at, rank }) => ({ cell: cellAt(hunter.board, at), rank }));
  const rankFrom = ({ cell }: Landing): number => bestRankFrom(hunter, prey, cell);
  // With no range, prey that it displaces is out of range again.
  const canAimFrom = ({ cell }: Landing): boolean =>
    !whyNotStop(surroundings, cell) && (hunter.range > 0 || !displacesOn(surroundings, cell));
  const nearest: Landing[] = [];
  let away = Infinity;
  const landings = shortestLandings(surroundings, (landing) => {
    if (landing.steps <= away && rankFrom(landing) < Infinity && canAimFrom(landing)) {
      away = landing.steps;
      nearest.push(landing);
    }
    return away === Infinity || landing.steps < hunter.move;
  });
  const { rule, objection, figures } =
    away < Infinity
      ? approach(surroundings, rankFrom, nearest, away)
      : closeIn(surroundings, hunter, prey, stopsAmong(surroundings, landings));
  return { rule, objection, figures, landings: walkedLandings(surroundings, landings) };
}
