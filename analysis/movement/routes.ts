import type { AiHero, AiMinion, Board, Hex, Minion, Mover } from '../../pathing/index.js';
import { oncePerGame } from '../reading.js';
import { beside, stepsFrom, wordAt } from './geometry.js';

/** Staying is the route with no steps. */
export interface TriedRoute {
  /** The route without its last hex. Millions of routes fit in memory only because they share these. */
  readonly before: TriedRoute | undefined;
  readonly to: Hex;
  readonly steps: number;
  readonly displaces: boolean;
  readonly jumps: boolean;
}

/** The hexes entered, without the start. */
export function pathOf({ before, to }: TriedRoute): Hex[] {
  return before ? [...pathOf(before), to] : [];
}

function touches({ before, to }: TriedRoute, hex: Hex): boolean {
  return to === hex || (before !== undefined && touches(before, hex));
}

const unitsByHex = oncePerGame(
  ({ units = [] }: Mover) => new Map(units.toReversed().map((unit) => [unit.at, unit])),
);
const obstaclesOf = oncePerGame(({ obstacles }: Mover) => new Set(obstacles));

const unitAt = (mover: Mover, hex: Hex) => unitsByHex(mover).get(hex);
export const isRift = (mover: Mover, hex: Hex): boolean => mover.rifts?.includes(hex) ?? false;
const isObstacle = (mover: Mover, hex: Hex): boolean => obstaclesOf(mover).has(hex);

const OPEN_TO = { path: '.', plains: '.p', forest: '.pf', mountain: '.pfm', water: '.pfmw' };

function terrainAllows(mover: Mover, hex: Hex): boolean {
  return mover.terrain === undefined || OPEN_TO[mover.terrain].includes(wordAt(mover.board, hex));
}

export function isFree(mover: Mover, hex: Hex): boolean {
  return terrainAllows(mover, hex) && !isObstacle(mover, hex) && !isRift(mover, hex) && !unitAt(mover, hex);
}

type Distances = (hex: Hex) => number;

/** Enough for every mark and terrain of a wave. Each is as large as the map, and a spire's fall outdates them. */
const MOST_KEPT = 32;

const keptFor = oncePerGame((_: Board) => new Map<string, Distances>());

/** move.distance. Units do not block it, so one search serves many moves. */
export function distancesOf(mover: Minion | AiMinion | AiHero): Distances {
  const { board, mark, terrain, obstacles, rifts } = mover;
  const passable = (hex: Hex): boolean =>
    terrainAllows(mover, hex) && !isObstacle(mover, hex) && !isRift(mover, hex);
  const kept = keptFor(board);
  const key = `${mark} ${terrain} ${obstacles} ${rifts}`;
  const distances = kept.get(key) ?? stepsFrom(board, mark, passable);
  if (kept.size > MOST_KEPT) kept.clear();
  kept.set(key, distances);
  return distances;
}

/** The routes that are one step longer. */
function extensions(mover: Mover, route: TriedRoute): TriedRoute[] {
  const longer: TriedRoute[] = [];
  for (const hex of beside(mover.board, route.to)) {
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

/** Every route that the mover could take if it had no duties, staying first. It gives up after `most`. */
export function everyRoute(mover: Mover, most = Infinity): TriedRoute[] {
  const routes: TriedRoute[] = [];
  const visit = (route: TriedRoute): void => {
    if (routes.length >= most) return;
    routes.push(route);
    const isHome = mover.kind === 'hero' && route.steps > 0 && route.to === mover.gate;
    if (route.steps < mover.move && !isHome) extensions(mover, route).forEach(visit);
  };
  visit({ before: undefined, to: mover.from, steps: 0, displaces: false, jumps: false });
  return routes;
}
