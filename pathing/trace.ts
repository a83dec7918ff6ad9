import type { Cell } from './board.js';
import type { Stop } from './stops.js';

export function enters(route: readonly Stop[], cell: Cell): boolean {
  for (const stop of route) if (stop.cell === cell) return true;
  return false;
}

/**
 * Extends `route`, which runs backwards from its end, through `stop` to the start without repeating a hex
 * (move.no-repeat). If it cannot, it leaves `route` as it was and returns those of its hexes that were in
 * the way. The stop remembers them, so no pocket is searched twice for the same cause, whatever the end.
 */
function extend(route: Stop[], stop: Stop): readonly Cell[] | undefined {
  if (enters(route, stop.cell)) return [stop.cell];
  const known = stop.needs?.find((cells) => cells.every((cell) => enters(route, cell)));
  if (known) return known;
  route.push(stop);
  if (stop.steps === 0) return undefined;
  const inTheWay: Cell[] = [];
  for (const previous of stop.from) {
    const cells = extend(route, previous);
    if (!cells) return undefined;
    for (const cell of cells) if (cell !== stop.cell && !inTheWay.includes(cell)) inTheWay.push(cell);
  }
  route.pop();
  stop.needs ??= [];
  stop.needs.push(inTheWay);
  return inTheWay;
}

/** A route to the stop, if it has one: from its end back to the start. */
export function traceBack(stop: Stop): Stop[] | undefined {
  const route: Stop[] = [];
  return extend(route, stop) ? undefined : route;
}

export function hasRoute(stop: Stop): boolean {
  return traceBack(stop) !== undefined;
}

/** Any other route to the same stop parts from this one somewhere, seen from the end. */
export function isOnlyRoute(route: readonly Stop[]): boolean {
  return route.every((stop, place) =>
    stop.from.every((other) => other === route[place + 1] || extend(route.slice(0, place + 1), other)),
  );
}

/** One of the stops that come first by `compare`, of those that have a route. */
export function bestWithRoute(
  stops: readonly Stop[],
  compare: (a: Stop, b: Stop) => number,
): Stop | undefined {
  return stops.reduceRight<Stop | undefined>(
    (best, stop) => ((!best || compare(stop, best) < 0) && hasRoute(stop) ? stop : best),
    undefined,
  );
}
