import { expect, test } from 'vitest';
import { view } from '../../play/choices.js';
import { onslaught } from '../../rulesets/onslaught/index.js';
import { aim, attack, hero, minion, move, only, reversed, wave } from './wave.js';

const explore = (unit, landmark) => ({ type: 'explore', unit, landmark });
const den = { id: 'den', at: 'E1', health: 77, attack: 2, talents: ['toxic'] };
const ruins = {
  red: [minion('a', 'D1'), minion('b', 'B1'), minion('c')],
  landmarks: [den, { id: 'well', at: 'D2' }, { id: 'far', at: 'F1' }],
  options: { roundLimit: 2 },
};

test('explore.landmark: a unit next to it looks, and each landmark is explored once a turn', () => {
  const table = wave(ruins).to('explore');
  expect(table.asked()).toEqual([
    'red: Explore a landmark? [explore.landmark]',
    'den',
    'well',
    '(end-exploration)',
  ]);
  table.send(explore('a', 'den'));
  expect(table.asked()).toEqual([
    'red: Reveal den, or leave it face down? [explore.landmark]',
    'reveal',
    '(leave-hidden)',
  ]);
  table.send(only('leave-hidden'));
  expect(table.game.acting).toBeNull();
  const tries = [
    ['a', 'den'],
    ['a', 'far'],
    ['c', 'well'],
    ['a', 'b'],
    ['a', 'nowhere'],
    ['nobody', 'well'],
  ];
  expect(tries.map((pair) => table.refusal(explore(...pair)))).toEqual([
    'den has been explored this turn. [explore.landmark]',
    'a is not next to far. [explore.landmark]',
    'c is in the stack, where only the top unit can act, and only to leave. [stack.order]',
    'b is not a face-down landmark. [explore.landmark]',
    'There is no such unit. [table.choices]',
    'There is no such unit. [table.choices]',
  ]);
  expect(table.refusal(attack('a'))).toBe('That is not allowed at this moment. [turn.steps]');
  table.send(explore('a', 'well'), only('reveal'));
  expect(table.news()).toEqual([
    'a explores den. [explore.landmark]',
    'den stays face down. [explore.landmark]',
    'a explores well. [explore.landmark]',
    'well is revealed. [explore.landmark]',
  ]);
  expect(Object.keys(table.entries('revealed')[0])).toEqual([
    'type',
    'rule',
    'landmark',
    'talents',
    'state',
    'phase',
  ]);
  table.to('explore').send(explore('a', 'den'));
  expect(table.figure('den').seenBy).toEqual(['red']);
  expect(table.send(only('reveal')).news(2)[1]).toBe(
    'den is revealed, with health 77, attack 2: toxic. [explore.landmark]',
  );
});

test('explore.landmark: only a side that has looked can see the face', () => {
  const table = wave(ruins).to('explore');
  const shows = (value) => /77|toxic/.test(JSON.stringify(value));
  const sees = (side) => {
    const game = view(table.session.getSnapshot(), side);
    return [shows(game), shows(onslaught.scene(game))];
  };
  const seen = () => view(table.session.getSnapshot(), 'grey').scenario;
  expect([sees('red'), sees('grey'), shows(onslaught.scene(table.game))]).toEqual([
    [false, false],
    [false, false],
    false,
  ]);
  expect(seen()).toBe(seen());
  table.send(explore('a', 'den'));
  expect([sees('red'), sees('grey'), shows(table.question)]).toEqual([[true, true], [false, false], false]);
  table.send(only('leave-hidden'));
  expect([sees('red'), sees('grey'), shows(table.entries())]).toEqual([[true, false], [false, false], false]);
  table.send(only('end-exploration')).to('explore').send(explore('a', 'den'), only('reveal'));
  expect(sees('grey')).toEqual([true, true]);
});

test('explore.ai-never: the AI walks past', () => {
  const table = wave(reversed({ red: [minion('a', 'D1')], landmarks: [den] }));
  expect(table.game.outcome).toBe('unfinished');
  expect(table.news()).toEqual([]);
});

test('explore.revealed: face down it is no target and its talents do nothing', () => {
  const table = wave({
    red: [hero('h', 'C1', { move: 1 })],
    grey: [minion('x', 'C2'), minion('y', 'D3'), minion('z', 'B1')].map((unit) => ({ ...unit, attack: 0 })),
    landmarks: [
      den,
      { id: 'stone', at: 'D2', revealed: true },
      { id: 'hut', at: 'B3', revealed: true, health: 1 },
    ],
  });
  table.send(
    { type: 'correct', unit: 'hut', hp: 0 },
    move('D1'),
    only('end-exploration'),
    { type: 'correct', unit: 'z', at: 'C1' },
    attack('h'),
  );
  expect(table.entries('damaged')).toEqual([]);
  expect(['den', 'stone', 'hut'].map((id) => table.refusal(aim(id)))).toEqual([
    'den is face down. [explore.revealed]',
    'stone shows no health. [explore.revealed]',
    'hut is not on the map. [attack.targets]',
  ]);
});

test('explore.revealed: a landmark minion opposes everyone and retaliates, but never attacks', () => {
  const table = wave({
    red: [minion('a', 'D1')],
    grey: [minion('x', 'F1', { attack: 2 })],
    landmarks: [{ id: 'bear', at: 'E1', revealed: true, health: 3, attack: 2 }],
  });
  expect([...table.news(0), ...table.news(1)]).toEqual([
    'a attacks bear. [attack.targets]',
    'bear takes 1 damage from a: 2 left. [attack.targets]',
    'bear retaliates. a takes 2: 1 left. [attack.retaliate]',
    'x attacks bear. [attack.targets]',
    'bear takes 2 damage from x: 0 left. [attack.targets]',
    'bear is defeated. [attack.targets]',
  ]);
});
