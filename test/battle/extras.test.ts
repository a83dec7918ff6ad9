import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const granting = (effect, more = {}) => ({ abilities: [{ when: 'start-of-turn', effect, ...more }] });
const details = (t, type) => t.entries(type).map(({ reason, unit, amount }) => [reason, unit, amount]);

test.each([
  ['extra-move', 'move'],
  ['extra-attack', 'attack'],
])('turn.extras: %s is journalled, and what is not used is lost as the turn ends', (effect, reason) => {
  const t = fight('ash . . post', { ash: granting(effect, { amount: 2, uses: 1 }) });
  const left = () => [t.unit('ash').extraMoves, t.unit('ash').extraAttacks];
  expect(details(t, 'granted')).toEqual([[reason, 'ash', 2]]);
  expect(left()).toEqual(reason === 'move' ? [2, undefined] : [undefined, 2]);
  t.rounds(1);
  expect(left()).toEqual([undefined, undefined]);
});

test('turn.extras: an enemy engages once more for each that it was granted', () => {
  const t = fight('ash orc', { orc: granting('extra-attack', { amount: 2 }) }).passUntil('retreat');
  expect(t.unit('ash').hp).toBe(7);
});

test('table.limits: an enemy that grants itself an engage with each engage is stopped at the turn limit', () => {
  const orc = { abilities: [{ when: 'after-engage', effect: 'extra-attack' }] };
  const t = fight('ash orc', { ash: { health: 99 }, orc }, { options: { turnLimit: 6 } }).passUntil(
    'retreat',
  );
  expect(t.entries().at(-1)).toMatchObject({ rule: 'table.limits' });
  expect(t.unit('ash').hp).toBeGreaterThan(90);
});

test('effect.move-dice: `which` takes only that kind, and a unit with no dice of its own is passed over', () => {
  const drain = { effect: 'move-dice', from: 'track', into: 'lost', which: 'light-fatigue', amount: 9 };
  const t = fight(
    'ash post',
    { ash: { track: ['overfatigue', 'light-fatigue', 'daze'] } },
    { houseRules: [{ name: 'drain', when: 'start-of-round', to: 'units', ...drain }] },
  );
  expect(t.entries('dice-taken')).toMatchObject([{ unit: 'ash', dice: ['light-fatigue'] }]);
});

test('a change to a stat of the designer’s own is journalled with its old and new value', () => {
  const t = fight('ash post', { ash: { stats: { rage: 2 }, ...granting('raise-stat', { stat: 'rage' }) } });
  expect(t.entries('stat-changed')).toMatchObject([{ unit: 'ash', stat: 'rage', from: 2, amount: 3 }]);
});

test('a unit that displaces another knows it as `other`', () => {
  const abilities = [{ allow: 'displacing' }, { when: 'displacing', effect: 'damage', to: 'other' }];
  const t = fight('ash post .', { ash: { abilities } }).play('move B1');
  expect(t.unit('post')).toMatchObject({ at: 'A1', hp: 4 });
});

test('a unit is not pushed away from itself, when it is in the group `source`', () => {
  const ash = granting('push', { to: 'opponents', source: 'units' });
  expect(fight('ash . post .', { ash }).unit('post').at).toBe('D1');
});

test('one of several tags is enough for `has`', () => {
  const ash = granting('damage', { to: 'opponents where it has "undead"' });
  expect(fight('ash post', { ash, post: { tags: ['large', 'Undead'] } }).unit('post').hp).toBe(4);
});
