/**
 * The movement rules done the slow way: list every route, then filter the list as each rule reads.
 * It takes only types and the map's words from the product, and works out even adjacency for itself.
 */
import type { AiHero, AiMinion, Hex, Hunter, Minion, Mover } from '../../pathing/index.js';

/** Staying is the route with no steps. */
export interface Route {
  /** The route without its last hex. Millions of routes fit in memory only because they share these. */
  readonly before: Route | undefined;
  readonly to: Hex;
  readonly steps: number;
  readonly displaces: boolean;
  readonly jumps: boolean;
}

/** The hexes entered, without the start. */
export function pathOf({ before, to }: Route): Hex[] {
  return before ? [...pathOf(before), to] : [];
}

function touches({ before, to }: Route, hex: Hex): boolean {
  return to === hex || (before !== undefined && touches(before, hex));
}

function centreOf(hex: Hex): { x: number; y: number } {
  const letters = hex.replace(/\d/g, '');
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  const y = Number(hex.slice(letters.length));
  return { x: 2 * column + (y % 2 === 0 ? 1 : 0), y };
}

/** `x` counts half hexes, and each change of row covers one of them for free. */
function straight(a: Hex, b: Hex): number {
  const across = Math.abs(centreOf(a).x - centreOf(b).x);
  const down = Math.abs(centreOf(a).y - centreOf(b).y);
  return down + Math.max(0, (across - down) / 2);
}

const adjacency = new WeakMap<Mover['board'], Map<Hex, Hex[]>>();

function beside({ board }: Mover, hex: Hex): Hex[] {
  if (!adjacency.has(board)) {
    const touching = (one: Hex): Hex[] => board.hexes.filter((other) => straight(one, other) === 1);
    adjacency.set(board, new Map(board.hexes.map((one) => [one, touching(one)])));
  }
  return adjacency.get(board)?.get(hex) ?? [];
}

const wordAt = (mover: Mover, hex: Hex): string => mover.board.cells.get(hex)?.ground ?? '';
const unitAt = (mover: Mover, hex: Hex) => mover.units?.find((unit) => unit.at === hex);
const isRift = (mover: Mover, hex: Hex): boolean => mover.rifts?.includes(hex) ?? false;
const isObstacle = (mover: Mover, hex: Hex): boolean => mover.obstacles?.includes(hex) ?? false;

const OPEN_TO = { path: '.', plains: '.p', forest: '.pf', mountain: '.pfm', water: '.pfmw' };

function terrainAllows(mover: Mover, hex: Hex): boolean {
  return mover.terrain === undefined || OPEN_TO[mover.terrain].includes(wordAt(mover, hex));
}

function isFree(mover: Mover, hex: Hex): boolean {
  return terrainAllows(mover, hex) && !isObstacle(mover, hex) && !isRift(mover, hex) && !unitAt(mover, hex);
}

/** The fewest steps from `a` to `b`, where only the hexes between them are tested. */
function countSteps(mover: Mover, a: Hex, b: Hex, passable: (hex: Hex) => boolean): number {
  const seen = new Set([a]);
  let edge = [a];
  for (let steps = 0; edge.length > 0; steps++) {
    if (edge.includes(b)) return steps;
    const onward = edge.filter((hex) => hex === a || passable(hex));
    edge = [...new Set(onward.flatMap((hex) => beside(mover, hex)))].filter((hex) => !seen.has(hex));
    for (const hex of edge) seen.add(hex);
  }
  return Infinity;
}

/** move.distance */
export function distanceOf(mover: Minion | AiMinion | AiHero, hex: Hex): number {
  return countSteps(
    mover,
    hex,
    mover.mark,
    (between) => terrainAllows(mover, between) && !isObstacle(mover, between) && !isRift(mover, between),
  );
}

