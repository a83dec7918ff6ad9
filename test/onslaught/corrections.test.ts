import { expect, test } from 'vitest';
import { attack, call, hero, minion, only, rift, spire, wave } from './wave.js';

const fix = (unit, change) => ({ type: 'correct', unit, ...change });

const position = () =>
  wave({
    red: [
      hero('h', 'B1', { move: 1 }),
      minion('a', 'D1'),
      minion('top', undefined, { group: [minion('under')] }),
    ],
    grey: { units: [minion('x', 'G1')], spires: [spire('s', 'H1', ['attack', 'range', 'fortification'])] },
    landmarks: [
      rift('rift', 'F3'),
      { id: 'den', at: 'G3', health: 2 },
      { id: 'hut', at: 'E3', revealed: true, health: 2 },
    ],
  });

test('table.correction: HP and hexes of units, and HP of gates, spires and landmarks', () => {
  const table = position().send(
    fix('a', { hp: 1 }),
    fix('a', { at: 'D1' }),
    fix('x', { at: 'F3', hp: 2 }),
    fix('grey.gate', { hp: 1 }),
    fix('s', { hp: 2 }),
    fix('hut', { hp: 1 }),
    fix('top', { hp: 2 }),
  );
  expect(['a', 'x', 'grey.gate', 's', 'hut', 'top'].map(table.figure)).toMatchObject([
    { hp: 1, at: 'D1' },
    { hp: 2, at: 'F3' },
    { hp: 1, at: 'I3' },
    { upgrades: ['attack', 'range'] },
    { hp: 1 },
    { hp: 2, at: null, place: 'stack' },
  ]);
});

test('table.correction: HP 0 defeats, the group steps up, and a unit can be put back', () => {
  const table = position();
  table.session.seek(0);
  table.send(fix('top', { hp: 0 }));
  expect(table.said('defeated', 'stepped-up')).toEqual([
    'top is defeated. [table.correction]',
    'under takes the place of top in the group. [stack.groups]',
  ]);
  expect(table.figure('under').place).toBe('stack');
  for (const half of [{ hp: 1 }, { at: 'C1' }])
    expect(table.refusal(fix('top', half))).toBe('top is not on the map. [table.correction]');
  expect(table.send(fix('top', { hp: 1, at: 'C1' })).figure('top')).toMatchObject({
    place: 'map',
    at: 'C1',
    hp: 1,
  });
});

test.each([
  [{ type: 'correct', counter: 2 }, 'A wave has no round counter to correct.'],
  [fix('nobody', { hp: 1 }), 'There is no such unit.'],
  [fix('under', { hp: 1 }), 'under lies under another minion of its group.'],
  [fix('s', { at: 'C1' }), 's is not a hero or a minion, so it never moves.'],
  [fix('a', { at: 'Z9' }), 'That hex is not on the map.'],
  [fix('a', { at: 'G1' }), 'G1 is not free.'],
  [fix('a', { at: 'G3' }), 'G3 is not free.'],
  [fix('a', { at: 'C1', hp: 0 }), 'It must be from 1 to 3.'],
  [fix('a', { hp: 4 }), 'It must be from 0 to 3.'],
  [fix('s', { hp: 4 }), 'It must be from 0 to 3.'],
  [fix('red.gate', { hp: 0 }), 'It must be from 1 to 10.'],
  [fix('den', { hp: 1 }), 'den shows no health.'],
  [fix('rift', { hp: 0 }), 'rift shows no health.'],
])('table.correction: %j is refused', (event, why) => {
  expect(position().refusal(event)).toBe(`${why} [table.correction]`);
});

test('table.correction: nothing is moved or removed in the middle of an action', () => {
  const midAction = 'The action under way could not go on. Finish it first. [table.correction]';
  const moving = position().send(call('h'));
  expect([fix('h', { hp: 0 }), fix('h', { hp: 1 }), fix('a', { hp: 0 })].map(moving.refusal)).toEqual([
    midAction,
    undefined,
    undefined,
  ]);
  const shot = wave({ red: [minion('a', 'D1'), minion('b', 'B1')], grey: { spires: [spire('s', 'E1')] } });
  const offered = wave({ red: [minion('a', 'D1', { talents: ['blink 1'] }), minion('b', 'B1')] });
  for (const table of [shot, offered])
    expect([fix('b', { hp: 0 }), fix('b', { at: 'B2' }), fix('b', { hp: 1 })].map(table.refusal)).toEqual([
      midAction,
      midAction,
      undefined,
    ]);
});

