import { expect, test } from 'vitest';
import { createBot } from '../../play/bots.js';
import { story } from '../../play/story.js';
import { onslaught } from '../../rulesets/onslaught/index.js';
import { aim, call, hero, LANE, minion, move, only, reversed, rift, spire, wave } from './wave.js';

const greedy = (table) => createBot('greedy', onslaught)(table.session.getSnapshot());
const dummy = (id, at, stats = {}) => minion(id, at, { attack: 0, ...stats });

test('the scene has every figure, the stacks, and who is acting', () => {
  const table = wave({
    red: [
      hero('h', 'B1', { move: 1, terrain: 'forest', upgrades: ['attack'] }),
      minion('a', undefined, { talents: ['flying'], group: [minion('b')] }),
    ],
    grey: { spires: [spire('s', 'H1', ['attack', 'range'])] },
    landmarks: [
      { id: 'den', at: 'E1', health: 2 },
      { id: 'bear', at: 'E3', revealed: true, health: 2, attack: 1 },
    ],
  });
  expect(onslaught.scene(table.game).active).toBe('red');
  const { pieces, stacks, active } = onslaught.scene(table.send(call('h')).game);
  expect(active).toBe('h');
  expect(stacks).toEqual([
    { side: 'red', at: 'A3', units: ['a'] },
    { side: 'grey', at: 'I3', units: ['reserve'] },
  ]);
  expect(Object.fromEntries(pieces.map((piece) => [piece.id, piece]))).toMatchObject({
    'red.gate': { kind: 'gate', side: 'red', hp: 10 },
    h: { mark: 'I3', stats: { attack: 2, range: 1, move: 1 }, tags: ['forest'] },
    a: { at: null, tags: ['stacked'], rows: [{ name: 'group', items: ['b'] }] },
    b: { tags: ['grouped'] },
    s: { stats: { attack: 1, range: 2 }, rows: [{ name: 'upgrades', items: ['attack', 'range'] }] },
    bear: { side: null, hp: 2, stats: { attack: 1 } },
  });
  expect(pieces.find(({ id }) => id === 'den')).toEqual({
    id: 'den',
    kind: 'landmark',
    side: null,
    at: 'E1',
    tags: ['face-down'],
  });
});

test('the story puts steps under their turn, and end-of-turn effects under no step', () => {
  const table = wave({
    ...LANE,
    red: [minion('a', 'C1', { move: 1, hp: 1, abilities: [{ when: 'end-of-turn', effect: 'heal' }] })],
  });
  const lines = story(onslaught, table.entries()).map(({ depth, text }) => `${depth} ${text}`);
  expect(lines.slice(0, 7)).toEqual([
    '0 Round 1 begins.',
    '1 red takes a turn.',
    '2 Movement',
    '3 a moves C1 → D1.',
    '2 a: heal takes effect.',
    '2 a heals 1, to 2.',
    '1 grey takes a turn.',
  ]);
});

test('greedy finishes off what it can, and brings down a gate before all else', () => {
  const units = [dummy('x', 'G3'), dummy('weak', 'G2', { hp: 1 })];
  expect(greedy(wave({ red: [minion('a', 'H3')], grey: { units } }))).toEqual(aim('weak'));
  expect(greedy(wave({ red: [minion('a', 'H3')], grey: { units, gate: { at: 'I3', hp: 1 } } }))).toEqual(
    aim('grey.gate'),
  );
});

test('greedy does not throw a hero away, splash its own side, or jump on a friend', () => {
  expect(
    greedy(wave({ red: [hero('h', 'D1')], grey: [minion('x', 'E1', { health: 9, attack: 3 })] })),
  ).toEqual(only('end-attacks'));
  const splash = wave({
    red: [minion('a', 'D1', { talents: ['splash'] }), dummy('b', 'F1')],
    grey: [dummy('x', 'E1')],
  });
  expect(greedy(splash.to('effect-offer'))).toEqual(only('effect.decline'));
  const landmarks = [rift('near', 'B2'), rift('far', 'E2')];
  const map = '. . . . . . . . .\n - . - - . - - - -';
  const jump = (more) =>
    wave({ ...LANE, map, landmarks, red: [minion('a', 'B1', { move: 1 }), ...more] }).to('route');
  expect(greedy(jump([]))).toEqual(move('B2', 'E2'));
  expect(greedy(jump([hero('h', 'E2')]))).toEqual(move('C1'));
});

test('greedy breaks the AI’s ties in its own favour', () => {
  const grey = [dummy('harmless', 'C1'), minion('fierce', 'E1', { attack: 3 })];
  expect(greedy(wave(reversed({ red: [minion('a', 'D1')], grey })))).toEqual(aim('fierce'));
});