/** The routes that are one step longer. */
function extensions(mover: Mover, route: Route): Route[] {
  const longer: Route[] = [];
  for (const hex of beside(mover, route.to)) {
    if (touches(route, hex)) continue;
    const { displaces, jumps } = route;
    const next = { before: route, to: hex, steps: route.steps + 1, displaces, jumps };
    const unit = unitAt(mover, hex);
    if (mover.kind === 'walker' || mover.kind === 'hunter') {
      if (isFree(mover, hex)) longer.push(next);
    } else if (mover.kind === 'hero' && hex === mover.gate) {
      longer.push(next);
    } else if (isRift(mover, hex)) {
      const others = mover.rifts?.filter((rift) => rift !== hex) ?? [];
      if (unit) continue;
      if (others.length === 0) longer.push(next);
      if (route.jumps) continue;
      for (const far of others.filter((rift) => !touches(route, rift))) {
        longer.push({ ...next, before: next, to: far, jumps: true });
      }
    } else if (isFree(mover, hex)) {
      longer.push(next);
    } else if (unit?.displaceable && terrainAllows(mover, hex) && !isObstacle(mover, hex)) {
      const offGate = mover.stacked && route.steps === 0;
      if (!isRift(mover, route.to) && (!offGate || unit.ownHero)) longer.push({ ...next, displaces: true });
    }
  }
  return longer;
}

/** Every route that the mover could take if it had no duties, staying first. */
export function everyRoute(mover: Mover): Route[] {
  const routes: Route[] = [];
  const visit = (route: Route): void => {
    routes.push(route);
    const isHome = mover.kind === 'hero' && route.steps > 0 && route.to === mover.gate;
    if (route.steps < mover.move && !isHome) extensions(mover, route).forEach(visit);
  };
  visit({ before: undefined, to: mover.from, steps: 0, displaces: false, jumps: false });
  return routes;
}

function lowest<T>(items: readonly T[], score: (item: T) => number): number {
  return items.reduce((low, item) => Math.min(low, score(item)), Infinity);
}

function keepLowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const low = lowest(items, score);
  return items.filter((item) => score(item) === low);
}

const keepLongest = (routes: readonly Route[]): Route[] => keepLowest(routes, (route) => -route.steps);

interface Measure {
  readonly before: number;
  readonly after: (route: Route) => number;
}

function measureFor(mover: Minion | AiMinion | AiHero): Measure {
  const known = new Map<Hex, number>();
  return {
    before: distanceOf(mover, mover.from),
    after({ to }) {
      if (!known.has(to)) known.set(to, distanceOf(mover, to));
      return known.get(to) ?? Infinity;
    },
  };
}

function lateral(routes: readonly Route[], { before, after }: Measure): Route[] {
  return routes.filter(
    (route) =>
      route.steps === 0 || (before < Infinity && after(route) === before && !route.displaces && !route.jumps),
  );
}

function minionRoutes(minion: Minion, routes: readonly Route[]): Route[] {
  const { before, after } = measureFor(minion);
  const progress = routes.filter((route) => after(route) < before);
  const plain = keepLongest(progress.filter((route) => !route.displaces));
  const any = keepLongest(progress);
  if (any.length === 0) return lateral(routes, { before, after });
  if (plain.length === 0 || minion.displacement === 'full-move') return any;
  const both = any.concat(plain.filter((route) => route.steps !== any[0]?.steps));
  if (minion.displacement === 'last-resort') return both;
  const nearestPlain = lowest(plain, after);
  const closer = any.filter((route) => after(route) < nearestPlain);
  return closer.length > 0 ? closer : both;
}

function aiRoutes(ai: AiMinion | AiHero, routes: readonly Route[]): Route[] {
  const { before, after } = measureFor(ai);
  const best = (some: readonly Route[]): Route[] => {
    const progress = some.filter((route) => after(route) < before);
    return ai.aiPriority === 'progress'
      ? keepLongest(keepLowest(progress, after))
      : keepLowest(keepLongest(progress), after);
  };
  const ifNearer = (special: Route[], usual: Route[]): Route[] =>
    usual.length === 0 || lowest(special, after) < lowest(usual, after) ? special : usual;
  const aiNearest = (some: readonly Route[]): Route[] =>
    ifNearer(best(some.filter((route) => route.displaces)), best(some.filter((route) => !route.displaces)));
  const chosen = ifNearer(
    aiNearest(routes.filter((route) => route.jumps)),
    aiNearest(routes.filter((route) => !route.jumps)),
  );
  return chosen.length > 0 ? chosen : lateral(routes, { before, after });
}

