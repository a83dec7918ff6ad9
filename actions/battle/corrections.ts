import type { Battle } from '../../model/battle/battle.js';
import { type Correction, unitOf, withUnit } from '../../model/game.js';
import type { Note } from '../../model/journal.js';
import { removeFromMap } from './damage.js';

export function correct(
  game: Battle,
  note: Note,
  { unit: id, hp, at, counter = game.counter }: Correction,
): Battle {
  if (id === undefined) return { ...game, counter };
  const unit = unitOf(game, id);
  if (hp === 0) return removeFromMap(game, note, unit);
  return withUnit(game, { ...unit, hp: hp ?? unit.hp, at: at ?? unit.at });
}
