import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

/** ash has this ability as its turn starts. */
const using = (drawing, ability, sheets = {}, rest = {}) =>
  fight(
    drawing,
    { ash: { abilities: [{ name: 'it', when: 'start-of-turn', ...ability }] }, ...sheets },
    rest,
  );
const PUSH = { effect: 'push', to: 'opponents' };
const ROOTED = { houseRules: [{ name: 'rooted', forbid: 'being-moved' }] };
const used = (t) => t.entries('ability-used').length;

test.each([
  [{}, [], 'C1'],
  [{ amount: 2 }, [], 'D1'],
  [{ amount: 'adventurers' }, [], 'C1'],
  [{ amount: 'it.hp - 2' }, [], 'E1'],
  [{ amount: { roll: 1 } }, [2], 'D1'],
  [{ dice: 2 }, [2, 1], 'E1'],
  [{ dice: 1 }, [0], 'B1'],
])('effect.shove: a push with %j and the dice %j ends on %s', (how, faces, hex) => {
  const t = using('ash post . . . .', { ...PUSH, ...how }).roll(...faces);
  expect(t.unit('post').at).toBe(hex);
  expect(t.news('displaced')).toEqual(
    hex === 'B1' ? [] : [`displaced ability post by=ash reason=pushed to=${hex}`],
  );
});

test('effect.shove: a pull stops beside its owner', () => {
  const t = using('ash . . post', { effect: 'pull', to: 'opponents', amount: 5 });
  expect(t.news('displaced')).toEqual(['displaced ability post by=ash reason=pulled to=B1']);
});

test('effect.shove: a unit is no source of its own push, and neither is one that has fallen', () => {
  const t = using('post ash . .', { effect: 'push', source: 'units + fallen' });
  expect(t.unit('ash').at).toBe('C1');
  const abilities = [{ when: 'other-defeated', effect: 'push', source: 'fallen + enemies' }];
  expect(
    fight('post2 post ash .', { ash: { abilities }, post: { hp: 1 } })
      .strike('post', 1)
      .unit('ash').at,
  ).toBe('D1');
});

test('effect.shove: a unit that has just fallen pushes from where it stood', () => {
  const abilities = [{ when: 'defeated', ...PUSH }];
  expect(
    fight('post ash .', { post: { hp: 1, abilities } })
      .strike('post', 1)
      .unit('ash').at,
  ).toBe('C1');
});

test('what cannot be moved can still move itself, and nobody moves the fallen', () => {
  expect(used(using('ash post .', PUSH, {}, ROOTED))).toBe(0);
  expect(used(using('ash post .', { effect: 'teleport', to: 'opponents', at: 'C1' }, {}, ROOTED))).toBe(0);
  expect(using('ash post .', { effect: 'teleport', at: 'C1' }, {}, ROOTED).unit('ash').at).toBe('C1');
  const abilities = [{ when: 'defeating', effect: 'teleport', to: 'fallen', at: 'C1' }];
  expect(used(fight('ash post .', { ash: { abilities }, post: { hp: 1 } }).strike('post', 1))).toBe(0);
});

test('effect.teleport: one that is there already stays, and the hexes are measured from the owner', () => {
  expect(used(using('ash . post', { effect: 'teleport', at: 'A1' }))).toBe(0);
  expect(using('ash . . . post', { effect: 'teleport', to: 'opponents' }).news('teleported')).toEqual([
    'teleported ability post from=E1 to=B1',
  ]);
  const abilities = [{ when: 'defeated', effect: 'teleport', to: 'unit("wren")' }];
  const t = fight('. post ash . . wren', { ash: {}, post: { hp: 1, abilities } }).strike('post', 1);
  expect(t.offered()).toEqual(['effect.place A1', 'effect.place B1']);
});

test('effect.teleport: an owner that an earlier effect has moved is measured from where it is now', () => {
  const effects = [
    { effect: 'teleport', at: 'E1' },
    { effect: 'teleport', to: 'opponents' },
  ];
  expect(using('ash post . . .', { effects }).unit('post').at).toBe('D1');
});

test('only those that can be moved are offered to be picked, and with none the ability does not fire', () => {
  const pick = { ...PUSH, pick: true };
  expect(using('post3 post ash post2 . post4 .', pick).offered()).toEqual([
    'effect.pick post2',
    'effect.pick post4',
  ]);
  expect(used(using('ash post', pick))).toBe(0);
});

test.each([
  [{ to: 'enemies', range: 2 }, ['post']],
  [{ to: 'enemies', range: 1 }, []],
  [{ to: 'enemies' }, ['post', 'post2']],
])('range narrows a group that is a formula: %j reaches %j', (whom, ids) => {
  const t = using('ash . post post2', { effect: 'damage', ...whom });
  expect(t.entries('damaged').map(({ unit }) => unit)).toEqual(ids);
});

test('range keeps the fallen, who stand nowhere', () => {
  const abilities = [{ when: 'defeating', effect: 'revive', to: 'fallen', range: 0, amount: 2 }];
  const t = fight('ash post', { ash: { abilities }, post: { hp: 1, statuses: ['maim'] } }).strike('post', 1);
  expect(t.news('deployed').at(-1)).toBe('deployed ability post at=B1 hp=2 reason=revival');
  expect(t.unit('post').statuses).toEqual([]);
  expect(t.passUntil('retreat').entries('turn-started')).toHaveLength(1);
  expect(t.play('fight-on').passUntil('retreat').entries('turn-started')).toHaveLength(3);
});

test('a rule of the table with hexes affects only those who stand there', () => {
  const houseRules = [
    { name: 'fire', when: 'start-of-round', hexes: ['B1'], effect: 'damage', to: 'units + fallen' },
    { name: 'dusk', when: 'end-of-round', effect: 'damage', to: 'units' },
    { name: 'own', for: 'adventurers', when: 'start-of-round', effect: 'damage' },
  ];
  const t = fight('ash post post2', {}, { houseRules }).passUntil('action');
  expect(
    t
      .entries('damaged')
      .map(({ unit }) => unit)
      .sort(),
  ).toEqual(['ash', 'post']);
});
