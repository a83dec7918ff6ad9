// The effects that move a unit.
import { shoves, teleportHexes } from '../../guards/onslaught/placing.js';
import type { Effect } from '../../model/ability.js';
import { unitOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { hexOf, tallied, type Wave } from '../../model/onslaught/wave.js';
import { haltRoute } from '../routes.js';
import { enter, explainAiMove } from './stepping.js';

export const teleport: Effect<Wave> = {
  places: teleportHexes,
  apply(game, note: WaveNote, { owner, place, rule }) {
    const unit = unitOf(game, owner);
    // Its own life may have been the price.
    if (unit.at === null) return game;
    const to = must(place, 'a hex to teleport to');
    explainAiMove(game, note, unit, rule, to);
    note({ type: 'teleported', rule, unit: owner, from: hexOf(unit), to });
    return enter(tallied(game, 'teleported', owner), unit, to);
  },
};

const shoving = (reason: 'pushed' | 'pulled', sign: 1 | -1): Effect<Wave> => ({
  oneByOne: true,
  places: (game, trigger) => [...shoves(game, trigger, sign).keys()],
  apply(game, note: WaveNote, use) {
    const { picked, place, amount, rule, owner } = use;
    const to = shoves(game, use, sign).get(must(place, 'a hex'))?.slice(0, amount).at(-1);
    if (to === undefined) return game;
    const unit = unitOf(game, must(picked, 'a unit to move'));
    const halted = haltRoute(game, note, unit.id);
    note({ type: 'displaced', rule, reason, unit: unit.id, to, by: owner });
    return enter(halted, unit, to);
  },
});

export const push = shoving('pushed', 1);
export const pull = shoving('pulled', -1);
