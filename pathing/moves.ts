import { aiAdvances, neverEndingOnFarRift } from './ai.js';
import { pointsMark } from './cost.js';
import { follow, type Outcome } from './follow.js';
import { aiHeroStopsInReach, heroDeploys } from './hero.js';
import type { Hex } from './hex.js';
import { hunterRuling } from './hunter.js';
import {
  everyLanding,
  type Landing,
  landingsThrough,
  mannerOf,
  shortestLandings,
  walkedLandings,
} from './landings.js';
import { minionRuling } from './minion.js';
import type { Move, Mover, Moves, RouteRefusal } from './mover.js';
import { advanceOf } from './progress.js';
import { refusal } from './refusal.js';
import type { Ruling } from './ruling.js';
import { forcesJump, whyNotEnter, whyNotStop } from './step.js';
import { straightest } from './straightest.js';
import { type Surroundings, surroundingsOf } from './surroundings.js';
import { swapRuling } from './swap.js';
import { hasRoute, isOnlyRoute, routesTo, traceBack } from './trace.js';

const anyRoute = (): undefined => undefined;

function rulingOn(surroundings: Surroundings): Ruling {
  const { mover } = surroundings;
  switch (mover.kind) {
    case 'walker': {
      const shortest = shortestLandings(surroundings, ({ steps }) => steps < mover.move);
      return { rule: 'move.route', landings: walkedLandings(surroundings, shortest), objection: anyRoute };
    }
    case 'hunter':
      return hunterRuling(surroundings, mover);
    case 'minion':
      return swapRuling(surroundings) ?? minionRuling(surroundings, mover);
    case 'ai-minion':
      return (
        swapRuling(surroundings) ??
        neverEndingOnFarRift(surroundings, aiAdvances(surroundings, mover, advanceOf(surroundings, mover)))
      );
    case 'hero':
      return heroDeploys(surroundings, {
        rule: 'move.hero',
        landings: everyLanding(surroundings),
        objection: anyRoute,
      });
    case 'ai-hero':
      return heroDeploys(
        surroundings,
        neverEndingOnFarRift(surroundings, aiHeroStopsInReach(surroundings, mover)),
      );
  }
}

function refusalOf(
  { objection, figures }: Ruling,
  route: Outcome,
  { mover: { move }, costOf }: Surroundings,
): RouteRefusal | undefined {
  const reason = objection(route);
  return (
    reason &&
    refusal(reason, {
      hex: route.cell.hex,
      steps: route.steps,
      move,
      ...pointsMark(costOf),
      ...figures?.(route),
    })
  );
}

/** A route runs from its end back to the start, which a path leaves out. */
function pathOf(route: readonly Landing[]): Hex[] {
  const path = new Array<Hex>(route.length - 1);
  let place = path.length;
  for (const { cell } of route) if (place > 0) path[--place] = cell.hex;
  return path;
}

function listedUnder({ rule, landings, objection }: Ruling, { listedRoute }: Mover): Moves {
  const listed = new Map<number, Move>();
  const places: number[] = [];
  let mayStay = false;
  for (const landing of landings) {
    const place = landing.cell.index * 4 + mannerOf(landing.displaces, landing.jumps);
    const found = !listed.has(place) && !objection(landing) && traceBack(landing);
    if (!found) continue;
    if (landing.steps === 0) mayStay = true;
    else {
      const route = listedRoute === 'first-found' ? found : straightest(found);
      listed.set(place, { to: landing.cell.hex, path: pathOf(route) });
      places.push(place);
    }
  }
  const moves: Move[] = [];
  for (const place of places.sort((a, b) => a - b)) {
    const move = listed.get(place);
    if (move) moves.push(move);
  }
  return { rule, mayStay, moves };
}

/**
 * Where a unit may go. For each end hex, in reading order, it lists a cheapest legal route of each manner
 * that there is: plain, displacing, jumping, and both. Of those it takes the one that keeps nearest the
 * straight line. `whyNotRoute` accepts the unlisted ones too.
 */
export function legalMoves(mover: Mover): Moves {
  return listedUnder(rulingOn(surroundingsOf(mover)), mover);
}

/** `legalMoves` and `hasOneRoute`, of only those legal routes that enter one of the hexes. */
export function movesThrough(mover: Mover, hexes: readonly Hex[]): Moves & { readonly hasOneRoute: boolean } {
  const surroundings = surroundingsOf(mover);
  const ruling = { ...rulingOn(surroundings), landings: landingsThrough(everyLanding(surroundings), hexes) };
  return { ...listedUnder(ruling, mover), hasOneRoute: allowsOneRoute(ruling) };
}

/** The path of every legal route, listed or not, cheapest first. There may be millions. */
export function* legalPaths(mover: Mover): Generator<Hex[]> {
  const surroundings = surroundingsOf(mover);
  // A ruling may hold only the cheapest landings on each hex.
  const { objection } = rulingOn(surroundings);
  for (const landing of everyLanding(surroundings)) {
    if (landing.steps === 0 || objection(landing)) continue;
    for (const route of routesTo(landing)) yield pathOf(route);
  }
}

/**
 * Why a route is not legal; undefined if it is. `path` leaves out the start, and
 * includes both rifts of a jump. An empty path asks about staying.
 */
export function whyNotRoute(mover: Mover, path: readonly Hex[]): RouteRefusal | undefined {
  const surroundings = surroundingsOf(mover);
  const route = follow(surroundings, path);
  return 'reason' in route ? route : refusalOf(rulingOn(surroundings), route, surroundings);
}

/**
 * Why no legal route ends on a hex; undefined if one does. Where routes lead there, it gives the refusal
 * of the longest. The mover's own hex asks about staying.
 */
export function whyNotEnd(mover: Mover, hex: Hex): RouteRefusal | undefined {
  const cell = mover.board.cells.get(hex);
  if (!cell) return refusal('off-map', { hex });
  const surroundings = surroundingsOf(mover);
  const ruling = rulingOn(surroundings);
  const here = ruling.landings.filter((landing) => landing.cell === cell);
  const routed = here.filter(hasRoute);
  const telling = routed.find((landing) => !ruling.objection(landing)) ?? routed.at(-1);
  if (telling) return refusalOf(ruling, telling, surroundings);
  // A rift with landings but no route is the only one within reach, so the only jump to it is from itself.
  const reason =
    here.length > 0 && forcesJump(surroundings, cell)
      ? 'must-jump'
      : (whyNotEnter(surroundings, cell) ?? whyNotStop(surroundings, cell));
  return reason
    ? refusal(reason, { hex })
    : refusal('no-route', { hex, move: mover.move, ...pointsMark(surroundings.costOf) });
}

function allowsOneRoute({ landings, objection }: Ruling): boolean {
  let only: Landing[] | undefined;
  for (const landing of landings) {
    const route = !objection(landing) && traceBack(landing);
    if (route && only) return false;
    if (route) only = route;
  }
  return only !== undefined && isOnlyRoute(only);
}

/** Whether the mover has no choice: exactly one route is legal, counting staying and unlisted routes. */
export function hasOneRoute(mover: Mover): boolean {
  return allowsOneRoute(rulingOn(surroundingsOf(mover)));
}
