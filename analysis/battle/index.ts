import type { Battle } from '../../model/battle/battle.js';
import { stateFollowsJournal } from '../ledger.js';
import { routesAreWalked } from '../movement/walking.js';
import type { Check } from '../running/judge.js';
import { abilityProperties } from './abilities.js';
import { adventurerProperties } from './adventurers.js';
import { diceProperties } from './dice.js';
import { endingProperties } from './ending.js';
import { fatigueProperties } from './fatigue.js';
import { fightingProperties } from './fighting.js';
import { movingChecks } from './moving.js';
import { orderProperties } from './order.js';

export const battleChecks: readonly Check<Battle>[] = [
  ...orderProperties,
  stateFollowsJournal<Battle>(['battle.damage.defeat', 'move.route']),
  ...fatigueProperties,
  ...endingProperties,
  ...abilityProperties,
  ...fightingProperties,
  ...adventurerProperties,
  ...diceProperties,
  ...movingChecks,
  routesAreWalked,
];