test('table.correction: it cannot leave a hero bound by a minion’s duty, or an order with nothing to order', () => {
  const table = wave({ red: [minion('a', 'D1'), hero('h', 'F1')], grey: [minion('x', 'E1')] }).send(
    only('move-minions'),
  );
  expect(table.whyNot(fix('a', { at: 'B1' }))).toMatchObject({ reason: 'mid-action' });
  expect(table.whyNot(attack('h'))).toBeUndefined();
  const hurt = (id, at) => minion(id, at, { hp: 1, talents: ['healing'] });
  const healing = wave({ red: { control: 'ai', units: [hurt('a', 'B1'), hurt('b', 'D1')] } });
  expect(healing.whyNot(fix('a', { hp: 3 }))).toMatchObject({ reason: 'mid-action' });
});

test('table.correction: upgrades, statuses and stats of heroes and spires', () => {
  const table = wave({
    red: [hero('h', 'B1', { move: 1, range: 2, stats: { rage: 1 } })],
    grey: { units: [minion('x', 'G1')], spires: [spire('s', 'H1')] },
  }).send(
    fix('h', { upgrades: ['range', 'attack'], statuses: ['daring'], stats: { rage: 3 }, hp: 2 }),
    fix('s', { upgrades: ['fortification', 'attack', 'attack'], statuses: ['silenced'] }),
  );
  expect(['h', 's'].map(table.figure)).toMatchObject([
    { upgrades: ['range', 'attack'], statuses: ['daring'], stats: { rage: 3 }, hp: 2 },
    { upgrades: ['fortification', 'attack', 'attack'], statuses: ['silenced'] },
  ]);
  table.send(fix('h', { upgrades: [], statuses: [] }));
  expect(table.figure('h')).not.toHaveProperty('statuses');
  expect(table.said('corrected').slice(1)).toEqual([
    'Correction of s: statuses (silenced) upgrades (fortification, attack, attack). [table.correction]',
    'Correction of h: statuses (none) upgrades (none). [table.correction]',
  ]);
});

test('table.correction: HP may pass Health where an effect could take it there', () => {
  const abilities = [{ when: 'damaged', effect: 'gain-hp' }];
  const table = wave({ red: [hero('h', 'B1', { move: 1, abilities })] });
  expect(table.send(fix('h', { hp: 20 })).figure('h').hp).toBe(20);
});

test.each([
  [{ type: 'correct', reserve: 'wolf', at: 'C1' }, 'A wave has no reserves.'],
  [fix('h', { track: [] }), 'h has no “track”.'],
  [fix('a', { upgrades: ['attack'] }), 'a has no “upgrades”.'],
  [fix('h', { upgrades: Array(3).fill('attack') }), 'The list “upgrades” has room for only 2.'],
  [fix('h', { upgrades: ['range'] }), 'h has no ranged attack, so it takes no range upgrade.'],
  [
    fix('s', { upgrades: ['moat'] }),
    '“upgrades” cannot have “moat”. It can have: attack, range, fortification.',
  ],
  [fix('s', { upgrades: Array(21).fill('attack') }), 'The unit can have only 20 of “attack”.'],
  [fix('s', { upgrades: [] }), 's falls with its last upgrade. To remove it, set its HP to 0.'],
  [fix('s', { upgrades: ['attack', 'range'], hp: 1 }), 'It must be from 2 to 2.'],
  [fix('h', { statuses: ['bane'] }), '“statuses” cannot have “bane”. It can have: silenced, daring.'],
  [fix('h', { stats: { rage: 1 } }), '“stats” cannot have “rage”.'],
  [fix('den', { statuses: ['silenced'] }), 'den is still face down.'],
])('table.correction: %j is refused', (event, why) => {
  expect(position().refusal(event)).toBe(`${why} [table.correction]`);
});

test('table.correction: a spire keeps its upgrades while it fires', () => {
  const shot = wave({ red: [minion('a', 'D1')], grey: { spires: [spire('s', 'E1')] } });
  expect(shot.whyNot(fix('s', { upgrades: ['range'] }))).toMatchObject({ reason: 'mid-action' });
});

test.each([
  ['an option', { effect: 'upgrade', may: true }, { unit: 'h', statuses: ['daring'] }],
  [
    'a recipient',
    { effect: 'gain-hp', to: 'allies where it.hp = 3', pick: true, may: true },
    { unit: 'm', hp: 1 },
  ],
])('a correction is refused if it leaves an effect that waits without %s', (_, deed, change) => {
  const abilities = [{ when: 'start-of-turn', ...deed }];
  const table = wave({ red: [hero('h', 'C1', { abilities }), minion('m', 'E1')] });
  expect(table.whyNot({ type: 'correct', ...change })).toMatchObject({ reason: 'mid-action' });
  expect(table.whyNot({ type: 'correct', unit: 'h', hp: 1 })).toBeUndefined();
});
