import { type Claim, claimFormula } from '../model/claims.js';
import type { Game } from '../model/game.js';
import { must } from '../model/json.js';
import type { RuleSet } from './rule-set.js';

/** Whether a checked formula that has no `self` is true in this position. It reads what an ending reads. */
export function formulaHolds({ id, sentences }: RuleSet, game: Game, formula: string): boolean {
  return must(sentences, `the rule set "${id}" to work out formulas`).number(game, formula) !== 0;
}

/** Whether the claim's formula is true in this position, be it an `always` or a `possible`. */
export function claimHolds(ruleSet: RuleSet, game: Game, claim: Claim): boolean {
  return formulaHolds(ruleSet, game, claimFormula(claim));
}
