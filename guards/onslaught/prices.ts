import type { Trigger } from '../../model/ability.js';
import { type Figure, hasHad, type Wave } from '../../model/onslaught/wave.js';
import { isActive, isUnit } from './figures.js';
import { waveAbilities } from './in-force.js';

const { forbids, formulas } = waveAbilities;

const LAST_MOMENT = { move: 'before-move', attack: 'targeting' };

/** Its owner has been called to this move or attack, and can still give it up. */
export function isUnderWay(game: Wave, { owner, ability }: Trigger, what: 'move' | 'attack'): boolean {
  return game.acting === owner && ability.when === LAST_MOMENT[what] && game.spent === undefined;
}

export function hpPrice(game: Wave, trigger: Trigger): number {
  return Math.max(0, formulas.number(game, trigger, trigger.ability.pay?.hp ?? 0));
}

/** onslaught.price */
export function canPay(game: Wave, owner: Figure, trigger: Trigger): boolean {
  const { pay } = trigger.ability;
  if (!pay) return true;
  const stillHas = (what: 'move' | 'attack', tally: 'moved' | 'attacked'): boolean =>
    !forbids(game, owner, what) && (isUnderWay(game, trigger, what) || !hasHad(game, tally, owner));
  const hp = hpPrice(game, trigger);
  return (
    isActive(owner) &&
    (hp === 0 || hp < owner.hp) &&
    (!pay.move || (isUnit(owner) && stillHas('move', 'moved'))) &&
    (!pay.attack || stillHas('attack', 'attacked')) &&
    (!pay.retaliation || !hasHad(game, 'retaliated', owner))
  );
}
