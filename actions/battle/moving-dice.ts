// effect.move-dice

import { findUnit, isOnMap } from '../../guards/battle/units.js';
import type { Effect, EffectSpec } from '../../model/ability.js';
import type { Adventurer, Battle } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { withUnit } from '../../model/game.js';
import { isSpentDie, joinTrack } from './track.js';

/** Each die that could be taken, by its place. Dice in slots differ by what they show. */
function diceToTake(game: Battle, unit: Adventurer, { from, which }: EffectSpec) {
  const dice =
    from === 'slots'
      ? unit.slots.map(({ die, value }) => ({ die, kind: `${die} ${value}` }))
      : (from === 'track' ? unit.track : unit.ready).map((die) => ({ die, kind: die }));
  return dice
    .map((one, index) => ({ ...one, index }))
    .filter(({ die }) => (which === undefined ? isSpentDie(game, die) : die === which));
}

function adventurerOf(game: Battle, id: string | undefined): Adventurer | undefined {
  const unit = findUnit(game, id);
  return unit?.kind === 'adventurer' && isOnMap(unit) ? unit : undefined;
}

export const moveDice: Effect<Battle> = {
  oneByOne: true,
  options(game, { picked, ability }) {
    const unit = adventurerOf(game, picked);
    return unit ? [...new Set(diceToTake(game, unit, ability).map(({ kind }) => kind))] : [];
  },
  apply(game, note: BattleNote, { picked, ability, option, amount, rule }) {
    const unit = adventurerOf(game, picked);
    if (!unit || amount === 0) return game;
    const { from = 'ready', into = 'track' } = ability;
    const taken = diceToTake(game, unit, ability)
      .sort((a, b) => Number(b.kind === option) - Number(a.kind === option))
      .slice(0, amount);
    const dice = taken.map(({ die }) => die);
    const source = from === 'slots' || from === 'track' ? from : 'ready';
    const left = {
      ...unit,
      [source]: unit[source].filter((_, i) => taken.every(({ index }) => index !== i)),
    };
    note({ type: 'dice-taken', reason: into, rule, unit: unit.id, dice, from });
    if (into === 'track') return withUnit(game, joinTrack(left, note, dice, rule));
    const readied = into === 'ready' ? dice.filter((die) => isSpentDie(game, die)) : [];
    return withUnit(game, { ...left, ready: [...left.ready, ...readied].sort() });
  },
};
