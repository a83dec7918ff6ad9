import { pathingRule, routeRefusal } from '../guards/routes.js';
import { type Refusal, refusal } from '../model/decision.js';
import type { Game } from '../model/game.js';
import type { Hex } from '../pathing/hex.js';
import { distancesToMark, legalMoves, whyNotEnd } from '../pathing/index.js';
import type { Mover, Moves } from '../pathing/mover.js';
import type { RuleSet } from './rule-set.js';

/** Where a unit may move in a position, and why not elsewhere. */
export interface Mobility extends Moves {
  readonly mover: Mover;
  /** To the unit's mark, if it has one. */
  readonly distances?: ReadonlyMap<Hex, number>;
  whyNot(hex: Hex): Refusal | undefined;
}

export function mobility(ruleSet: RuleSet, game: Game, unit: string): Mobility | Refusal {
  if (!ruleSet.mover) return refusal('table.choices', 'no-mover', { rules: ruleSet.id });
  const mover = ruleSet.mover(game, unit) ?? refusal('table.choices', 'not-on-map', { unit });
  if ('reason' in mover) return mover;
  const legal = legalMoves(mover);
  return {
    ...legal,
    rule: pathingRule(game, legal.rule),
    mover,
    ...('mark' in mover && { distances: distancesToMark(mover) }),
    whyNot(hex) {
      const refused = whyNotEnd(mover, hex);
      return refused && routeRefusal(game, refused);
    },
  };
}
