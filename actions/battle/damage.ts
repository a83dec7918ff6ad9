import { type Blow, bonusHpTaken, workOut } from '../../guards/battle/blow.js';
import type { Hit } from '../../model/ability.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { unitOf, withUnit } from '../../model/game.js';
import { stopWalking } from './moving.js';
import { afterLoss, occur, setOff } from './timings.js';

/** damage.defeat */
export function removeFromMap(game: Battle, note: BattleNote, unit: Unit): Battle {
  const halted = stopWalking(game, note, unit.id);
  note({ type: 'defeated', rule: 'battle.damage.defeat', unit: unit.id });
  return withUnit(halted, { ...unit, ...afterLoss(game, unit, unit.hp, true), hp: 0, at: null });
}

/** Takes a unit off the map, with all that its defeat sets off. */
export function defeat(game: Battle, note: BattleNote, unit: Unit, dealer?: Unit, hit?: Hit): Battle {
  let next = occur(game, note, 'defeated', unit, { other: (dealer ?? unit).id, hit });
  if (dealer && dealer.id !== unit.id) next = occur(next, note, 'defeating', dealer, { other: unit.id, hit });
  next = removeFromMap(next, note, unitOf(next, unit.id));
  return setOff(next, 'other-defeated', next.units, { other: unit.id });
}

export function loseHp(game: Battle, unit: Unit, amount: number): Battle {
  return withUnit(game, { ...unit, ...afterLoss(game, unit, amount, false), hp: unit.hp - amount });
}

/** One instance of damage. */
export function hurt(game: Battle, note: BattleNote, target: Unit, blow: Blow, rule: string): Battle {
  const { hit, defence, sum } = workOut(game, target, blow);
  const { amount, isTrue } = hit;
  const dealer = blow.dealer?.id === target.id ? undefined : blow.dealer;
  const about = {
    rule,
    unit: target.id,
    ...(dealer && { by: dealer.id }),
    ...(defence && { defence }),
    ...(sum && { base: blow.hit.amount, sum, ...(hit.faces && ({ rolled: true } as const)) }),
  };
  if (amount === 0) {
    note({ type: 'unharmed', ...about });
    return game;
  }
  const absorbed = bonusHpTaken(target, hit);
  const hp = Math.max(0, target.hp - amount + absorbed);
  note({
    type: 'damaged',
    ...about,
    amount,
    hp,
    ...(isTrue && { true: true }),
    ...(absorbed && { absorbed }),
  });
  let next = game;
  if (absorbed > 0 && target.kind === 'adventurer')
    next = withUnit(next, { ...target, bonusHp: (target.bonusHp ?? 0) - absorbed });
  if (dealer) next = occur(next, note, 'dealing-damage', dealer, { other: target.id, hit });
  if (hp === 0) return defeat(next, note, unitOf(next, target.id), dealer, hit);
  next = loseHp(next, unitOf(next, target.id), amount - absorbed);
  return occur(next, note, 'damaged', unitOf(next, target.id), { other: (dealer ?? target).id, hit });
}