function aiHeroRoutes(hero: AiHero, routes: readonly Route[]): Route[] {
  const inReach = (hex: Hex): boolean =>
    straight(hex, hero.mark) <= hero.range || (hero.targetsFrom?.includes(hex) ?? false);
  if (!hero.stacked && inReach(hero.from)) return routes.filter((route) => route.steps === 0);
  const reaching = routes.filter((route) => route.steps > 0 && inReach(route.to));
  if (reaching.length === 0) return aiRoutes(hero, routes);
  const shortest = keepLowest(reaching, (route) => route.steps);
  const unjumped = keepLowest(shortest, (route) => (route.jumps ? 1 : 0));
  return keepLowest(unjumped, (route) => (route.displaces ? 1 : 0));
}

function deploying(hero: Mover, routes: Route[]): Route[] {
  const leaving = routes.filter((route) => route.steps > 0);
  return hero.stacked && leaving.length > 0 ? leaving : routes;
}

function hunterRoutes(hunter: Hunter, routes: readonly Route[]): Route[] {
  const { hexes } = hunter.board;
  const range = (a: Hex, b: Hex): number => countSteps(hunter, a, b, () => true);
  const walk = (a: Hex, b: Hex): number => countSteps(hunter, a, b, (hex) => isFree(hunter, hex));
  const sees = (a: Hex, b: Hex): boolean =>
    hexes
      .filter((hex) => wordAt(hunter, hex) === wordAt(hunter, a))
      .some((hex) =>
        [hex, ...beside(hunter, hex)].some((near) => wordAt(hunter, near) === wordAt(hunter, b)),
      );
  const targetsFrom = (hex: Hex) =>
    hunter.prey.filter(({ at }) => range(hex, at) <= hunter.range && sees(hex, at));
  const away = (hex: Hex): number => walk(hunter.from, hex);
  const towards = (destinations: readonly Hex[]): Route[] => {
    const ways = destinations.map((hex) => ({ hex, steps: away(hex) }));
    return routes.filter((route) =>
      ways.some(
        ({ hex, steps }) =>
          route.steps === Math.min(steps, hunter.move) && route.steps + walk(route.to, hex) === steps,
      ),
    );
  };

  const stay = routes.filter((route) => route.steps === 0);
  if (targetsFrom(hunter.from).length > 0) return stay;
  const walkable = hexes.filter(
    (hex) => hex === hunter.from || (isFree(hunter, hex) && away(hex) < Infinity),
  );
  const nearest = keepLowest(
    walkable.filter((hex) => targetsFrom(hex).length > 0),
    away,
  );
  if (nearest.length > 0) {
    const fittest = keepLowest(nearest.flatMap(targetsFrom), ({ rank }) => rank);
    return towards(nearest.filter((hex) => targetsFrom(hex).some((unit) => fittest.includes(unit))));
  }

  const everInRange = hunter.prey.filter(({ at }) => hunter.range > 0 && range(hunter.from, at) < Infinity);
  if (everInRange.length === 0) return stay;
  const closest = keepLowest(everInRange, ({ at }) => range(hunter.from, at));
  const nearestTo = (at: Hex): Hex[] => keepLowest(walkable, (hex) => range(hex, at));
  return towards(
    keepLowest(closest, ({ rank }) => rank).flatMap(({ at }) => keepLowest(nearestTo(at), away)),
  );
}

/** Every legal route, staying included. They are members of `routes`. */
export function legalRoutes(mover: Mover, routes: Route[] = everyRoute(mover)): Route[] {
  const offFarRift = (): Route[] => routes.filter((route) => !(route.jumps && isRift(mover, route.to)));
  switch (mover.kind) {
    case 'walker':
      return routes;
    case 'hunter':
      return hunterRoutes(mover, routes);
    case 'minion':
      return minionRoutes(mover, routes);
    case 'ai-minion':
      return aiRoutes(mover, offFarRift());
    case 'hero':
      return deploying(mover, routes);
    case 'ai-hero':
      return deploying(mover, aiHeroRoutes(mover, offFarRift()));
  }
}
