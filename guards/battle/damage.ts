import {
  activeUnit,
  asAdventurer,
  type Battle,
  type BattleEvent,
  engageOf,
  type Unit,
} from '../../model/battle/battle.js';
import type { Decision } from '../../model/decision.js';
import { unitOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import { askParty } from './ask.js';
import { distinctSlots } from './dice.js';
import { hasStatus } from './units.js';

/** skill.arcane */
export function dealsTrueDamage(unit: Unit): boolean {
  return unit.skills.includes('arcane');
}

/** status.hold */
export function isHalvedByMaim(game: Battle, unit: Unit): boolean {
  return (
    hasStatus(unit, 'maim') && (!dealsTrueDamage(unit) || game.scenario.options.maimedTrueDamage === 'halved')
  );
}

/** damage.defence */
export function afterDefence(target: Unit, amount: number): number {
  return Math.max(0, amount - target.defence);
}

export function targetAwaitsDamage(game: Battle): boolean {
  return engageOf(game).unstruck.length > 0;
}

export function nextStruck(game: Battle): Unit {
  return unitOf(game, must(engageOf(game).unstruck[0], 'a target'));
}

function damageLeft(game: Battle): number {
  const { damage, prevented } = engageOf(game);
  return afterDefence(nextStruck(game), damage - prevented);
}

/** engage.resolve: a die in an active slot prevents damage, but not true damage. */
export function targetCanPrevent(game: Battle): boolean {
  if (!targetAwaitsDamage(game) || dealsTrueDamage(activeUnit(game))) return false;
  const target = nextStruck(game);
  return target.kind === 'adventurer' && target.slots.length > 0 && damageLeft(game) > 0;
}

export const preventionDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const { id: unit, slots } = asAdventurer(nextStruck(game));
    const pass = { type: 'take-hit' } as const;
    const events = distinctSlots(slots).map((slot): BattleEvent => ({ type: 'prevent', ...slot }));
    return askParty('prevent', 'battle.engage.resolve', [...events, pass], {
      unit,
      pass,
      amount: damageLeft(game),
    });
  },
};
