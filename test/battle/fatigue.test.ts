import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const lowers = (when, amount) => ({
  ash: { health: 50, abilities: [{ when, effect: 'lower-counter', amount, may: true }] },
});
const counters = (t) => t.entries('round-started').map(({ counter }) => counter);

test('fatigue.round: the fatigue face follows 5, stays, and reads as 6', () => {
  const abilities = [{ when: 'start-of-round', effect: 'damage', amount: 'round' }];
  const t = fight('ash . post', { post: { health: 50, abilities } }, { counter: 5 }).rounds(2);
  expect(t.news('round-started')).toEqual([
    'round-started round.counter counter=5 fatigue=false round=1',
    'round-started fatigue.round counter=6 fatigue=true round=2',
    'round-started fatigue.round counter=6 fatigue=true round=3',
  ]);
  expect(t.unit('post').hp).toBe(50 - 5 - 6 - 6);
});

test('fatigue.damage: 1, then 2, then 3, through defence, and for adventurers only', () => {
  const t = fight('ash hound . . post', { ash: { defence: 3 } }, { counter: 6 }).rounds(2);
  expect(t.news('tracked', 'damaged')).toEqual([
    'tracked fatigue.damage ash dice=overfatigue track=overfatigue',
    'damaged fatigue.damage ash amount=1 hp=9 true=true',
    'tracked fatigue.damage ash dice=overfatigue track=overfatigue,overfatigue',
    'damaged fatigue.damage ash amount=2 hp=7 true=true',
    'tracked fatigue.damage ash dice=overfatigue track=overfatigue,overfatigue,overfatigue',
    'damaged fatigue.damage ash amount=3 hp=4 true=true',
  ]);
});

test('fatigue.damage: it counts the overfatigue already there, and spares the defeated', () => {
  const sheets = { ash: { hp: 1 }, wren: { track: ['overfatigue', 'light-fatigue', 'combat'] } };
  expect(fight('ash wren . post', sheets, { counter: 6 }).rounds(1).news('damaged', 'turn-started')).toEqual([
    'damaged fatigue.damage ash amount=1 hp=0 true=true',
    'damaged fatigue.damage wren amount=2 hp=8 true=true',
    'turn-started round.adventurers wren',
    'turn-started round.enemies post',
    'damaged fatigue.damage wren amount=3 hp=5 true=true',
    'turn-started round.adventurers wren',
  ]);
});

test('fatigue.damage: a start-of-round ability that lowers the counter averts it', () => {
  const t = fight('ash . post', lowers('start-of-round', 1), { counter: 6 }).skipNews().play('effect.accept');
  expect(t.news('counter-changed', 'damaged')).toEqual([
    'counter-changed fatigue.relief counter=5 fatigue=false from=6',
  ]);
});

test('fatigue.damage: one that raises the counter brings it on, and the counter stops at the face', () => {
  const abilities = [{ when: 'start-of-round', effect: 'raise-counter', amount: 9 }];
  expect(fight('ash . post', { post: { abilities } }).news('counter-changed', 'damaged')).toEqual([
    'counter-changed ability counter=6 fatigue=true from=1',
    'damaged fatigue.damage ash amount=1 hp=9 true=true',
  ]);
});

test('fatigue.damage: what it sets off resolves before the first turn', () => {
  const abilities = [{ when: 'damaged', effect: 'heal' }];
  expect(fight('ash . post', { ash: { abilities } }, { counter: 6 }).news('healed', 'turn-started')).toEqual([
    'healed ability ash amount=1 hp=10',
    'turn-started round.adventurers ash',
  ]);
});

test.each([
  [1, [6, 6, 6, 6, 6]],
  [2, [6, 6, 6, 5, 6]],
  [5, [6, 6, 6, 2, 3]],
  [9, [6, 6, 6, 2, 3]],
])('fatigue.relief: lowered by %i after three fatigue rounds, the counter reads %j', (amount, expected) => {
  const t = fight('ash . post', lowers('end-of-round', amount), { counter: 6 }).rounds(2);
  t.play('end-turn', 'effect.accept');
  expect(t.game.counter).toBe(Math.max(1, 6 - amount));
  expect(counters(t.rounds(2))).toEqual(expected);
});

test.each([
  [2, [1, 2, 3, 3], 10 - 1 - 2],
  [0, [1, 1, 1, 1], 0],
])('option fatigueAfter: %i gives the counters %j', (fatigueAfter, expected, hp) => {
  const t = fight('ash . post', {}, { options: { fatigueAfter } }).rounds(3);
  expect([counters(t), t.unit('ash').hp]).toEqual([expected, hp]);
});
