import { expect, test } from 'vitest';
import { dummy, hero, LANE, minion, reversed, spire, strikes, wave } from './wave.js';

const rule = (when, effect, more) => ({ name: 'law', when, effect, ...more });
const granted = (effect, more) => ({ abilities: [rule('start-of-turn', effect, more)] });
const count = (list, item) => list.filter((one) => one === item).length;

test.each([
  ['one attack in each step', {}, 2],
  ['an extra attack once', granted('extra-attack'), 3],
  ['two extra attacks once', granted('extra-attack', { amount: 2 }), 4],
])('table.flow: with the attack step twice, a minion makes %s', (_, powers, blows) => {
  const grey = [dummy('g', 'E3', { health: 9 })];
  const table = wave({ red: [minion('a', 'D3', powers)], grey, flow: ['attack', 'attack'] }).until();
  expect(count(strikes(table), 'a g')).toBe(blows);
});

test('table.flow: an extra attack that was not used is still there when the step comes again', () => {
  const abilities = [rule('start-of-turn', 'extra-attack')];
  const red = [minion('a', 'B1', { move: 1, abilities })];
  const grey = [dummy('g', 'D1', { health: 9 })];
  const table = wave({ ...LANE, red, grey, flow: ['attack', 'movement', 'attack'] }).until();
  expect(count(strikes(table), 'a g')).toBe(2);
});

test('an extra move is a second move, and a gate gets no extra attack', () => {
  const houseRules = [rule('start-of-round', 'extra-attack', { to: 'gates' })];
  const table = wave({ ...LANE, red: [dummy('a', 'B1', { move: 1, ...granted('extra-move') })], houseRules });
  expect(table.until().figure('a').at).toBe('D1');
  expect(table.entries('granted')).toMatchObject([{ unit: 'a', what: 'move' }]);
});

test('a stock status is given by the effect of its name', () => {
  const houseRules = [rule('start-of-round', 'silenced', { to: 'heroes' })];
  expect(
    wave({ red: [hero('h', 'B1', { move: 1 }), dummy('m', 'B2')], houseRules }).figure('h').statuses,
  ).toEqual(['silenced']);
});

test.each([
  [{}, ['attack', 'range']],
  [{ from: 'top' }, ['range', 'attack']],
  [{ which: 'attack', from: 'bottom' }, ['attack', 'range']],
  [{ which: 'range' }, ['attack', 'attack']],
  [{ which: 'fortification' }, ['attack', 'range', 'attack']],
])('remove-upgrade with %j leaves %j', (how, left) => {
  const houseRules = [rule('start-of-round', 'remove-upgrade', { to: 'spires + minions', ...how })];
  const red = { units: [dummy('m', 'B2')], spires: [spire('s', 'E1', ['attack', 'range', 'attack'])] };
  const table = wave({ red, houseRules }).until();
  expect(table.figure('s').upgrades).toEqual(left);
  expect(table.entries('ability-used')).toHaveLength(left.length < 3 ? 1 : 0);
});

test('a unit that defeats itself has defeated nobody', () => {
  const abilities = [
    rule('start-of-turn', 'defeat'),
    rule('defeating', 'damage', { name: 'glory', to: 'opponents', evenIfDefeated: true }),
  ];
  const table = wave({ red: [dummy('a', 'B1', { abilities })], grey: [dummy('g', 'H1')] }).until();
  expect(table.entries('ability-used').map(({ ability }) => ability)).toEqual(['law']);
});

test('a face-down landmark notices neither the start of the wave nor a defeat', () => {
  const abilities = ['arriving', 'other-defeated'].map((when) =>
    rule(when, 'damage', { name: when, to: 'unit("g")' }),
  );
  const hpAfter = (revealed) =>
    wave({
      red: [dummy('a', 'B1', granted('defeat'))],
      grey: [dummy('g', 'H1')],
      landmarks: [{ id: 'idol', at: 'E1', revealed, abilities }],
    })
      .until()
      .figure('g').hp;
  expect([hpAfter(true), hpAfter(false)]).toEqual([1, 3]);
});

test('a hero that may not take an upgrade earns none', () => {
  const upgradesAfter = (houseRules) =>
    wave(
      reversed({
        red: [hero('h', 'D3'), dummy('m', 'B1')],
        grey: [dummy('g', 'E3', { health: 1 })],
        houseRules,
      }),
    )
      .until()
      .figure('h').upgrades.length;
  expect([upgradesAfter([]), upgradesAfter([{ name: 'law', forbid: 'upgrade' }])]).toEqual([1, 0]);
});

test('a unit that may retaliate first does so only against those that the rule names', () => {
  const hpAfter = (id) => {
    const houseRules = [{ name: 'law', allow: 'first-retaliation', if: `other.id = "${id}"` }];
    const table = wave({ red: [minion('a', 'D3', { health: 1 })], grey: [minion('g', 'E3')], houseRules });
    return table.until().figure('g').hp;
  };
  expect([hpAfter('a'), hpAfter('g')]).toEqual([3, 2]);
});
