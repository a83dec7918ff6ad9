import { aiAdvances, endsOnFarRift } from './ai.js';
import { cellAt } from './board.js';
import type { Outcome } from './follow.js';
import { hexesApart } from './hex.js';
import { mannerOf } from './landings.js';
import type { AiHero } from './mover.js';
import { advanceOf } from './progress.js';
import type { Ruling } from './ruling.js';
import type { Surroundings } from './surroundings.js';
import { bestWithRoute, hasRoute } from './trace.js';

function shortestThenPlainest(a: Outcome, b: Outcome): number {
  return a.steps - b.steps || mannerOf(a.displaces, a.jumps) - mannerOf(b.displaces, b.jumps);
}

/** move.ai-hero */
export function aiHeroStopsInReach(surroundings: Surroundings, hero: AiHero): Ruling {
  const advance = advanceOf(surroundings, hero);
  const mark = cellAt(hero.board, hero.mark);
  const targetsFrom = new Set(hero.targetsFrom);

  function endsInReach({ cell, steps }: Outcome): boolean {
    const staysInStack = hero.stacked && steps === 0;
    return !staysInStack && (hexesApart(cell, mark) <= hero.range || targetsFrom.has(cell.hex));
  }

  const inReach = advance.landings.filter(
    (landing) => endsInReach(landing) && !endsOnFarRift(surroundings, landing),
  );
  // Reversed, because the search starts at the tail, and the best are among the shortest.
  const best = bestWithRoute(inReach.reverse(), shortestThenPlainest);
  if (!best) return aiAdvances(surroundings, hero, advance);
  return {
    rule: 'move.ai-hero',
    landings: advance.landings,
    objection(route) {
      if (best.steps === 0 && route.steps > 0) return 'already-in-reach';
      if (!endsInReach(route)) return 'ends-out-of-reach';
      if (route.steps > best.steps) return 'not-shortest';
      return shortestThenPlainest(route, best) > 0 ? 'plainer-route' : undefined;
    },
    figures: () => ({ needed: best.steps }),
  };
}

/** move.hero-deploys */
export function heroDeploys({ mover }: Surroundings, ruling: Ruling): Ruling {
  const { rule, landings, objection } = ruling;
  const mustLeave =
    mover.stacked &&
    landings.some((landing) => landing.steps > 0 && !objection(landing) && hasRoute(landing));
  if (!mustLeave) return ruling;
  const couldOtherwiseStay = landings.some((landing) => landing.steps === 0 && !objection(landing));
  return {
    ...ruling,
    rule: couldOtherwiseStay ? 'move.hero-deploys' : rule,
    objection: (route) => (route.steps === 0 ? 'must-deploy' : objection(route)),
  };
}
