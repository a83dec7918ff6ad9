import type { Outcome } from './follow.js';
import type { Landing } from './landings.js';
import type { Minion } from './mover.js';
import {
  type Advance,
  advanceOf,
  figuresOf,
  longestThenNearest,
  makesProgress,
  nearestThenLongest,
  stayOrMoveLaterally,
  whyNoProgress,
} from './progress.js';
import type { Reason } from './refusal.js';
import type { Ruling } from './ruling.js';
import type { Surroundings } from './surroundings.js';
import { bestWithRoute } from './trace.js';

/** move.full: the longest routes with progress, of which the one that ends nearest stands for all. */
function fullMove(advance: Advance, landings: readonly Landing[]): Landing | undefined {
  return bestWithRoute(
    landings.filter((landing) => makesProgress(advance, landing)),
    longestThenNearest(advance),
  );
}

/** move.player-choice: any route as long as the full move will do, however near it ends. */
function isPlayersChoice(route: Outcome, full: Outcome): boolean {
  return route.steps === full.steps;
}

/** move.displace-duty, for a route that is a full move either with displacing (`any`) or without (`plain`). */
function whyMustDisplace(
  { displacement = 'closer' }: Minion,
  { after }: Advance,
  route: Outcome,
  plain: Outcome,
  any: Outcome,
): Reason | undefined {
  if (displacement === 'full-move' && !isPlayersChoice(route, any)) return 'displacing-goes-farther';
  const mustEndNearer = displacement === 'closer' && after(any) < after(plain);
  return mustEndNearer && after(route) >= after(plain) ? 'displacing-ends-nearer' : undefined;
}

export function minionRuling(surroundings: Surroundings, minion: Minion): Ruling {
  const advance = advanceOf(surroundings, minion);
  const { landings, after } = advance;
  const nearest = minion.endsNearest ? bestWithRoute(landings, nearestThenLongest(advance)) : undefined;
  const isNearEnough = (route: Outcome): boolean => !nearest || after(route) <= after(nearest);
  const open = nearest ? landings.filter(isNearEnough) : landings;
  const any = fullMove(advance, open);
  if (!any) return stayOrMoveLaterally(advance);
  const plain = fullMove(
    advance,
    open.filter((landing) => !landing.displaces),
  );

  function whyNotFull(route: Outcome, any: Outcome): Reason | undefined {
    if (!isNearEnough(route)) return 'could-end-nearer';
    const isPlain = plain && !route.displaces && isPlayersChoice(route, plain);
    if (!isPlain && !isPlayersChoice(route, any)) return 'stops-short';
    return plain && whyMustDisplace(minion, advance, route, plain, any);
  }

  const displacingGainsNothing = plain && longestThenNearest(advance)(plain, any) === 0;
  return {
    rule: displacingGainsNothing ? 'move.full' : 'move.displace-duty',
    landings,
    objection: (route) => whyNoProgress(advance, route) ?? whyNotFull(route, any),
    figures: figuresOf(advance, any),
  };
}
