import { aiAdvances, neverEndingOnFarRift } from './ai.js';
import { follow, type Outcome } from './follow.js';
import { aiHeroStopsInReach, heroDeploys } from './hero.js';
import type { Hex } from './hex.js';
import { hunterRuling } from './hunter.js';
import { minionRuling } from './minion.js';
import type { Move, Mover, Moves, RouteRefusal } from './mover.js';
import { advanceOf } from './progress.js';
import { refusal } from './refusal.js';
import type { Ruling } from './ruling.js';
import { type Scene, sceneOf } from './scene.js';
import { forcesJump, whyNotEnter } from './step.js';
import { everyStop, mannerOf, type Stop, shortestStops } from './stops.js';
import { straightest } from './straightest.js';
import { swapRuling } from './swap.js';
import { hasRoute, isOnlyRoute, traceBack } from './trace.js';

const anyRoute = (): undefined => undefined;

function rulingOn(scene: Scene): Ruling {
  const { mover } = scene;
  switch (mover.kind) {
    case 'walker': {
      const stops = shortestStops(scene, ({ steps }) => steps < mover.move);
      return { rule: 'move.route', stops, objection: anyRoute };
    }
    case 'hunter':
      return hunterRuling(scene, mover);
    case 'minion':
      return swapRuling(scene) ?? minionRuling(scene, mover);
    case 'ai-minion':
      return (
        swapRuling(scene) ?? neverEndingOnFarRift(scene, aiAdvances(scene, mover, advanceOf(scene, mover)))
      );
    case 'hero':
      return heroDeploys(scene, { rule: 'move.hero', stops: everyStop(scene), objection: anyRoute });
    case 'ai-hero':
      return heroDeploys(scene, neverEndingOnFarRift(scene, aiHeroStopsInReach(scene, mover)));
  }
}

function refusalOf({ objection, figures }: Ruling, route: Outcome, move: number): RouteRefusal | undefined {
  const reason = objection(route);
  return reason && refusal(reason, { hex: route.cell.hex, steps: route.steps, move, ...figures?.(route) });
}

/** A route runs from its end back to the start, which a path leaves out. */
function pathOf(route: readonly Stop[]): Hex[] {
  const path = new Array<Hex>(route.length - 1);
  let place = path.length;
  for (const { cell } of route) if (place > 0) path[--place] = cell.hex;
  return path;
}

/**
 * Where a unit may go. For each end hex, in reading order, it lists a shortest legal route of each manner
 * that there is: plain, displacing, jumping, and both. Of those it takes the one that keeps nearest the
 * straight line. `whyNotRoute` accepts the unlisted ones too.
 */
export function legalMoves(mover: Mover): Moves {
  const { rule, stops, objection } = rulingOn(sceneOf(mover));
  const listed = new Map<number, Move>();
  const places: number[] = [];
  let mayStay = false;
  for (const stop of stops) {
    const place = stop.cell.index * 4 + mannerOf(stop.displaces, stop.jumps);
    const found = !listed.has(place) && !objection(stop) && traceBack(stop);
    if (!found) continue;
    if (stop.steps === 0) mayStay = true;
    else {
      const route = mover.listedRoute === 'first-found' ? found : straightest(found);
      listed.set(place, { to: stop.cell.hex, path: pathOf(route) });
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
 * Why a route is not legal; undefined if it is. `path` leaves out the start, and
 * includes both rifts of a jump. An empty path asks about staying.
 */
export function whyNotRoute(mover: Mover, path: readonly Hex[]): RouteRefusal | undefined {
  const scene = sceneOf(mover);
  const route = follow(scene, path);
  return 'reason' in route ? route : refusalOf(rulingOn(scene), route, mover.move);
}

/**
 * Why no legal route ends on a hex; undefined if one does. Where routes lead there, it gives the refusal
 * of the longest. The mover's own hex asks about staying.
 */
export function whyNotEnd(mover: Mover, hex: Hex): RouteRefusal | undefined {
  const cell = mover.board.cells.get(hex);
  if (!cell) return refusal('off-map', { hex });
  const scene = sceneOf(mover);
  const ruling = rulingOn(scene);
  const here = ruling.stops.filter((stop) => stop.cell === cell);
  const routed = here.filter(hasRoute);
  const telling = routed.find((stop) => !ruling.objection(stop)) ?? routed.at(-1);
  if (telling) return refusalOf(ruling, telling, mover.move);
  // A rift with stops but no route is the only one within reach, so the only jump to it is from itself.
  const reason = here.length > 0 && forcesJump(scene, cell) ? 'must-jump' : whyNotEnter(scene, cell);
  return reason ? refusal(reason, { hex }) : refusal('no-route', { hex, move: mover.move });
}

/** Whether the mover has no choice: exactly one route is legal, counting staying and unlisted routes. */
export function hasOneRoute(mover: Mover): boolean {
  const { stops, objection } = rulingOn(sceneOf(mover));
  let only: Stop[] | undefined;
  for (const stop of stops) {
    const route = !objection(stop) && traceBack(stop);
    if (route && only) return false;
    if (route) only = route;
  }
  return only !== undefined && isOnlyRoute(only);
}
