import { expect, test } from 'vitest';
import { call, dummy, hero, minion, move, reversed, strikes, wave } from './wave.js';

const duel = (stats, rest = {}) =>
  wave(
    reversed({ red: [minion('pike', 'C1', stats)], grey: [dummy('post', 'D1', { health: 9 })], ...rest }),
  ).until();

test('a unit has not attacked until it has a target', () => {
  const houseRules = [{ name: 'one blow', forbid: 'attack', if: 'self.attacked' }];
  expect(strikes(duel({}, { houseRules }))).toEqual(['pike post']);
});

test('an extra attack that has been used does not come back with a second attack step', () => {
  const abilities = [{ name: 'fury', when: 'start-of-turn', effect: 'extra-attack' }];
  expect(strikes(duel({ abilities }, { flow: ['attack', 'attack'] }))).toHaveLength(3);
});

test('the condition of a step that comes again reads what was done in the earlier one', () => {
  const flow = ['attack', { phase: 'attack', if: 'any(minions where it.attacked)' }];
  expect(strikes(duel({}, { flow }))).toHaveLength(2);
});

test('the minions still move after an early hero when one of them has paid with its move', () => {
  const abilities = [{ name: 'dig in', when: 'start-of-turn', effect: 'gain-hp', pay: { move: true } }];
  const table = wave({
    red: [
      hero('scout', 'C1', { move: 1 }),
      minion('sapper', 'C2', { abilities }),
      minion('pike', 'C3', { move: 1 }),
    ],
  }).to('hero-first');
  table.send(call('scout'));
  table.send(move('D1'));
  expect(
    table
      .until()
      .entries('moved')
      .map(({ unit }) => unit),
  ).toEqual(['scout', 'pike']);
});

test('a house rule gives no ability to a landmark that lies face down', () => {
  const table = wave(
    reversed({
      red: [minion('pike', 'B3', { move: 1 })],
      landmarks: [{ id: 'ruin', at: 'C2' }],
      houseRules: [{ name: 'crumbling', for: 'landmarks', when: 'opponent-entering', effect: 'defeat' }],
    }),
  ).until();
  expect(table.figure('pike').at).toBe('C3');
  expect(table.figure('ruin')).toMatchObject({ at: 'C2', faceDown: true });
});
