import type { AiHero, AiMinion, Board, Hex, Minion, Mover } from '../../pathing/index.js';
import type { Occupant } from '../../pathing/mover.js';
import { oncePerGame } from '../reading.js';
import { beside, cheapestFrom, wordAt } from './geometry.js';

/** Staying is the route with no steps. */
export interface TriedRoute {
  /** The route without its last hex. Millions of routes fit in memory only because they share these. */
  readonly before: TriedRoute | undefined;
  readonly to: Hex;
  /** The points spent. */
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

const passableOf = oncePerGame(({ passable }: Mover) => new Set(passable));
const costsOf = oncePerGame(({ stepCosts = {} }: Mover) => new Map(Object.entries(stepCosts)));

export const costOf = (mover: Mover, hex: Hex): number => costsOf(mover).get(wordAt(mover.board, hex)) ?? 1;
export function unitAt(mover: Mover, hex: Hex): Occupant | undefined {
  const unit = unitsByHex(mover).get(hex);
  return unit && (mover.kind === 'walker' || mover.kind === 'hunter') && !mover.displaces
    ? { at: hex }
    : unit;
}

export const isRift = (mover: Mover, hex: Hex): boolean => mover.rifts?.includes(hex) ?? false;
const isObstacle = (mover: Mover, hex: Hex): boolean => obstaclesOf(mover).has(hex);

const OPEN_TO = { path: '.', plains: '.p', forest: '.pf', mountain: '.pfm', water: '.pfmw' };

function terrainAllows(mover: Mover, hex: Hex): boolean {
  return mover.terrain === undefined || OPEN_TO[mover.terrain].includes(wordAt(mover.board, hex));
}

function isFree(mover: Mover, hex: Hex): boolean {
  return terrainAllows(mover, hex) && !isObstacle(mover, hex) && !isRift(mover, hex) && !unitAt(mover, hex);
}

/** move.pass: a hex that it may go through, but not end on. */
export function isPassed(mover: Mover, hex: Hex): boolean {
  if (!passableOf(mover).has(hex) || isRift(mover, hex) || hex === mover.from) return false;
  if (mover.kind === 'hero' && hex === mover.gate) return false;
  const unit = unitAt(mover, hex);
  return isObstacle(mover, hex) || (unit !== undefined && !unit.displaceable);
}

/** How it can step between two touching hexes, the second of which is no rift or gate of its own. */
export function stepBetween(mover: Mover, from: Hex, to: Hex): 'plain' | 'displacing' | undefined {
  if (!terrainAllows(mover, to) || isRift(mover, to)) return undefined;
  if (isFree(mover, to) || isPassed(mover, to)) return 'plain';
  const unit = unitAt(mover, to);
  if (!unit?.displaceable || isObstacle(mover, to) || isRift(mover, from) || isPassed(mover, from))
    return undefined;
  const offGate = mover.stacked && from === mover.from;
  return !offGate || unit.ownHero ? 'displacing' : undefined;
}

type Distances = (hex: Hex) => number;

/** Enough for every mark and terrain of a wave. Each is as large as the map, and a spire's fall outdates them. */
const MOST_KEPT = 32;

const keptFor = oncePerGame((_: Board) => new Map<string, Distances>());

/** move.distance. Units do not block it, so one search serves many moves. */
export function distancesOf(mover: Minion | AiMinion | AiHero): Distances {
  const { board, mark, terrain, obstacles = [], rifts, stepCosts } = mover;
  const closed = new Set(obstacles.filter((hex) => !passableOf(mover).has(hex)));
  const isOpen = (hex: Hex): boolean =>
    hex === mark || (terrainAllows(mover, hex) && !closed.has(hex) && !isRift(mover, hex));
  const kept = keptFor(board);
  const key = `${mark} ${terrain} ${[...closed]} ${rifts} ${JSON.stringify(stepCosts)}`;
  // It counts backwards, so the hex that it leaves is the one that a unit would enter.
  const distances =
    kept.get(key) ?? cheapestFrom(board, mark, (hex) => (isOpen(hex) ? costOf(mover, hex) : Infinity));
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
    const next = { before: route, to: hex, steps: route.steps + costOf(mover, hex), displaces, jumps };
    if (next.steps > mover.move) continue;
    if (mover.kind === 'hero' && hex === mover.gate) {
      longer.push(next);
    } else if (isRift(mover, hex)) {
      const others = mover.rifts?.filter((rift) => rift !== hex) ?? [];
      if (unitAt(mover, hex) || mover.noRifts || mover.kind === 'walker' || mover.kind === 'hunter') continue;
      if (others.length === 0) longer.push(next);
      if (route.jumps) continue;
      for (const far of others.filter((rift) => !touches(route, rift))) {
        longer.push({ ...next, before: next, to: far, jumps: true });
      }
    } else {
      const step = stepBetween(mover, route.to, hex);
      if (step) longer.push({ ...next, displaces: displaces || step === 'displacing' });
    }
  }
  return longer;
}

/** Every route that the mover could take if it had no duties, staying first. It gives up after `most`. */
export function everyRoute(mover: Mover, most = Infinity): TriedRoute[] {
  const routes: TriedRoute[] = [];
  const visit = (route: TriedRoute): void => {
    if (routes.length >= most) return;
    if (!isPassed(mover, route.to)) routes.push(route);
    const isHome = mover.kind === 'hero' && route.steps > 0 && route.to === mover.gate;
    if (route.steps < mover.move && !isHome) extensions(mover, route).forEach(visit);
  };
  visit({ before: undefined, to: mover.from, steps: 0, displaces: false, jumps: false });
  return routes;
}
