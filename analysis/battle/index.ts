import type { Battle } from '../../model/battle/battle.js';
import { type LedgerRules, stateFollowsJournal } from '../ledger.js';
import { routesAreWalked } from '../movement/walking.js';
import type { Check } from '../running/judge.js';
import { abilityProperties } from './abilities.js';
import { adventurerProperties } from './adventurers.js';
import { blowProperties } from './blows.js';
import { diceProperties } from './dice.js';
import { endingProperties } from './ending.js';
import { fatigueProperties } from './fatigue.js';
import { fightingProperties } from './fighting.js';
import { firingProperties } from './firing.js';
import { flowProperties } from './flow.js';
import { isOfType } from './journal.js';
import { movingChecks } from './moving.js';
import { orderProperties } from './order.js';
import { restrictionProperties } from './restrictions.js';

const change: LedgerRules<Battle>['change'] = (was, moment) => {
  if (!isOfType(moment, 'damaged', 'hp-gained', 'hp-paid', 'deployed')) return undefined;
  const { entry } = moment;
  if (entry.type === 'deployed') return { at: entry.at, hp: entry.hp ?? was.hp };
  const lost = entry.type === 'hp-gained' ? -entry.amount : entry.amount;
  return { ...was, hp: Math.max(0, was.hp - lost + (entry.type === 'damaged' ? (entry.absorbed ?? 0) : 0)) };
};

export const battleChecks: readonly Check<Battle>[] = [
  ...flowProperties,
  ...orderProperties,
  stateFollowsJournal<Battle>(['battle.damage.defeat', 'move.route'], { change }),
  ...fatigueProperties,
  ...endingProperties,
  ...abilityProperties,
  ...firingProperties,
  ...restrictionProperties,
  ...fightingProperties,
  ...blowProperties,
  ...adventurerProperties,
  ...diceProperties,
  ...movingChecks,
  routesAreWalked,
];
