import { enterFace } from '../actions/dice.js';
import { diceAreRolled, rollDecision } from '../guards/dice.js';
import { startDecision } from '../guards/legality.js';
import type { AbilityRules } from '../model/ability.js';
import type { Game } from '../model/game.js';
import { bindEffects } from './resolving.js';

/** The guards, actions and decisions that any chart needs: to start, to roll dice, and for `resolving`. */
export function tableParts<G extends Game>(rules: AbilityRules<G>) {
  const { guards, actions, decisions } = bindEffects(rules);
  return {
    guards: { ...guards, diceAreRolled },
    actions: { ...actions, enterFace: enterFace<G> },
    decisions: { ...decisions, start: startDecision, roll: rollDecision },
  };
}
