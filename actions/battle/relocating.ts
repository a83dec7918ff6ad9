// The effects that move a unit.
import { shoves, teleportHexes } from '../../guards/battle/places.js';
import { findUnit, isFree } from '../../guards/battle/units.js';
import type { Effect } from '../../model/ability.js';
import type { Battle } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { enter, putOn, stopWalking } from './moving.js';

/** effect.shove */
export function shove(sign: 1 | -1): Effect<Battle> {
  return {
    oneByOne: true,
    places: (game, trigger) => [...shoves(game, trigger, sign).keys()],
    apply(game, note: BattleNote, use) {
      const { picked: unit = '', place = '', amount, rule } = use;
      const path = shoves(game, use, sign).get(place)?.slice(0, amount) ?? [];
      const to = path.at(-1);
      if (to === undefined) return game;
      const stopped = stopWalking(game, note, unit);
      note({
        type: 'displaced',
        reason: sign > 0 ? 'pushed' : 'pulled',
        rule,
        unit,
        to,
        by: use.owner || unit,
      });
      return path.reduce((next, hex) => enter(next, note, unit, hex), stopped);
    },
  };
}

export const teleport: Effect<Battle> = {
  oneByOne: true,
  places: teleportHexes,
  apply(game, note: BattleNote, { picked, place: to, rule }) {
    const unit = findUnit(game, picked);
    if (!unit?.at || to === undefined || !isFree(game, to)) return game;
    const stopped = stopWalking(game, note, unit.id);
    note({ type: 'teleported', rule, unit: unit.id, from: unit.at, to });
    return putOn(stopped, note, unit.id, to);
  },
};
