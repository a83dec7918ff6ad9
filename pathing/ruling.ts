import type { Outcome } from './follow.js';
import type { Landing } from './landings.js';
import type { Figures, Reason } from './refusal.js';

/** What the rules make of one position. Lists and refusals both come from `objection`, so they agree. */
export interface Ruling {
  /** The rule that settled it. */
  readonly rule: string;
  /** Where routes of up to `move` points may end, legal or not, cheapest first. */
  readonly landings: readonly Landing[];
  /** Undefined if routes with this outcome are legal. */
  readonly objection: (route: Outcome) => Reason | undefined;
  readonly figures?: (route: Outcome) => Figures;
}
