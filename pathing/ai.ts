import type { Outcome } from './follow.js';
import type { Landing } from './landings.js';
import type { AiHero, AiMinion } from './mover.js';
import {
  type Advance,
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

/** move.rift-ai. After a jump no other rift can be entered. */
export function endsOnFarRift({ rifts }: Surroundings, route: Outcome): boolean {
  return route.jumps && rifts.has(route.cell.hex);
}

/** move.rift-ai: this filter comes first, so the other rules never see these routes. */
export function neverEndingOnFarRift(surroundings: Surroundings, ruling: Ruling): Ruling {
  return {
    ...ruling,
    objection: (route) => (endsOnFarRift(surroundings, route) ? 'ends-on-far-rift' : ruling.objection(route)),
  };
}

/** The AI displaces, or jumps, only to end strictly nearer, or when nothing else makes progress. */
function onlyIfNearer({ after }: Advance, special?: Landing, usual?: Landing): Landing | undefined {
  return !usual || (special && after(special) < after(usual)) ? special : usual;
}

/** move.ai-nearest, among routes with progress. */
function aiNearest(
  advance: Advance,
  ai: AiMinion | AiHero,
  landings: readonly Landing[],
): Landing | undefined {
  const order = (ai.endsNearest || ai.aiPriority === 'progress' ? nearestThenLongest : longestThenNearest)(
    advance,
  );
  const displacing = landings.filter((landing) => landing.displaces);
  const plain = landings.filter((landing) => !landing.displaces);
  const [special, usual] = [bestWithRoute(displacing, order), bestWithRoute(plain, order)];
  return ai.seeksToDisplace ? onlyIfNearer(advance, usual, special) : onlyIfNearer(advance, special, usual);
}

/** move.rift-ai, among routes with progress. */
function aiJumpsIfNearer(
  advance: Advance,
  ai: AiMinion | AiHero,
  landings: readonly Landing[],
): Landing | undefined {
  const jumping = landings.filter((landing) => landing.jumps);
  const walking = landings.filter((landing) => !landing.jumps);
  return onlyIfNearer(advance, aiNearest(advance, ai, jumping), aiNearest(advance, ai, walking));
}

function whyNotBest({ after }: Advance, route: Outcome, best: Outcome): Reason | undefined {
  if (route.jumps !== best.jumps) return best.jumps ? 'ai-must-jump' : 'needless-jump';
  if (route.displaces !== best.displaces) return best.displaces ? 'ai-must-displace' : 'needless-displacing';
  if (after(route) > after(best)) return 'not-nearest';
  return route.steps < best.steps ? 'not-longest' : undefined;
}

export function aiAdvances(surroundings: Surroundings, ai: AiMinion | AiHero, advance: Advance): Ruling {
  const { landings } = advance;
  const advancing = landings.filter(
    (landing) => makesProgress(advance, landing) && !endsOnFarRift(surroundings, landing),
  );
  const best = aiJumpsIfNearer(advance, ai, advancing);
  if (!best) return stayOrMoveLaterally(advance);
  return {
    rule: best.jumps ? 'move.rift-ai' : 'move.ai-nearest',
    landings,
    objection: (route) => whyNoProgress(advance, route) ?? whyNotBest(advance, route, best),
    figures: figuresOf(advance, best),
  };
}
