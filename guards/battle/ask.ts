import type { BattleEvent } from '../../model/battle/battle.js';
import type { Question } from '../../model/decision.js';
import type { Values } from '../../model/json.js';

/** The party plays together, and also settles the enemies' ties, so every decision is its own. */
export const PARTY = 'party';

interface Extras extends Values {
  readonly unit?: string;
  readonly pass?: BattleEvent;
  readonly weights?: readonly number[];
}

export function askParty(
  kind: string,
  rule: string,
  events: readonly BattleEvent[],
  extras?: Extras,
): Question<BattleEvent> {
  return { type: 'question', kind, by: PARTY, rule, events, ...extras };
}
