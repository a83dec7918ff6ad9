// Rule sets made by `extend`. The commands load this module with `--rules`.
import { type Battle, battle, onslaught } from 'battlechart';
import type { Ability, Effect, Skill } from 'battlechart/kit';

const drain: Effect<Battle> = {
  applies: (game, trigger) => game.units.some(({ id, hp, health }) => id === trigger.owner && hp < health),
  apply(game, note, use) {
    note({ type: 'drained', rule: 'vampires.drain', unit: use.owner, amount: use.amount });
    const hurt = battle.effect('true-damage').apply(game, note, use);
    return battle.effect('heal').apply(hurt, note, { ...use, recipients: [use.owner] });
  },
};

const vampiric: Skill = {
  takes: 'number',
  abilities: (amount): Ability[] => [
    { name: 'vampiric', when: 'after-engage', effect: 'drain', to: 'targets', amount: Number(amount) },
  ],
};

export const vampires = battle.extend({
  effects: { drain },
  skills: { vampiric },
  rules: { 'vampires.drain': { text: 'A hurt vampire heals as much as it drains.' } },
  phrases: { en: { drained: '{unit} drinks {amount#drop,drops}.' } },
});

export const trolls = onslaught.extend({
  effects: { regrow: onslaught.effect('heal') },
  skills: { trollish: { abilities: () => [{ name: 'trollish', when: 'start-of-turn', effect: 'regrow' }] } },
});
