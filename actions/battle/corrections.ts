import type { Battle } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { type Correction, unitOf, withUnit } from '../../model/game.js';
import { removeFromMap } from './damage.js';

export function correct(
  game: Battle,
  note: BattleNote,
  { unit: id, hp, at, counter = game.counter }: Correction,
): Battle {
  if (id === undefined) return { ...game, counter };
  const unit = unitOf(game, id);
  if (hp === 0) return removeFromMap(game, note, unit);
  return withUnit(game, { ...unit, hp: hp ?? unit.hp, at: at ?? unit.at });
}
