import { expect, test } from 'vitest';
import {
  accept,
  aim,
  attack,
  decline,
  dummy,
  gifted,
  hero,
  hpOf,
  LANE,
  minion,
  only,
  reversed,
  spire,
  strikes,
  wave,
} from './wave.js';

const pile = (table, id) => table.figure(id).upgrades;
const idle = (id, at, upgrades) => spire(id, at, upgrades);
const endAttacks = only('end-attacks');

test('talent.assault: the bottom upgrade goes first, so the damage meets the next', () => {
  const spires = [idle('s', 'E1', ['range', 'range', 'fortification'])];
  expect(pile(wave({ red: [gifted('a', 'D1', 'assault')], grey: { spires } }), 's')).toEqual(['range']);
  const last = wave({ red: [gifted('a', 'D1', 'assault')], grey: { spires: [idle('s', 'E1', ['range'])] } });
  expect(last.entries('defeated', 'damaged').map(({ type }) => type)).toEqual(['defeated']);
});

test('talent.challenge: a hero within 3 may attack nothing else', () => {
  const position = (at) =>
    wave({ red: [hero('h', 'D1')], grey: [gifted('c', at, 'challenge', { attack: 0 }), dummy('x', 'C1')] });
  expect(strikes(position('E1').send(attack('h')))).toEqual(['h c']);
  expect(position('G1').game.turn.faction).toBe('grey');
  expect(strikes(position('H1').send(attack('h')))).toEqual(['h x']);
});

test('talent.engage: a hero must attack the landmark, and nothing else', () => {
  const landmarks = [{ id: 'den', at: 'E1', revealed: true, health: 5, talents: ['engage'] }];
  const table = wave({ red: [hero('h', 'D1'), hero('g', 'B1')], grey: [dummy('x', 'C1')], landmarks });
  table.to('attack-order');
  expect(table.whyNot(endAttacks)).toMatchObject({ rule: 'onslaught.talent.engage', reason: 'compelled' });
  expect(strikes(table.send(attack('h')))).toEqual(['h den']);
  expect(table.whyNot(endAttacks)).toBeUndefined();
});

test.each([
  [1, 0],
  [2, 2],
])('talent.evasive: an attack of 3 with range %i leaves %i of 3', (range, hp) => {
  const table = wave({
    red: [minion('a', 'D1', { attack: 3, range })],
    grey: [gifted('x', 'E1', 'evasive', { attack: 0 })],
  });
  expect(hpOf(table, 'x')).toEqual([hp]);
});

test('talent.fury-kick: each opposing neighbour is hit once, and only the target retaliates', () => {
  const grey = [minion('x', 'E1'), minion('y', 'C1', { talents: ['armored'] }), dummy('far', 'G1')];
  const table = wave({
    red: [gifted('a', 'D1', 'fury-kick', { attack: 2, health: 9 }), dummy('b', 'D2')],
    grey,
  });
  table.to('target').send(aim('x'));
  expect(hpOf(table, 'x', 'y', 'far', 'b', 'a')).toEqual([1, 2, 3, 3, 8]);
});

test('talent.fury-kick: the minion that steps up for the target is not hit', () => {
  const grey = [dummy('x', 'E1', { health: 1, group: [dummy('y')] })];
  expect(hpOf(wave({ red: [gifted('a', 'D1', 'fury-kick')], grey }), 'x', 'y')).toEqual([0, 3]);
});

test('talent.leech: it heals after the retaliation, and after its own', () => {
  const table = wave({
    red: [gifted('a', 'D1', 'leech', { attack: 2, health: 9, hp: 3 })],
    grey: [minion('x', 'E1', { health: 9 })],
  });
  const course = table.entries('damaged', 'healed').filter(({ unit }) => unit === 'a');
  expect(course.map(({ hp }) => hp)).toEqual([2, 4, 3, 5]);
});

test('ruling: a leech with 1 HP that is dealt 1 in retaliation is defeated before it heals', () => {
  const table = wave({ red: [gifted('a', 'D1', 'leech', { hp: 1 })], grey: [minion('x', 'E1')] });
  expect([table.figure('a').place, table.entries('healed')]).toEqual(['defeated', []]);
});

test.each([
  [7, [], 4],
  [1, [], 1],
  [7, ['armored'], 7],
])('talent.poison: an attack of 1 on %i HP with %j leaves %i', (health, talents, hp) => {
  const table = wave({ red: [gifted('a', 'D1', 'poison')], grey: [dummy('x', 'E1', { health, talents })] });
  expect(hpOf(table, 'x')).toEqual([hp]);
});

