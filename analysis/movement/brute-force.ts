// The movement rules done the slow way: list every route, then filter the list as each rule reads.
import type { AiHero, AiMinion, Hex, Hunter, Minion, Mover } from '../../pathing/index.js';
import { beside, cheapestFrom, rangeOver, sees, straight } from './geometry.js';
import {
  costOf,
  distancesOf,
  everyRoute,
  isPassed,
  isRift,
  pathOf,
  stepBetween,
  type TriedRoute,
  unitAt,
} from './routes.js';

function lowest<T>(items: readonly T[], score: (item: T) => number): number {
  return items.reduce((low, item) => Math.min(low, score(item)), Infinity);
}

function keepLowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const low = lowest(items, score);
  return items.filter((item) => score(item) === low);
}

const keepLongest = (routes: readonly TriedRoute[]): TriedRoute[] =>
  keepLowest(routes, (route) => -route.steps);

interface Measure {
  readonly before: number;
  readonly after: (route: TriedRoute) => number;
}

function measureFor(mover: Minion | AiMinion | AiHero): Measure {
  const distance = distancesOf(mover);
  return { before: distance(mover.from), after: ({ to }) => distance(to) };
}

function withProgress(mover: Minion | AiMinion | AiHero, routes: readonly TriedRoute[]): TriedRoute[] {
  const { before, after } = measureFor(mover);
  const progress = routes.filter((route) => after(route) < before);
  return mover.endsNearest ? keepLowest(progress, after) : progress;
}

function lateral(routes: readonly TriedRoute[], { before, after }: Measure): TriedRoute[] {
  return routes.filter(
    (route) =>
      route.steps === 0 || (before < Infinity && after(route) === before && !route.displaces && !route.jumps),
  );
}

