import { battleAbilities } from '../../guards/battle/in-force.js';
import { abilityActions } from '../abilities.js';

export const { setOff, setOffEntering, statShown, forgetTurn, afterLoss, statEffects } =
  abilityActions(battleAbilities);
