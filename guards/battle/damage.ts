import type { Hit } from '../../model/ability.js';
import {
  activeUnit,
  asAdventurer,
  type Battle,
  type BattleEvent,
  engageOf,
  type Unit,
} from '../../model/battle/battle.js';
import { COMBAT_DIE } from '../../model/battle/scenario.js';
import type { Decision } from '../../model/decision.js';
import { unitOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import { askParty } from './ask.js';
import { type Blow, workOut } from './blow.js';
import { distinctSlots, numberOn } from './dice.js';

/** The roll of the engage under way, as a blow of this amount. */
export function attackHit(game: Battle, amount: number): Hit {
  const { form, rolled } = engageOf(game);
  const faces = rolled.map((shown) => numberOn(game, shown) ?? shown.face);
  const total = faces.reduce<number>((sum, face) => sum + (typeof face === 'number' ? face : 0), 0);
  return { kind: 'attack', amount, rolled: total, faces, ...(form && { form }) };
}

/** status.hold: all that a companion or an enemy rolls counts as combat dice. */
export function combatTotal(game: Battle): number {
  const { form, rolled } = engageOf(game);
  return rolled.reduce(
    (sum, one) => sum + (!form || one.die.name === COMBAT_DIE.id ? (numberOn(game, one) ?? 0) : 0),
    0,
  );
}

export function targetAwaitsDamage(game: Battle): boolean {
  return engageOf(game).unstruck.length > 0;
}

export function nextStruck(game: Battle): Unit {
  return unitOf(game, must(engageOf(game).unstruck[0], 'a target'));
}

export function nextBlow(game: Battle): Blow {
  const { damage, prevented } = engageOf(game);
  return { hit: attackHit(game, damage), dealer: activeUnit(game), prevented };
}

function hitToCome(game: Battle): Hit {
  return workOut(game, nextStruck(game), nextBlow(game)).hit;
}

/** engage.resolve: a die in an active slot prevents damage, but not true damage. */
export function targetCanPrevent(game: Battle): boolean {
  if (!targetAwaitsDamage(game)) return false;
  const target = nextStruck(game);
  if (target.kind !== 'adventurer' || target.slots.length === 0) return false;
  const { amount, isTrue } = hitToCome(game);
  return amount > 0 && !isTrue;
}

export const preventionDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const { id: unit, slots } = asAdventurer(nextStruck(game));
    const pass = { type: 'take-hit' } as const;
    const events = distinctSlots(slots).map((slot): BattleEvent => ({ type: 'prevent', ...slot }));
    return askParty('prevent', 'battle.engage.resolve', [...events, pass], {
      unit,
      pass,
      amount: hitToCome(game).amount,
    });
  },
};