function minionRoutes(minion: Minion, routes: readonly TriedRoute[]): TriedRoute[] {
  const { before, after } = measureFor(minion);
  const progress = withProgress(minion, routes);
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

function aiRoutes(ai: AiMinion | AiHero, routes: readonly TriedRoute[]): TriedRoute[] {
  const { before, after } = measureFor(ai);
  const best = (some: readonly TriedRoute[]): TriedRoute[] =>
    ai.aiPriority === 'progress'
      ? keepLongest(keepLowest(some, after))
      : keepLowest(keepLongest(some), after);
  const ifNearer = (special: TriedRoute[], usual: TriedRoute[]): TriedRoute[] =>
    usual.length === 0 || lowest(special, after) < lowest(usual, after) ? special : usual;
  function aiNearest(some: readonly TriedRoute[]): TriedRoute[] {
    const displacing = best(some.filter((route) => route.displaces));
    const plain = best(some.filter((route) => !route.displaces));
    return ai.seeksToDisplace ? ifNearer(plain, displacing) : ifNearer(displacing, plain);
  }
  const progress = withProgress(ai, routes);
  const chosen = ifNearer(
    aiNearest(progress.filter((route) => route.jumps)),
    aiNearest(progress.filter((route) => !route.jumps)),
  );
  return chosen.length > 0 ? chosen : lateral(routes, { before, after });
}

function aiHeroRoutes(hero: AiHero, routes: readonly TriedRoute[]): TriedRoute[] {
  const inReach = (hex: Hex): boolean =>
    straight(hex, hero.mark) <= hero.range || (hero.targetsFrom?.includes(hex) ?? false);
  if (!hero.stacked && inReach(hero.from)) return routes.filter((route) => route.steps === 0);
  const reaching = routes.filter((route) => route.steps > 0 && inReach(route.to));
  if (reaching.length === 0) return aiRoutes(hero, routes);
  const shortest = keepLowest(reaching, (route) => route.steps);
  const unjumped = keepLowest(shortest, (route) => (route.jumps ? 1 : 0));
  return keepLowest(unjumped, (route) => (route.displaces ? 1 : 0));
}

function deploying(hero: Mover, routes: TriedRoute[]): TriedRoute[] {
  const leaving = routes.filter((route) => route.steps > 0);
  return hero.stacked && leaving.length > 0 ? leaving : routes;
}

function hunterRoutes(hunter: Hunter, routes: readonly TriedRoute[]): TriedRoute[] {
  const { board } = hunter;
  const { hexes } = board;
  const priceOf = (from: Hex, to: Hex): number =>
    stepBetween(hunter, from, to) ? costOf(hunter, to) : Infinity;
  const away = cheapestFrom(board, hunter.from, priceOf);
  const range = (hex: Hex, prey: Hex): number => rangeOver(board, prey, hex);
  const rangeNow = (prey: Hex): number => rangeOver(board, hunter.from, prey);
  const targetsFrom = (hex: Hex) =>
    hunter.prey.filter(
      ({ at }) =>
        straight(hex, at) <= hunter.range &&
        range(hex, at) <= hunter.range &&
        (hunter.needsNoSight || sees(board, hex, at)) &&
        (hunter.range > 0 || !unitAt(hunter, hex)),
    );
  const towards = (destinations: readonly Hex[]): TriedRoute[] => {
    const ways = destinations.map((goal) => {
      const left = cheapestFrom(board, goal, (to, from) => priceOf(from, to));
      /** Whether some cheapest way on from here has no hex that it could both pay for and stop on. */
      const runsOut = (hex: Hex, spent: number): boolean =>
        beside(board, hex).some((next) => {
          const cost = spent + priceOf(hex, next);
          if (cost + left(next) !== away(goal)) return false;
          return cost > hunter.move || (isPassed(hunter, next) && runsOut(next, cost));
        });
      return ({ to, steps }: TriedRoute): boolean =>
        steps + left(to) === away(goal) && (to === goal || runsOut(to, steps));
    });
    const walked = routes.filter((route) => ways.some((endsSo) => endsSo(route)));
    const setOut = walked.filter((route) => route.steps > 0);
    return setOut.length > 0 && !destinations.includes(hunter.from) ? setOut : walked;
  };

  const stay = routes.filter((route) => route.steps === 0);
  if (targetsFrom(hunter.from).length > 0) return stay;
  const walkable = hexes.filter((hex) => away(hex) < Infinity && !isPassed(hunter, hex));
  const hasTarget = (hex: Hex): boolean => targetsFrom(hex).length > 0;
  const first = walkable.toSorted((a, b) => away(a) - away(b)).find(hasTarget);
  const nearest = first ? walkable.filter((hex) => away(hex) === away(first) && hasTarget(hex)) : [];
  if (nearest.length > 0) {
    const fittest = keepLowest(nearest.flatMap(targetsFrom), ({ rank }) => rank);
    return towards(nearest.filter((hex) => targetsFrom(hex).some((unit) => fittest.includes(unit))));
  }

  const everInRange = hunter.prey.filter(({ at }) => hunter.range > 0 && rangeNow(at) < Infinity);
  if (everInRange.length === 0) return stay;
  const closest = keepLowest(everInRange, ({ at }) => rangeNow(at));
  const nearestTo = (at: Hex): Hex[] => keepLowest(walkable, (hex) => range(hex, at));
  return towards(
    keepLowest(closest, ({ rank }) => rank).flatMap(({ at }) => keepLowest(nearestTo(at), away)),
  );
}

/** Every legal route, staying included. They are members of `routes`. */
export function legalRoutes(mover: Mover, routes: TriedRoute[] = everyRoute(mover)): TriedRoute[] {
  const offFarRift = (): TriedRoute[] => routes.filter((route) => !(route.jumps && isRift(mover, route.to)));
  const partners = mover.units?.filter(({ swaps }) => swaps).map(({ at }) => at) ?? [];
  const swaps = routes.filter((route) => partners.includes(route.to) && pathOf(route).length === 1);
  switch (mover.kind) {
    case 'walker':
      return routes;
    case 'hunter':
      return hunterRoutes(mover, routes);
    case 'minion':
      return swaps.length > 0 ? swaps : minionRoutes(mover, routes);
    case 'ai-minion':
      return swaps.length > 0 ? swaps : aiRoutes(mover, offFarRift());
    case 'hero':
      return deploying(mover, routes);
    case 'ai-hero':
      return deploying(mover, aiHeroRoutes(mover, offFarRift()));
  }
}
