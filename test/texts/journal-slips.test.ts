import { expect, it } from 'vitest';
import { label } from '../../play/catalogue.js';
import { describe } from '../../play/describe.js';
import { battle } from '../../rulesets/battle/index.js';
import { onslaught } from '../../rulesets/onslaught/index.js';
import { BATTLE, HERO, read } from '../rulebook/books.js';

const used = (rule, ability, more = {}) => ({ type: 'ability-used', rule, unit: 'bat', ability, ...more });

it('a skill’s second ability goes by the skill’s name, and a name that ends in a number keeps it', () => {
  const said = (item, language = 'en') => describe(item, language, onslaught);
  expect(said(used('onslaught.talent.leech', 'leech 2'))).toBe('bat: leech takes effect.');
  expect(said(used('onslaught.talent.leech', 'leech 2'), 'ru')).toMatch(/вампиризм(?! 2)/);
  expect(said(used('onslaught.house.skill.drum', 'drum 3'))).toBe('bat: drum takes effect.');
  expect(said(used('onslaught.ability', 'plan 2'))).toBe('bat: plan 2 takes effect.');
  expect(said(used('onslaught.house.plan 2', 'plan 2'))).toBe('bat: plan 2 takes effect.');
  const offer = { ...used('onslaught.effects.order', 'save 2'), type: 'question', kind: 'effect-offer' };
  expect(said(offer)).toBe('Does bat use save?');
});

it('a unit takes no damage from itself', () => {
  const hurt = { type: 'damaged', rule: 'onslaught.ability', unit: 'guide', amount: 1, hp: 3 };
  expect(['guide', 'ox'].map((by) => describe({ ...hurt, by }, 'en', onslaught))).toEqual([
    'guide takes 1 damage: 3 left.',
    'guide takes 1 damage from ox: 3 left.',
  ]);
});

it('an ability of a unit’s own is told with its text', () => {
  expect(describe(used('battle.ability', 'moult', { text: 'It sheds its skin.' }), 'en', battle)).toBe(
    'bat: moult takes effect. (It sheds its skin.)',
  );
});

it('a die that has the name of a status is not translated', () => {
  const dice = [{ id: 'blind', forms: ['ranged'], faces: [1] }];
  const { ruleSet } = read({ ...BATTLE, dice, adventurers: [{ ...HERO, dice: ['blind'] }] });
  const tracked = { type: 'tracked', rule: 'battle.track.queue', unit: 'ada', dice: ['blind', 'daze'] };
  expect(describe(tracked, 'ru', ruleSet)).toContain('blind, оглушение');
  expect(label(ruleSet, 'word', 'blind', 'ru')).toBe('blind');
  expect(describe(tracked, 'ru', read(BATTLE).ruleSet)).toContain('слепота, оглушение');
});