test('talent.prepared: 1 less from a unit’s retaliation, but not from a gate’s', () => {
  const table = wave({
    red: [gifted('a', 'D1', 'prepared', { health: 9 }), gifted('b', 'H3', 'prepared')],
    grey: [minion('x', 'E1', { attack: 3 })],
  }).until();
  const answers = table
    .entries('damaged')
    .filter(({ reason, unit }) => reason === 'retaliation' && unit !== 'x');
  expect(answers.map(({ unit, amount }) => `${unit} ${amount}`)).toEqual(['a 2', 'b 1']);
});

test('talent.ram: a player takes any attack upgrade and deals nothing, and the AI takes the topmost', () => {
  const position = {
    red: [gifted('a', 'D1', 'ram', { health: 9 })],
    grey: { spires: [spire('s', 'E1', ['attack', 'range', 'attack', 'fortification'])] },
  };
  const table = wave(position).roll(0, 0).send(accept);
  expect(table.asked().slice(1)).toEqual(['1', '3']);
  expect(pile(table.send({ type: 'effect.option', option: '3' }), 's')).toEqual([
    'attack',
    'range',
    'fortification',
  ]);
  expect(table.entries('damaged', 'unharmed').filter(({ unit }) => unit === 's')).toEqual([]);
  expect(pile(wave(reversed(position)).roll(0, 0), 's')).toEqual(['range', 'attack', 'fortification']);
});

test.each([
  [3, [3, 3]],
  [1, [0, 1]],
])('talent.riposte: against %i HP the AI heals unless it could defeat the attacker', (health, hp) => {
  const table = wave({
    red: [minion('a', 'D1', { attack: 2, health }), dummy('b', 'A1')],
    grey: [gifted('x', 'E1', 'riposte')],
    options: {},
  });
  const first = table.entries('damaged', 'healed').slice(0, 2);
  expect(first.map(({ type, unit, hp }) => [type, unit, hp])).toEqual([
    ['damaged', 'x', 1],
    hp[0] === 0 ? ['damaged', 'a', 0] : ['healed', 'x', 3],
  ]);
  expect(table.news(0).some((line) => line.includes('retaliates'))).toBe(hp[0] === 0);
});

test('talent.slap: it attacks and retaliates with attack 0', () => {
  const table = wave({ red: [gifted('a', 'D1', 'slap', { attack: 0 })], grey: [minion('x', 'E1')] });
  expect(strikes(table)).toEqual(['a x', 'x a']);
  expect(table.entries('unharmed').map(({ reason }) => reason)).toEqual([undefined, 'retaliation']);
});

test('talent.swashbuckler: 1 more for each opposing neighbour, and no upgrade by it', () => {
  const position = (health) => ({
    red: [hero('h', 'D1', { talents: ['swashbuckler'] })],
    grey: [dummy('x', 'E1', { health }), dummy('y', 'C1', { health: 9 })],
  });
  const table = wave(position(3)).send(attack('h'), aim('x'), accept).until();
  expect([hpOf(table, 'x'), pile(table, 'h'), table.figure('h').statuses]).toEqual([[0], [], undefined]);
  expect(table.entries('ability-declined')).toEqual([]);
  const used = (health) =>
    wave(reversed(position(health)))
      .until()
      .entries('status-gained').length;
  expect([1, 3, 4].map(used)).toEqual([0, 1, 0]);
});

test('talent.weak-point: the top two upgrades in place of its attack', () => {
  const position = {
    red: [gifted('a', 'D1', 'weak-point')],
    grey: { spires: [idle('s', 'E1', ['fortification', 'range', 'range'])] },
  };
  const table = wave(position).send(accept);
  expect([pile(table, 's'), strikes(table)]).toEqual([['range'], []]);
  expect(strikes(wave(position).send(decline))).toEqual(['a s']);
});

test('talent.detonate: 2 to all around, and 1 more to spires', () => {
  const grey = {
    units: [gifted('x', 'H3', 'detonate', { attack: 0, health: 1 }), dummy('y', 'H2')],
    spires: [idle('s', 'G2', ['range', 'range', 'range'])],
  };
  const table = wave({ red: [minion('a', 'G3')], grey })
    .send(aim('x'))
    .until();
  expect([hpOf(table, 'a', 'y', 'grey.gate'), pile(table, 's')]).toEqual([[1, 1, 8], ['range']]);
});

test('ruling: a second attack on a defender that has retaliated meets no retaliation, and no more fire', () => {
  const abilities = [{ when: 'after-attack', effect: 'extra-attack', oncePerTurn: true }];
  const table = wave({
    ...LANE,
    red: [minion('a', 'D1', { abilities, health: 9 })],
    grey: { units: [minion('x', 'E1')], spires: [spire('s', 'B1', ['attack', 'range'])] },
    map: '. . . . . . . . .\n . . . . . . . . .',
  }).roll(1);
  expect(
    table
      .news(0)
      .filter((line) => /attacks|fires|retaliates/.test(line))
      .map((line) => line.slice(0, 9)),
  ).toEqual(['s fires a', 'a attacks', 'x retalia', 'a attacks']);
});
