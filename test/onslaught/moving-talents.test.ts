import { expect, test } from 'vitest';
import { problemsOf } from '../support/table.js';
import {
  accept,
  decline,
  dummy,
  gifted,
  hero,
  hpOf,
  LANE,
  minion,
  move,
  only,
  reversed,
  rift,
  scenario,
  spire,
  wave,
} from './wave.js';

const runner = (talent, stats = {}, at = 'B1') => gifted('a', at, talent, { attack: 0, move: 3, ...stats });
const places = (table, ...ids) => ids.map((id) => table.figure(id).at);

test('talent.breakneck: it passes through units without moving them, and ends on a free hex', () => {
  const table = wave({ ...LANE, red: [runner('breakneck')], grey: [dummy('x', 'C1'), dummy('y', 'E1')] });
  expect(places(table, 'a', 'x', 'y')).toEqual(['D1', 'C1', 'E1']);
});

test('talent.breakneck: a player’s minion or hero ends only as near as it can', () => {
  for (const unit of [minion, hero]) {
    const table = wave({
      red: [unit('a', 'B3', { move: 2, talents: ['breakneck'] })],
      grey: { spires: [spire('s', 'C3', ['range'])] },
    });
    expect(places(table, 'a')).toEqual(['D3']);
  }
});

test.each([
  [2, ['C1', 'B1'], 0],
  [3, ['B1', 'C1'], 3],
])('talent.crush: with 3 HP against %i', (hp, ends, left) => {
  const table = wave(
    reversed({ ...LANE, red: [runner('crush', { move: 1 })], grey: [dummy('x', 'C1', { hp })] }),
  );
  expect([table.figure('a').at, table.entries('displaced')[0]?.to ?? 'C1', ...hpOf(table, 'x')]).toEqual([
    ...ends,
    left,
  ]);
});

test('talent.glidebomb: in place of its move or after it, and the AI only to hurt an opponent', () => {
  const position = {
    ...LANE,
    red: [runner('glidebomb', { move: 1 }, 'C1'), dummy('b', 'B1')],
    grey: [dummy('x', 'E1')],
  };
  expect(hpOf(wave(position).send(accept), 'a', 'b', 'x')).toEqual([0, 1, 3]);
  expect(hpOf(wave(position).send(decline, accept), 'a', 'b', 'x')).toEqual([0, 3, 1]);
  expect(hpOf(wave(reversed(position)).until(), 'a', 'b', 'x')).toEqual([0, 3, 1]);
});

test('talent.immolate: its HP to the gate and to all beside it, and it is defeated', () => {
  const table = wave({
    red: [runner('immolate', { move: 0, health: 5, hp: 2 }, 'H3'), dummy('b', 'G3')],
  }).until();
  expect(hpOf(table, 'a', 'b', 'grey.gate')).toEqual([0, 1, 8]);
  expect(hpOf(wave({ red: [runner('immolate', { move: 0 }, 'B3')] }), 'a', 'red.gate')).toEqual([3, 10]);
});

test('talent.save: it gives its life to heal an ally by 4, which the AI never does', () => {
  const position = { red: [runner('save', { move: 0 }, 'C1'), dummy('b', 'B1', { health: 9, hp: 1 })] };
  expect(hpOf(wave(position).send(accept), 'a', 'b')).toEqual([0, 5]);
  expect(hpOf(wave(reversed(position)).until(), 'a', 'b')).toEqual([3, 1]);
});

test('talent.source-aura: 1 to opposing units and spires beside it', () => {
  const grey = { units: [dummy('x', 'E1')], spires: [spire('s', 'D2', ['range', 'range'])] };
  const table = wave({ red: [runner('source-aura', { move: 0 }, 'D1'), dummy('b', 'C1')], grey }).send(
    accept,
  );
  expect([hpOf(table, 'x', 'b'), table.figure('s').upgrades]).toEqual([[2, 3], ['range']]);
});

test('talent.stubborn: it uses no rift, and is refused in a group', () => {
  const position = (talents) =>
    wave({ red: [hero('a', 'B1', { move: 2, talents })], landmarks: [rift('r', 'C1'), rift('q', 'G1')] });
  expect(position([]).whyNot(move('C1', 'G1'))).toBeUndefined();
  expect(position(['stubborn']).whyNot(move('C1', 'G1'))).toMatchObject({
    rule: 'onslaught.talent.stubborn',
  });
  expect(problemsOf(scenario({ red: [gifted('a', 'B1', 'stubborn', { group: [minion('b')] })] }))).toEqual([
    expect.stringContaining('group'),
  ]);
});

test('talent.foreboding: whoever explores it reveals it', () => {
  const table = wave({
    red: [dummy('a', 'D1')],
    landmarks: [{ id: 'den', at: 'E1', talents: ['foreboding'] }],
  });
  table.send({ type: 'explore', unit: 'a', landmark: 'den' });
  expect([table.figure('den').faceDown, table.whyNot(only('leave-hidden')) !== undefined]).toEqual([
    false,
    true,
  ]);
});

test('talent.fountain: as each round starts, the units of any faction beside it heal 2', () => {
  const hurt = { health: 9, hp: 1 };
  const landmarks = [{ id: 'well', at: 'E1', revealed: true, talents: ['fountain'] }];
  const table = wave({
    red: [dummy('a', 'D1', hurt), dummy('b', 'B1', hurt)],
    grey: [dummy('x', 'F1', hurt)],
    landmarks,
    options: { roundLimit: 2 },
  });
  expect(hpOf(table.until(), 'a', 'b', 'x')).toEqual([5, 1, 5]);
});

test('step costs: a move is points, and the distance to the mark is the cheapest cost', () => {
  const table = wave(
    reversed({
      map: '. . f . . . . . .',
      gates: LANE.gates,
      stepCosts: { f: 2 },
      red: [dummy('a', 'B1', { move: 3, terrain: 'forest' })],
      grey: [dummy('x', 'H1', { terrain: 'forest' })],
    }),
  );
  expect(table.entries('steered')).toMatchObject([{ before: 8, after: 5 }]);
  expect(places(table, 'a')).toEqual(['D1']);
});

test('talent.crush: of equally good routes the AI takes one that crushes', () => {
  const position = { red: [runner('crush', { move: 1 }, 'D1')], grey: [dummy('x', 'E1', { hp: 2 })] };
  expect(wave(position).question.events.length).toBeGreaterThan(1);
  expect(hpOf(wave(reversed(position)), 'x')).toEqual([0]);
});
