import { recipientsOf } from '../../guards/effects.js';
import {
  abilityQuestions,
  teleportHexes,
  upgradesOpenTo,
  whyAiForgoes,
} from '../../guards/onslaught/abilities.js';
import type { AbilityRules, Effect, Kit } from '../../model/ability.js';
import { unitOf, withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { UPGRADES } from '../../model/onslaught/scenario.js';
import { hexOf, tallied, type Wave } from '../../model/onslaught/wave.js';
import { heal, toEach } from '../units.js';
import { eventful, hurt } from './damage.js';
import { enter, explainAiMove } from './stepping.js';

const teleport: Effect<Wave> = {
  places: teleportHexes,
  apply(game, note: WaveNote, { owner, place, rule }) {
    const unit = unitOf(game, owner);
    const to = must(place, 'a hex to teleport to');
    explainAiMove(game, note, unit, rule, to);
    note({ type: 'teleported', rule, unit: owner, from: hexOf(unit), to });
    return enter(tallied(game, 'teleported', owner), unit, to);
  },
};

const upgrade: Effect<Wave> = {
  options: upgradesOpenTo,
  apply(game, note: WaveNote, { owner, option, rule }) {
    const hero = unitOf(game, owner);
    note({ type: 'upgraded', rule, unit: owner, upgrade: must(option, 'an upgrade') });
    return withUnit(game, {
      ...hero,
      upgrades: [...hero.upgrades, ...UPGRADES.filter((one) => one === option)],
    });
  },
};

export const STOCK_EFFECTS: Kit<Wave>['effects'] = {
  damage: toEach((game: Wave, note: WaveNote, unit, { amount, rule, owner }) =>
    hurt(game, note, unit, { amount, rule, by: owner }),
  ),
  heal: {
    ...toEach<Wave>(heal),
    applies: (game, trigger) =>
      recipientsOf(game, abilityQuestions, trigger)
        .map((id) => unitOf(game, id))
        .some(({ hp, health }) => hp < health),
  },
  teleport,
  upgrade,
};

/** An ability that the AI passes over is dropped from the stack in silence, so its reason is written first. */
export function explainForgone(game: Wave, note: WaveNote): Wave {
  for (const trigger of game.pending) {
    const reason = whyAiForgoes(game, trigger);
    const { name: ability, rule = abilityQuestions.abilityRule } = trigger.ability;
    if (reason) note({ type: 'forgone', rule, reason, unit: trigger.owner, ability });
  }
  return game;
}

export function abilityRules(effects: Kit<Wave>['effects']): AbilityRules<Wave> {
  return {
    ...abilityQuestions,
    effects,
    // Nothing has a price, but dice that an ability rolled count against a stalemate.
    pay: (game, _, { ability }) => (typeof ability.amount === 'object' ? eventful(game) : game),
  };
}
