import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const fix = (fields) => ({ type: 'correct', ...fields });
const MID_ACTION = 'mid-action table.correction';

test('table.correction: HP, hex and counter change, each alone, and set off no ability', () => {
  const abilities = ['damaged', 'entering', 'defeated'].map((when) => ({
    name: when,
    when,
    effect: 'raise-counter',
  }));
  const t = fight('ash . . orc post', { orc: { abilities } }).skipNews();
  t.send(fix({ unit: 'orc', hp: 2 }), fix({ unit: 'orc', at: 'B1' }), fix({ counter: 6 }));
  expect([t.unit('orc').hp, t.unit('orc').at, t.game.counter, t.ends()]).toEqual([2, 'B1', 6, []]);
  expect(t.send(fix({ unit: 'orc', hp: 0 })).news()).toEqual([
    'corrected table.correction orc hp=2',
    'corrected table.correction orc at=B1',
    'corrected table.correction counter=6',
    'corrected table.correction orc hp=0',
    'defeated damage.defeat orc',
  ]);
});

test('table.correction: a defeated unit comes back with both HP and a hex', () => {
  const t = fight('ash . . post').send(fix({ unit: 'post', hp: 0 }));
  expect(t.why(fix({ unit: 'post', hp: 1 }))).toBe('stays-defeated table.correction post');
  expect(t.why(fix({ unit: 'post', at: 'C1' }))).toBe('stays-defeated table.correction post');
  expect(
    t
      .send(fix({ unit: 'post', hp: 1, at: 'C1' }))
      .play('end-turn')
      .turns(),
  ).toEqual(['ash', 'post']);
});

test.each([
  [{ counter: 1 }, undefined],
  [{ counter: 0 }, 'out-of-bounds table.correction least=1 most=6'],
  [{ counter: 7 }, 'out-of-bounds table.correction least=1 most=6'],
  [{ unit: 'post', hp: 5 }, undefined],
  [{ unit: 'post', hp: 6 }, 'out-of-bounds table.correction least=0 most=5'],
  [{ unit: 'post', hp: -1 }, 'out-of-bounds table.correction least=0 most=5'],
  [{ unit: 'post', hp: 0, at: 'B1' }, 'out-of-bounds table.correction least=1 most=5'],
  [{ unit: 'nobody', hp: 1 }, 'no-such-unit table.correction'],
  [{ unit: 'post', at: 'C1' }, 'no-such-hex table.correction'],
  [{ unit: 'post', at: 'A1' }, 'hex-taken table.correction hex=A1'],
  [{ unit: 'post', at: 'D1' }, undefined],
  [{ unit: 'ash', at: 'B1' }, undefined],
  [{ unit: 'ash', hp: 1 }, undefined],
  [{ unit: 'ash', hp: 0 }, MID_ACTION],
])('table.correction: %j in ash’s turn gives %s', (fields, refusal) => {
  expect(fight('ash . - post').why(fix(fields))).toBe(refusal);
});

test.each([
  ['an engage', {}, 'engage light-weapon'],
  ['a walk', { abilities: [{ when: 'entering', effect: 'heal', may: true }] }, 'move C1 D1'],
])('table.correction: during %s HP may change, but nobody may move or fall', (_, ash, answer) => {
  const t = fight('post ash . . .', { ash }).play(answer);
  expect(t.why(fix({ unit: 'post', hp: 1 }))).toBeUndefined();
  expect(t.why(fix({ unit: 'post', hp: 0 }))).toBe(MID_ACTION);
  expect(t.why(fix({ unit: 'post', at: 'E1' }))).toBe(MID_ACTION);
});

test('table.correction: between turns an adventurer may fall', () => {
  const t = fight('ash wren . post')
    .passUntil('retreat')
    .send(fix({ unit: 'ash', hp: 0 }));
  expect(t.skipNews().play('fight-on').turns()).toEqual(['wren']);
});

test('table.correction: it may not take room on the entrance while an adventurer waits for it', () => {
  const t = fight('e e . wren post', { ash: {}, hound: {}, hawk: {} });
  expect(t.why(fix({ unit: 'post', at: 'A1' }))).toBe(MID_ACTION);
  expect(t.why(fix({ unit: 'post', at: 'C1' }))).toBeUndefined();
});

test('table.correction: it may take room that only a companion waits for', () => {
  const t = fight('e e ash post', { hound: {} });
  expect(t.send(fix({ unit: 'post', at: 'A1' })).offered()).toEqual(['deploy hound B1']);
  expect(t.why(fix({ unit: 'ash', at: 'B1' }))).toBe(MID_ACTION);
});

test('table.correction: a companion that is asked to deploy cannot be placed, but another can', () => {
  const t = fight('. e:ash e:wren . . post', { hound: {}, hawk: {} });
  t.play('move A1', 'end-turn', 'move D1', 'end-turn', 'take-turn hound');
  expect(t.why(fix({ unit: 'hound', at: 'E1' }))).toBe(MID_ACTION);
  expect(t.why(fix({ unit: 'hawk', at: 'E1' }))).toBeUndefined();
});

test('table.correction: an enemy’s tie that it breaks is played on at once', () => {
  const t = fight('ash orc wren')
    .play('end-turn', 'end-turn')
    .send(fix({ unit: 'wren', hp: 3 }));
  expect(t.news('attacked')).toEqual(['attacked enemy.targets orc target=wren']);
});
