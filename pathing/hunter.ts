import { type Cell, cellAt } from './board.js';
import type { Outcome } from './follow.js';
import { hexesApart } from './hex.js';
import type { Hunter } from './mover.js';
import { rangeBetween, sees } from './range.js';
import type { Ruling } from './ruling.js';
import type { Scene } from './scene.js';
import { type Stop, shortestStops } from './stops.js';

interface Prey {
  readonly cell: Cell;
  readonly rank: number;
}

type Verdict = Omit<Ruling, 'stops'>;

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
function headsFor(destinations: readonly Stop[], move: number): (route: Outcome) => boolean {
  const onTheWay = new Set(destinations);
  const ends: Stop[] = [];
  for (const stop of onTheWay) {
    if (stop.steps <= move) ends.push(stop);
    else for (const previous of stop.from) onTheWay.add(previous);
  }
  return (route) => ends.some(({ cell, steps }) => cell === route.cell && steps === route.steps);
}

/** enemy.approach, given the nearest hexes from which it could target someone, `away` steps from it. */
function approach(hunter: Hunter, prey: readonly Prey[], nearest: readonly Stop[], away: number): Verdict {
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
  stops: readonly Stop[],
): Verdict {
  const rule = 'enemy.blocked';
  const away = ({ cell }: Prey): number => rangeBetween(board, start, cell);
  const everInRange = prey.filter((unit) => range > 0 && away(unit) < Infinity);
  if (everInRange.length === 0)
    return { rule, objection: ({ steps }) => (steps > 0 ? 'no-prey' : undefined) };
  const destinations = least(least(everInRange, away), ({ rank }) => rank).flatMap((unit) =>
    least(
      least(stops, ({ cell }) => rangeBetween(board, cell, unit.cell)),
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

export function hunterRuling(scene: Scene, hunter: Hunter): Ruling {
  const prey = hunter.prey.map(({ at, rank }) => ({ cell: cellAt(hunter.board, at), rank }));
  const nearest: Stop[] = [];
  let away = Infinity;
  const stops = shortestStops(scene, (stop) => {
    if (stop.steps <= away && bestRankFrom(hunter, prey, stop.cell) < Infinity) {
      away = stop.steps;
      nearest.push(stop);
    }
    return away === Infinity || stop.steps < hunter.move;
  });
  const { rule, objection, figures } =
    away < Infinity ? approach(hunter, prey, nearest, away) : closeIn(hunter, scene.start, prey, stops);
  return { rule, objection, figures, stops: stops.filter(({ steps }) => steps <= hunter.move) };
}
