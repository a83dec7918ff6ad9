import { expect, test } from 'vitest';
import { withUnit } from '../../model/game.js';
import { onslaught } from '../../rulesets/onslaught/index.js';
import { attack, hero, minion, move, only, reversed, spire, wave } from './wave.js';

const dummy = (id, at, stats = {}) => minion(id, at, { attack: 0, ...stats });
const able = (...abilities) => ({ abilities });

test('effects.order: the active player orders effects, and each owner answers its own "may"', () => {
  const sting = able({
    name: 'sting',
    when: 'opponent-entering',
    effect: 'damage',
    to: 'entrant',
    may: true,
  });
  const table = wave({
    red: [hero('h', 'C1', { move: 1, attack: 0 })],
    grey: { control: 'player', units: [dummy('x', 'E1', sting)] },
    landmarks: [{ id: 'nest', at: 'D2', revealed: true, ...sting }],
  });
  table.send(move('D1'));
  expect(table.asked()).toEqual(['red: Which effect resolves first? [effects.order]', 'x', 'nest']);
  table.send(table.question.events[0]);
  expect(table.asked()[0]).toBe('grey: Does x use sting? [effects.order]');
  expect(table.send(only('effect.decline')).news().slice(1)).toEqual([
    'x does not use sting. [effects.order]',
    'h takes 1 damage from nest: 2 left. [ability]',
  ]);
});

test('effects.order: the AI takes its own, and the player picks for it and for a landmark', () => {
  const bolt = (when) =>
    able({ name: 'bolt', when, effect: 'damage', to: 'opponents', pick: true, may: true });
  const table = wave(
    reversed({ red: [dummy('a', 'B1', bolt('start-of-turn'))], grey: [dummy('x', 'E1'), dummy('y', 'G1')] }),
  );
  expect(table.question).toMatchObject({ kind: 'effect-target', by: 'grey', for: 'red' });
  const wild = wave({
    red: [minion('a', 'D1')],
    grey: [dummy('x', 'G1')],
    landmarks: [{ id: 'nest', at: 'E1', revealed: true, health: 3, ...bolt('damaged') }],
  });
  expect(wild.asked()).toEqual(['red: Whom does bolt of nest affect? [effects.order]', 'a', 'x']);
});

test('effects.order: an ability does not fire within its own consequences', () => {
  const thorns = able({ when: 'damaged', effect: 'damage', to: 'attacker' });
  const table = wave({
    red: [minion('a', 'D1', { health: 9, ...thorns })],
    grey: [dummy('x', 'E1', { health: 9, ...thorns })],
  });
  expect(table.entries('damaged').map(({ unit }) => unit)).toEqual(['x', 'a', 'x']);
});

test('ability: a last blow can fell the attacker, and a defeated attacker meets no retaliation', () => {
  const burst = (when) => able({ when, effect: 'damage', to: 'attacker', amount: 3 });
  expect(
    wave({ red: [minion('a', 'D1', { attack: 3 })], grey: [dummy('x', 'E1', burst('defeated'))] }).figure('a')
      .hp,
  ).toBe(0);
  const table = wave({ red: [minion('a', 'D1')], grey: [minion('x', 'E1', burst('damaged'))] });
  expect(table.news().slice(2)).toEqual([
    'a takes 3 damage from x: 0 left. [ability]',
    'a is defeated. [ability]',
  ]);
});

test('ability: one whose owner has fallen meanwhile does not fire', () => {
  const both = able(
    { name: 'burn', when: 'end-of-turn', effect: 'damage', amount: 3 },
    { when: 'end-of-turn', effect: 'damage', to: 'opponents' },
  );
  const table = wave({ red: [dummy('a', 'B1', both)], grey: [dummy('x', 'G1')] });
  expect(table.send(table.question.events[0]).figure('x').hp).toBe(3);
});

test('ability: `targets`, the round as an amount, and once a turn', () => {
  const rend = able({
    when: 'attacking',
    effect: 'damage',
    to: 'targets',
    amount: 'round',
    oncePerTurn: true,
  });
  const table = wave({
    red: [minion('a', 'D1', rend)],
    grey: [dummy('x', 'E1', { health: 9 })],
    options: { roundLimit: 2 },
  });
  expect(table.entries('damaged').map(({ amount }) => amount)).toEqual([1, 1, 1, 2]);
});

test('ability: a spire’s heal passes over those who are well, and its dice are the table’s', () => {
  const spires = [
    spire('s', 'A1', [], able({ when: 'start-of-turn', effect: 'heal', to: 'allies', amount: { roll: 1 } })),
  ];
  const table = wave(reversed({ red: { spires, units: [dummy('a', 'B1'), dummy('b', 'D1', { hp: 1 })] } }));
  expect(table.question).toMatchObject({ by: 'table', kind: 'roll' });
  expect(table.roll(1).said('healed')).toEqual(['b heals 1, to 2. [ability]']);
});

test('ability: code can add an effect and a talent', () => {
  const rules = onslaught.extend({
    effects: {
      rage: {
        apply(game, note, { owner, rule }) {
          note({ type: 'raged', rule, unit: owner });
          const unit = game.units.find(({ id }) => id === owner);
          return withUnit(game, { ...unit, attack: unit.attack + 1 });
        },
      },
    },
    skills: {
      berserk: {
        abilities: () => [
          { name: 'berserk', when: 'start-of-turn', effect: 'rage', rule: 'onslaught.berserk' },
        ],
      },
    },
    rules: { 'onslaught.berserk': { text: 'It gains 1 attack each turn.' } },
    phrases: { en: { raged: '{unit} rages.' } },
  });
  const table = wave(
    { red: [hero('h', 'D1', { talents: ['berserk'] })], grey: [dummy('x', 'E1')] },
    { ruleSets: [rules] },
  );
  expect(table.send(attack('h')).news()).toEqual([
    'h rages. [berserk]',
    'h attacks x. [attack.targets]',
    'x takes 2 damage from h: 1 left. [attack.targets]',
  ]);
});

test('ability: a unit that falls to an answer to its retaliation is no fallen gate', () => {
  const thorns = able({ when: 'damaged', effect: 'damage', to: 'attacker', amount: 2 });
  const table = wave({ red: [minion('a', 'D1', thorns)], grey: [minion('x', 'E1')] });
  expect([table.figure('x').hp, table.game.outcome]).toEqual([0, 'unfinished']);
});
