import { distancesFor } from './distance.js';
import type { Outcome } from './follow.js';
import type { Hex } from './hex.js';
import { everyLanding, type Landing } from './landings.js';
import type { Position } from './mover.js';
import type { Figures, Reason } from './refusal.js';
import type { Ruling } from './ruling.js';
import type { Surroundings } from './surroundings.js';

/** A unit's way towards its mark. */
export interface Advance {
  readonly landings: readonly Landing[];
  readonly before: number;
  readonly after: (route: Outcome) => number;
}

export function advanceOf(surroundings: Surroundings, position: Position & { readonly mark: Hex }): Advance {
  const distance = distancesFor(position);
  return {
    landings: everyLanding(surroundings),
    before: distance(surroundings.start),
    after: (route) => distance(route.cell),
  };
}

/** move.progress */
export function makesProgress({ before, after }: Advance, route: Outcome): boolean {
  return after(route) < before;
}

/** move.full, where some route makes progress. */
export function whyNoProgress(advance: Advance, route: Outcome): Reason | undefined {
  if (route.steps === 0) return 'must-advance';
  return makesProgress(advance, route) ? undefined : 'no-progress';
}

export function longestThenNearest({ after }: Advance): (a: Outcome, b: Outcome) => number {
  return (a, b) => b.steps - a.steps || after(a) - after(b);
}

export function nearestThenLongest({ after }: Advance): (a: Outcome, b: Outcome) => number {
  return (a, b) => after(a) - after(b) || b.steps - a.steps;
}

/** JSON has no Infinity. */
const finite = (distance: number): number | null => (distance === Infinity ? null : distance);

export function figuresOf({ before, after }: Advance, best?: Outcome): (route: Outcome) => Figures {
  return (route) => ({
    before: finite(before),
    after: finite(after(route)),
    ...(best && { longest: best.steps, nearest: after(best) }),
  });
}

/** move.lateral, where no route makes progress. */
export function stayOrMoveLaterally(advance: Advance): Ruling {
  const { landings, before, after } = advance;
  return {
    rule: 'move.lateral',
    landings,
    objection(route) {
      if (route.steps === 0) return undefined;
      if (before === Infinity) return 'cut-off';
      if (after(route) !== before) return 'not-lateral';
      if (route.jumps) return 'lateral-jumps';
      return route.displaces ? 'lateral-displaces' : undefined;
    },
    figures: figuresOf(advance),
  };
}
