import { expect, test } from 'vitest';
import { attack, dummy, hero, hpOf, minion, strikes, wave } from './wave.js';

const mend = (when, pay, name = 'mend') => ({ name, when, effect: 'gain-hp', pay });
const given = (table) => table.entries('given-up').map(({ unit, what }) => `${unit} ${what}`);
/** a walks from C3 to the minion on E3, and attacks it. */
const played = (abilities, more = {}, stats = {}) =>
  wave({
    red: [minion('a', 'C3', { move: 1, abilities, ...stats })],
    grey: [minion('g', 'E3')],
    ...more,
  }).until();
const inRedTurn = (table) => table.news(0).join('\n');

test.each([
  ['start-of-turn', 'move', 'C3', []],
  ['before-move', 'move', 'C3', []],
  ['start-of-turn', 'attack', 'D3', []],
  ['before-move', 'attack', 'D3', []],
  ['targeting', 'attack', 'D3', ['a g']],
])('onslaught.price: at %s a unit gives up its %s, and does not make it', (when, what, hex, declared) => {
  const table = played([mend(when, what)]);
  expect(given(table)).toEqual([`a ${what}`]);
  expect(table.figure('a').at).toBe(hex);
  expect(strikes(table).filter((one) => one === 'a g')).toEqual(declared);
  expect(inRedTurn(table)).not.toMatch(/g takes/);
});

test.each([
  ['after-move', 'move'],
  ['targeting', 'move'],
  ['attacking', 'attack'],
  ['end-of-turn', 'attack'],
])('onslaught.price: at %s it is too late to give up its %s', (when, what) => {
  expect(given(played([mend(when, what)]))).toEqual([]);
});

test.each([
  ['before-move', 'move'],
  ['targeting', 'attack'],
  ['start-of-turn', 'retaliation'],
])('onslaught.price: at %s one %s pays for one ability', (when, what) => {
  expect(given(played([mend(when, what), mend(when, what, 'again')]))).toEqual([`a ${what}`]);
});

test.each(['move', 'attack'])('onslaught.price: what may not %s cannot pay with that', (what) => {
  const houseRules = [{ name: 'ban', forbid: what }];
  expect(given(played([mend('start-of-turn', what)], { houseRules }))).toEqual([]);
  expect(played([mend('start-of-turn', { hp: 1 })], { houseRules }).entries('ability-used')).toHaveLength(1);
});

test('onslaught.price: a spire has no move to give', () => {
  const spires = [
    {
      id: 's',
      at: 'B1',
      upgrades: ['attack'],
      abilities: [{ ...mend('start-of-turn', 'move'), to: 'minions' }],
    },
  ];
  expect(given(wave({ red: { units: [dummy('a', 'D1')], spires } }).until())).toEqual([]);
});

test('onslaught.price: a retaliation that is given up is not made, and one that was made cannot be given up', () => {
  const fight = (when) =>
    wave({
      red: [minion('a', 'D3')],
      grey: [minion('g', 'E3', { attack: 2, abilities: [mend(when, 'retaliation')] })],
    });
  const blowsOnA = (table) =>
    table.entries('damaged').filter(({ reason, unit }) => unit === 'a' && reason === 'retaliation');
  expect(blowsOnA(fight('before-retaliating').until())).toEqual([]);
  expect(given(fight('retaliated').until())).toEqual([]);
});

test('onslaught.price: HP must leave 1, and a price of none can always be paid', () => {
  const paid = (hp) =>
    played([mend('start-of-turn', { hp })])
      .entries('damaged')
      .filter(({ reason }) => reason === 'price');
  expect(paid(2)).toEqual([
    expect.objectContaining({ rule: 'onslaught.price', unit: 'a', amount: 2, hp: 1 }),
  ]);
  expect(paid(3)).toEqual([]);
  expect(paid('0 - 1')).toEqual([]);
  const landmarks = [
    {
      id: 'well',
      at: 'B1',
      revealed: true,
      abilities: [{ ...mend('start-of-round', { hp: '0 * 1' }), to: 'minions' }],
    },
  ];
  expect(hpOf(wave({ red: [dummy('a', 'D1')], landmarks }).until(), 'a')).toEqual([4]);
});

test('onslaught.price: a minion that pays with its move does not end the time for heroes to move first', () => {
  const table = wave({
    red: [
      hero('h', 'B1', { move: 1 }),
      minion('a', 'C3', { move: 1, abilities: [mend('start-of-turn', 'move')] }),
      minion('b', 'F1', { move: 1 }),
    ],
  });
  expect(table.game.turn).toMatchObject({ moved: ['a'], minionsWait: true });
  expect(table.asked()).toContain('h');
  table.until(({ game }) => game.turn.moved.includes('b'));
  expect(table.game.turn).not.toHaveProperty('minionsWait');
});

test('evenIfDefeated lets an ability resolve after its owner has fallen', () => {
  const hp = (evenIfDefeated) => {
    const abilities = [{ when: 'damaged', effect: 'damage', to: 'attacker', evenIfDefeated }];
    const table = wave({
      red: [hero('h', 'D3')],
      grey: [minion('g', 'E3', { hp: 1, abilities }), minion('more')],
    });
    return hpOf(table.to('hero-attack').send(attack('h')), 'h')[0];
  };
  expect([hp(true), hp(false)]).toEqual([2, 3]);
});
