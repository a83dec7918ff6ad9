import { expect, test } from 'vitest';
import { accept, aim, dummy, gifted, hpOf, minion, reversed, spire, strikes, wave } from './wave.js';

const tower = (talent, upgrades = ['attack'], at = 'E1') => spire('s', at, upgrades, { talents: [talent] });
const under = (talent, red, upgrades = undefined) =>
  wave({ red, grey: { spires: [tower(talent, upgrades)] } });

test('talent.battle-hardened: 2 less from a shot', () => {
  const red = [gifted('a', 'D1', 'battle-hardened', { attack: 0 })];
  expect(
    hpOf(wave({ red, grey: { spires: [spire('s', 'E1', ['attack', 'attack'])] } }).roll(2, 1), 'a'),
  ).toEqual([2]);
});

test('talent.degradation: the bottom two upgrades go after the shot', () => {
  const table = under('degradation', [dummy('a', 'D1')], ['range', 'attack', 'fortification']).roll(1);
  expect([hpOf(table, 'a'), table.figure('s').upgrades]).toEqual([[2], ['range']]);
});

test('talent.multi-target: one roll hits each of the active faction’s units in range', () => {
  const table = under('multi-target', [
    dummy('a', 'D1'),
    dummy('b', 'F1', { talents: ['armored'] }),
    dummy('c', 'B1'),
  ]);
  table.to('roll').roll(2);
  expect(hpOf(table, 'a', 'b', 'c')).toEqual([1, 2, 3]);
});

test('talent.repeater: it fires again once, and only if its target survives', () => {
  expect(
    strikes(
      under('repeater', [dummy('a', 'D1')])
        .roll(1, 1)
        .until(),
    ),
  ).toEqual(['s a', 's a']);
  const table = under('repeater', [dummy('a', 'D1', { hp: 1 }), dummy('b', 'F1')]);
  expect(strikes(table.to('roll').roll(1).until())).toEqual(['s a']);
});

test.each([
  [0, ['s a']],
  [1, ['s a', 'a s']],
  [2, ['s a']],
])('talent.silencer: after a roll of %i the strikes are %j', (face, expected) => {
  const table = under('silencer', [minion('a', 'D1')]).roll(face);
  expect([strikes(table), table.figure('a').statuses]).toEqual([expected, undefined]);
});

test('ruling: a silenced unit that is attacked retaliates', () => {
  const table = wave(
    reversed({ red: [minion('a', 'D1')], grey: [minion('x', 'E1', { statuses: ['silenced'] })] }),
  );
  expect([strikes(table), hpOf(table, 'a', 'x')]).toEqual([['a x'], [2, 2]]);
});

test('ruling: a splash spire that rolls 0 still deals 1 to the target’s neighbours', () => {
  const table = under('splash', [dummy('a', 'D1'), dummy('b', 'C1')]).roll(0);
  expect(hpOf(table, 'a', 'b')).toEqual([3, 2]);
});

const razing = (spires) => ({
  red: { units: [dummy('a', 'A1')], spires: [tower('raze', ['attack', 'range', 'range'], 'G2')] },
  grey: { units: [dummy('x', 'F2')], spires },
});

test('ruling: a raze spire that rolls 0 at a gate loses an upgrade, gets no answer, and fires in the next turn', () => {
  const table = wave(razing([])).send(accept).roll(0);
  expect([hpOf(table, 'grey.gate'), table.figure('s').upgrades]).toEqual([[10], ['attack', 'range']]);
  expect([table.entries('damaged'), strikes(table)]).toEqual([[], ['s x']]);
});

test('talent.raze: the AI takes a gate first, and then the spire with the fewest upgrades', () => {
  const spires = [spire('big', 'G1', ['range', 'range', 'range']), spire('small', 'F1', ['range', 'range'])];
  const struck = (position) => wave(reversed(position)).roll(1).entries('damaged')[0].unit;
  expect(struck(razing(spires))).toBe('grey.gate');
  const far = { ...razing(spires), gates: ['I3', 'A3'] };
  expect([struck(far), wave(reversed(far)).roll(1).figure('s').upgrades.length]).toEqual(['small', 3]);
});

test('a gate that falls to an effect ends the wave at once, and the dealer’s team wins', () => {
  const position = razing([]);
  const table = wave({ ...position, grey: { ...position.grey, gate: { at: 'I3', hp: 2 } } })
    .send(accept)
    .roll(2);
  expect(table.entries().slice(-2)).toMatchObject([
    { type: 'damaged', hp: 0 },
    { outcome: 'gate-fallen', gate: 'grey.gate', winner: 'red' },
  ]);
  expect(['red', 'grey'].map((side) => table.session.ruleSet.verdict(table.game, side))).toEqual([
    'won',
    'lost',
  ]);
});

test('the AI’s list asks what a shot would really deal', () => {
  const red = [dummy('a', 'D1', { hp: 1, talents: ['battle-hardened'] }), dummy('b', 'F1', { health: 9 })];
  expect(strikes(wave({ red, grey: { spires: [spire('s', 'E1')] } }))).toEqual(['s b']);
  expect(
    wave(reversed({ red, grey: { spires: [spire('s', 'E1')] } }))
      .to('target')
      .whyNot(aim('a')),
  ).toBeUndefined();
});
