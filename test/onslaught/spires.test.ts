import { expect, test } from 'vitest';
import { aim, attack, fire, hero, minion, spire, wave } from './wave.js';

const dummy = (id, at, stats = {}) => minion(id, at, { attack: 0, ...stats });
const idol = (id, at, stats = {}) => hero(id, at, { attack: 0, ...stats });

test('spires.fire: each opposing spire with a target fires once, and nobody retaliates', () => {
  const table = wave({
    red: { units: [minion('a', 'D1', { attack: 2, range: 0 })], spires: [spire('own', 'C1')] },
    grey: { spires: [spire('s', 'E1'), spire('far', 'F1')] },
  }).roll(2);
  expect(table.news()).toEqual([
    's fires at a. [spires.fire]',
    's rolls 2. [spires.roll]',
    'a takes 2 damage from s: 1 left. [spires.roll]',
  ]);
  expect(table.game).toMatchObject({ outcome: 'unfinished', roll: null, strike: null, acting: null });
});

const threeSides = {
  red: { mark: 'I3', units: [idol('a', 'D2')], spires: [spire('own', 'A1')] },
  grey: {
    mark: 'A3',
    units: [minion('x', 'B1')],
    spires: [
      spire('s', 'D1'),
      spire('t', 'E1'),
      spire('u', 'C2'),
      spire('far', 'G1'),
      spire('wall', 'D3', ['range']),
      spire('ruin', 'H1'),
    ],
  },
  others: [
    {
      id: 'blue',
      control: 'player',
      gate: { at: 'I1' },
      mark: 'A3',
      spires: [spire('late', 'E2'), spire('later', 'E3')],
    },
  ],
};

test('spires.fire: opponent by opponent, and every other spire is refused with its reason', () => {
  const table = wave(threeSides).send({ type: 'correct', unit: 'ruin', hp: 0 }, fire('t')).roll(0);
  expect(['t', 'far', 'wall', 'late', 'own', 'x', 'ruin'].map((id) => table.refusal(fire(id)))).toEqual([
    't has fired this turn. [spires.fire]',
    'far has no target. [spires.fire]',
    'wall has no attack. [spires.roll]',
    'late must wait for the spires of an earlier faction. [spires.fire]',
    ...['own', 'x', 'ruin'].map(
      (id) => `${id} is not a standing spire of an opponent of the active faction. [spires.fire]`,
    ),
  ]);
});

test('spires.order: the owner picks, the player for the AI, and targets are worked out afresh', () => {
  const table = wave(threeSides);
  expect(table.asked()).toEqual(['red: Which spire of grey fires next? [spires.order]', 's', 't', 'u']);
  table.send(fire('u')).roll(0).send(fire('t')).roll(0, 1);
  expect(table.asked()).toEqual(['blue: Which spire fires next? [spires.order]', 'late', 'later']);
  table.send(fire('later')).roll(2);
  expect(table.entries('attacked').map(({ unit }) => unit)).toEqual(['u', 't', 's', 'later', 'own']);
});

test('spires.roll: a die for each attack upgrade, and a hex for each range upgrade, over gaps too', () => {
  const table = wave({
    map: '. . . . - . . . .\n . . . . . . . . .\n. . . . . . . . .',
    red: [dummy('a', 'D1', { health: 9 }), dummy('b', 'C1'), dummy('c', 'F2', { health: 9 })],
    grey: {
      control: 'player',
      units: [minion('x', 'G1')],
      spires: [spire('s', 'F1', ['attack', 'range', 'attack', 'fortification'])],
    },
    landmarks: [{ id: 'beast', at: 'E2', revealed: true, health: 1 }],
  });
  expect(table.asked()).toEqual(['grey: What does s strike? [spires.roll]', 'a', 'c']);
  expect(['b', 'x', 'beast', 'red.gate'].map((id) => table.refusal(aim(id)))).toEqual([
    'b is 3 hexes away, and the range is 2. [spires.roll]',
    'x is on the same team. [attack.targets]',
    'beast is not a hero or minion of the faction whose turn it is. [spires.fire]',
    'red’s gate is not a hero or minion of the faction whose turn it is. [spires.fire]',
  ]);
  table.send(aim('a'));
  expect(table.question).toMatchObject({ by: 'table', die: 'standard', weights: [1, 4, 1] });
  expect(table.roll(2, 1).news()).toEqual([
    's fires at a. [spires.fire]',
    's rolls 1, 2. [spires.roll]',
    'a takes 3 damage from s: 6 left. [spires.roll]',
  ]);
});

test('spires.fire: only the active faction is fired at', () => {
  const table = wave({
    red: { mark: 'I3', units: [dummy('a', 'B1')] },
    grey: { mark: 'A3', spires: [spire('s', 'E1')] },
    others: [{ id: 'blue', control: 'player', gate: { at: 'I1' }, mark: 'A3', units: [dummy('b', 'D1')] }],
  });
  expect(table.game.turn.faction).toBe('blue');
  expect(table.entries('attacked')).toHaveLength(1);
});

test('spires.roll: a scenario may give the die other faces, and a seed rolls it', () => {
  const table = wave(
    { spireDie: [5], red: [dummy('a', 'D1')], grey: { spires: [spire('s', 'E1')] } },
    { seed: 3 },
  );
  expect(table.entries('damaged')).toMatchObject([{ unit: 'a', amount: 5, hp: 0, by: 's' }]);
});

/** A spire with one die, whose best roll is 2, among the first so many of these. */
const crowd = [
  dummy('untouchable', 'D1', { talents: ['armored'] }),
  dummy('sturdy', 'E1'),
  idol('lord', 'C2'),
  dummy('weak', 'E2', { hp: 2 }),
  idol('dying', 'D3', { hp: 2 }),
];
const amid = (red, keys = {}, talents = []) =>
  wave({ red, grey: { spires: [spire('s', 'D2', ['attack'], { talents })] }, ...keys }).until(
    ({ question }) => question.unit === 's',
  );

