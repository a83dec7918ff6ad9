import { expect, test } from 'vitest';
import { mobility } from '../../play/mobility.js';
import { onslaught } from '../../rulesets/onslaught/index.js';
import { headOn, marcher } from './head-on.js';
import { hero, minion, move, only, wave } from './wave.js';

const swaps = (table) => table.entries('displaced').filter(({ reason }) => reason === 'swap');

/** D1 has both E1 and D2 in its way, and each of them has no other way west. */
const FORK = {
  map: '. . . . . . . . .\n . - - . .',
  red: [marcher('a', 'D1', { move: 3 })],
  blue: [marcher('b', 'E1'), marcher('c', 'D2')],
};

test('movement.swap: allies that meet head-on change places, and the other keeps its move', () => {
  expect(wave(headOn()).said('moved', 'displaced')).toEqual([
    'a moves D1 → E1. [movement.swap]',
    'a and b block each other, so they change places: b is now on D1. [movement.swap]',
    'b moves D1 → C1. [move.full]',
  ]);
});

test('movement.swap: it is the whole move, of an AI minion too', () => {
  const table = wave(headOn({ control: 'ai', red: [marcher('a', 'D1', { move: 3 })] }));
  expect(table.news()[0]).toBe('a must change places with an ally: distance 5 → 4. [movement.swap]');
  expect(table.figure('a').at).toBe('E1');
});

test.each([
  ['swap', 'G1', 'B1', 'unfinished'],
  ['stay', 'D1', 'E1', 'stalemate'],
])('option blockedMinions: %s', (blockedMinions, a, b, outcome) => {
  const table = wave(headOn({ options: { blockedMinions, roundLimit: 3 } })).until();
  expect([table.figure('a').at, table.figure('b').at, table.game.outcome]).toEqual([a, b, outcome]);
});

test('movement.swap: two columns pass through each other', () => {
  const red = [marcher('a', 'D1'), marcher('c', 'C1')];
  const blue = [marcher('b', 'E1'), marcher('d', 'F1')];
  const table = wave(headOn({ red, blue, options: { roundLimit: 2 } })).until();
  const columnOf = (ids) => ids.map((id) => table.figure(id).at).sort();
  expect([columnOf(['b', 'd']), columnOf(['a', 'c'])]).toEqual([
    ['B1', 'C1'],
    ['E1', 'G1'],
  ]);
});

test('movement.swap: a group changes places as one', () => {
  const group = [{ id: 'under', health: 1, attack: 0, move: 1 }];
  const table = wave(headOn({ blue: [marcher('b', 'E1', { group })] }));
  expect(swaps(table)).toMatchObject([{ unit: 'b', to: 'D1' }]);
  expect(table.figure('under')).toMatchObject({ place: 'group', at: null });
});

test('movement.swap: both arrivals set off abilities, and then the mover’s after-move', () => {
  const hurt = (when, amount) => ({ name: when, when, effect: 'damage', to: 'self', amount, uses: 1 });
  const red = [marcher('a', 'D1', { health: 9, abilities: [hurt('entering', 1), hurt('after-move', 3)] })];
  const blue = [marcher('b', 'E1', { abilities: [hurt('entering', 2)] })];
  const table = wave(headOn({ red, blue })).until();
  const hits = table
    .entries('damaged')
    .map(({ unit, amount, state }) => [unit, amount, state.split('.').at(-1)]);
  expect(hits.sort()).toEqual([
    ['a', 1, 'changingPlaces'],
    ['a', 3, 'talentsAfter'],
    ['b', 2, 'changingPlaces'],
  ]);
});

test('movement.swap: the player picks among several allies, and may not stay', () => {
  const table = wave(headOn(FORK));
  expect(table.asked()).toEqual(['red: Where does a move? [movement.swap]', 'E1', 'D2']);
  const mustSwap =
    'It and an allied minion block each other, so its move is to change places with that minion. [movement.swap]';
  expect([only('stay'), move('C1')].map(table.refusal)).toEqual([mustSwap, mustSwap]);
  expect(swaps(table.send(move('D2')))[0]).toMatchObject({ unit: 'c', to: 'D1' });
});

test('movement.swap: greedy takes the swap that ends nearer', () => {
  const table = wave(headOn(FORK));
  table.until(() => swaps(table).length > 0, 'greedy');
  expect(swaps(table)[0].unit).toBe('b');
});

test('movement.swap: a correction that clears the way makes it an ordinary move', () => {
  const table = wave(headOn(FORK)).send({ type: 'correct', unit: 'b', at: 'H1' });
  expect(table.send(move('E1', 'F1', 'G1')).said('moved')[0]).toBe('a moves D1 → E1 → F1 → G1. [move.full]');
});

test('movement.swap: a unit’s moves show it out of turn too', () => {
  expect(mobility(onslaught, wave(headOn(FORK)).game, 'b')).toMatchObject({
    rule: 'onslaught.movement.swap',
    mayStay: false,
    moves: [{ to: 'D1', path: ['D1'] }],
  });
});

test.each([
  ['a hero', { blue: [hero('b', 'E1', { move: 1 })] }],
  ['an opponent', { blue: [], grey: { mark: 'A1', units: [marcher('x', 'E1')] } }],
  ['an ally that cannot move', { blue: [marcher('b', 'E1', { move: 0 })] }],
  ['an ally that can displace it', { red: [marcher('a', 'D1', { talents: ['flying'] })] }],
  [
    'an ally that is going the same way',
    { red: [marcher('a', 'D1'), marcher('c', 'C1')], blue: [minion('b', 'E1')] },
  ],
  ['a sideways move to make', { map: FORK.map }],
  [
    'ground that it cannot enter',
    {
      map: '. . . . f . . . .\n . . - - - . .\n- . . . . . .',
      blue: [marcher('b', 'E1', { terrain: 'forest' })],
    },
  ],
  ['an ally at its gate, while it is in the stack', { red: [marcher('a')], blue: [marcher('b', 'B1')] }],
])('movement.swap: there is none with %s', (_, spec) => {
  const table = wave(headOn(spec)).until();
  expect(table.entries('moved', 'stayed').map(({ unit }) => unit)).toContain('a');
  expect(swaps(table)).toEqual([]);
});
