import { afterDefence } from '../../guards/battle/damage.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { withUnit } from '../../model/game.js';
import { haltRoute } from '../routes.js';
import { setOff } from '../triggers.js';

export interface Blow {
  readonly amount: number;
  readonly rule: string;
  /** Left out for fatigue. */
  readonly by?: string;
  readonly isTrue?: boolean;
}

/** damage.defeat */
export function removeFromMap(game: Battle, note: BattleNote, unit: Unit): Battle {
  const halted = haltRoute(game, note, unit.id);
  note({ type: 'defeated', rule: 'battle.damage.defeat', unit: unit.id });
  return withUnit(halted, { ...unit, hp: 0, at: null });
}

/** One instance of damage. */
export function hurt(
  game: Battle,
  note: BattleNote,
  target: Unit,
  { amount: dealt, rule, by = target.id, isTrue }: Blow,
): Battle {
  const amount = isTrue ? dealt : afterDefence(target, dealt);
  const about = { rule, unit: target.id, ...(by !== target.id && { by }) };
  const reduced = amount < dealt && { defence: target.defence };
  if (amount === 0) {
    note({ type: 'unharmed', ...about, ...reduced });
    return game;
  }
  const hp = Math.max(0, target.hp - amount);
  note({ type: 'damaged', ...about, amount, hp, ...reduced, ...(isTrue && { true: true }) });
  const cause = { other: by };
  if (hp > 0) return setOff(withUnit(game, { ...target, hp }), 'damaged', [target], cause);
  return removeFromMap(setOff(game, 'defeated', [target], cause), note, target);
}