test.each([
  [2, 'sturdy', 'damage-minion', { spireDie: [0, 1] }],
  [3, 'lord', 'damage-hero'],
  [4, 'weak', 'defeat-minion'],
  [5, 'dying', 'defeat-hero'],
  [5, 'weak', 'defeat-minion', { priorities: { spires: ['gate', 'defeat minion', 'hero'] } }],
])('spires.priority: of %i units it takes %s (%s)', (count, target, priority, keys = {}) => {
  const table = amid(crowd.slice(0, count), keys);
  expect(table.entries('attacked')).toMatchObject([{ unit: 's', target }]);
  const losers = crowd.slice(0, count).filter(({ id }) => id !== target);
  expect(table.entries('ranked').at(-1)).toEqual({
    type: 'ranked',
    rule: 'onslaught.spires.priority',
    phase: 'spires',
    unit: 's',
    priority,
    candidates: crowd.slice(0, count).map(({ id }) => id),
    removed: losers.map(({ id }) => ({ id, rule: 'onslaught.spires.priority', reason: 'lower-priority' })),
    kept: [target],
    state: 'round.factionTurn.spiresFire.aiming',
  });
});

test('spires.priority: armour and fortifications count, and the player breaks the tie', () => {
  const table = amid([
    idol('plated', 'D1', { hp: 2, talents: ['armored'] }),
    idol('walled', 'E1', { hp: 2, upgrades: ['fortification'] }),
    dummy('m', 'C2'),
  ]);
  expect(table.asked()).toEqual([
    'red: What does s strike? These are tied for grey. [spires.priority]',
    'plated',
    'walled',
  ]);
  expect(table.refusal(aim('m'))).toBe(
    'Another target comes before m in the AI’s priority list. [spires.priority]',
  );
  expect(table.refusal(aim('nobody'))).toBe('There is no such unit. [table.choices]');
  expect(table.refusal({ ...aim('plated'), hard: true })).toBe(
    'That is not one of the choices. [spires.priority]',
  );
  expect(table.refusal(attack('m'))).toBe('That is not allowed at this moment. [turn.steps]');
});

test('spires.priority: what a list leaves out comes last', () => {
  const table = amid(crowd.slice(0, 3), { priorities: { spires: ['hero'] } });
  expect(table.entries('attacked')).toMatchObject([{ target: 'lord' }]);
  expect(
    amid(crowd.slice(0, 2), { priorities: { spires: ['hero'] } })
      .said('ranked')
      .at(-1),
  ).toBe('s weighs untouchable, sturdy, and is left with untouchable, sturdy: any target. [spires.priority]');
});

test('spires.priority: within a level, air defence prefers a flyer', () => {
  const flyer = dummy('moth', 'D1', { talents: ['flying'] });
  expect(
    amid([flyer, dummy('m', 'E1')], {}, ['air-defence'])
      .said('ranked')
      .at(-1),
  ).toBe(
    's weighs moth, m, rules out m (not flying), and is left with moth: a minion that it can damage. [spires.priority]',
  );
  expect(amid([flyer, idol('h', 'E1')], {}, ['air-defence']).entries('attacked')).toMatchObject([
    { target: 'h' },
  ]);
  expect(amid([flyer, dummy('m', 'E1')], {}, ['flying']).question.events).toHaveLength(2);
});

test.each([
  [
    1,
    ['fortification', 'range'],
    ['s takes a hit of 1 from a, and loses range: 1 upgrade left. [attack.targets]'],
  ],
  [
    9,
    ['range', 'range', 'range'],
    ['s takes a hit of 9 from a, and loses range: 2 upgrades left. [attack.targets]'],
  ],
  [
    1,
    ['range', 'range', 'fortification'],
    ['s takes no damage from a: its fortification holds. [spires.damage]'],
  ],
  [
    2,
    ['range', 'fortification'],
    ['s takes a hit of 2 from a, and loses fortification: 1 upgrade left. [attack.targets]'],
  ],
  [
    1,
    ['range'],
    [
      's takes a hit of 1 from a, and loses range: 0 upgrades left. [attack.targets]',
      's is defeated. [spires.damage]',
    ],
  ],
  [1, [], ['s takes a hit of 1 from a: 0 upgrades left. [attack.targets]', 's is defeated. [spires.damage]']],
])('spires.damage: a hit of %i on %j', (hit, upgrades, lines) => {
  const table = wave({
    red: [minion('a', 'D1', { attack: hit })],
    grey: { spires: [spire('s', 'E1', upgrades)] },
  });
  expect(table.news().slice(1)).toEqual(lines);
  expect(table.figure('s').upgrades).toEqual(lines[0].includes('holds') ? upgrades : upgrades.slice(0, -1));
});

test('spires.fire: an opponent whose volley is over does not fire in the middle of the next', () => {
  const shy = dummy('shy', 'D1', { health: 1, talents: ['camouflage'], group: [dummy('plain')] });
  const spires = [spire('b1', 'C1'), spire('b2', 'C2'), spire('b3', 'D2')];
  const table = wave({
    red: { mark: 'E1', units: [shy] },
    grey: { mark: 'A3', units: [hero('y')], spires: [spire('s', 'F1', ['attack', 'range'])] },
    others: [{ id: 'blue', control: 'player', gate: { at: 'I1' }, mark: 'A3', spires }],
  });
  expect(table.send(fire('b3')).roll(1).question.events).toEqual([fire('b1'), fire('b2')]);
  expect(table.refusal(fire('s'))).toBe('s had no target when its faction fired. [spires.fire]');
});
