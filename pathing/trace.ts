import type { Cell } from './board.js';
import type { Landing } from './landings.js';

export function enters(route: readonly Landing[], cell: Cell): boolean {
  for (const landing of route) if (landing.cell === cell) return true;
  return false;
}

/**
 * Extends `route`, which runs backwards from its end, through `landing` to the start without repeating a hex
 * (move.no-repeat). If it cannot, it leaves `route` as it was and returns those of its hexes that were in
 * the way. The landing remembers them, so no pocket is searched twice for the same cause, whatever the end.
 */
function extend(route: Landing[], landing: Landing): readonly Cell[] | undefined {
  if (enters(route, landing.cell)) return [landing.cell];
  const known = landing.needs?.find((cells) => cells.every((cell) => enters(route, cell)));
  if (known) return known;
  route.push(landing);
  if (landing.steps === 0) return undefined;
  const inTheWay: Cell[] = [];
  for (const previous of landing.from) {
    const cells = extend(route, previous);
    if (!cells) return undefined;
    for (const cell of cells) if (cell !== landing.cell && !inTheWay.includes(cell)) inTheWay.push(cell);
  }
  route.pop();
  landing.needs ??= [];
  landing.needs.push(inTheWay);
  return inTheWay;
}

/** A route to the landing, if it has one: from its end back to the start. */
export function traceBack(landing: Landing): Landing[] | undefined {
  const route: Landing[] = [];
  return extend(route, landing) ? undefined : route;
}

/** Every route to the landing that goes on as `rest` does, each from its end back to the start. */
export function* routesTo(landing: Landing, rest: readonly Landing[] = []): Generator<Landing[]> {
  // Looking ahead keeps it out of pockets, so the work grows only with the routes that there are.
  if (extend([...rest], landing)) return;
  const route = [...rest, landing];
  if (landing.steps === 0) yield route;
  for (const previous of landing.from) yield* routesTo(previous, route);
}

export function hasRoute(landing: Landing): boolean {
  return traceBack(landing) !== undefined;
}

/** Any other route to the same landing parts from this one somewhere, seen from the end. */
export function isOnlyRoute(route: readonly Landing[]): boolean {
  return route.every((landing, place) =>
    landing.from.every((other) => other === route[place + 1] || extend(route.slice(0, place + 1), other)),
  );
}

/** One of the landings that come first by `compare`, of those that have a route. */
export function bestWithRoute(
  landings: readonly Landing[],
  compare: (a: Landing, b: Landing) => number,
): Landing | undefined {
  return landings.reduceRight<Landing | undefined>(
    (best, landing) => ((!best || compare(landing, best) < 0) && hasRoute(landing) ? landing : best),
    undefined,
  );
}
