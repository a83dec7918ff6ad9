import { expect, test } from 'vitest';
import { aim, attack, hero, minion, move, only, reversed, spire, wave } from './wave.js';

const dummy = (id, at, stats = {}) => minion(id, at, { attack: 0, ...stats });
const idol = (id, at, stats = {}) => hero(id, at, { attack: 0, ...stats });
const take = (option) => [only('effect.accept'), { type: 'effect.option', option }];

test('attack.targets: any opposing unit, spire or gate, or a landmark with health, within range', () => {
  const table = wave({
    red: [minion('a', 'G3', { range: 2, attack: 2 }), dummy('ally', 'F3')],
    grey: { units: [dummy('x', 'G1'), dummy('far', 'E2')], spires: [spire('s', 'G2', ['range'])] },
    landmarks: [{ id: 'hut', at: 'H2', revealed: true, health: 1 }],
  });
  table.send({ type: 'correct', unit: 'far', at: 'D2' });
  expect(table.asked()).toEqual(['red: What does a strike? [attack.targets]', 'grey.gate', 'x', 's', 'hut']);
  expect(table.refusal(aim('far'))).toBe('far is 3 hexes away, and the range is 2. [attack.targets]');
  expect(table.refusal(aim('ally'))).toBe('ally is on the same team. [attack.targets]');
  expect(table.refusal({ ...aim('x'), hard: true })).toBe('That is not one of the choices. [attack.targets]');
  table.send(aim('x'));
  const state = 'round.factionTurn.attack.unitAttack';
  const rule = 'onslaught.attack.targets';
  expect(table.entries('attacked', 'damaged', 'ranked').filter(({ kind }) => !kind)).toEqual([
    { type: 'attacked', rule, unit: 'a', target: 'x', state: `${state}.target`, phase: 'attack' },
    {
      type: 'damaged',
      rule,
      unit: 'x',
      by: 'a',
      amount: 2,
      hp: 1,
      state: `${state}.damage`,
      phase: 'attack',
    },
  ]);
});

test('attack.order: the player picks, for the AI too, and targets are worked out afresh', () => {
  const red = [
    minion('a', 'D1'),
    minion('b', 'F1'),
    minion('c', 'E2', { attack: 2 }),
    dummy('d', 'D2'),
    minion('e', 'B1'),
    minion('f'),
  ];
  const table = wave(reversed({ red, grey: [dummy('x', 'E1')] })).to('attack-order');
  expect(table.asked()).toEqual(['grey: Who of red attacks next? [attack.order]', 'a', 'b', 'c']);
  table.send(attack('b'));
  expect(['b', 'd', 'e', 'f'].map((id) => table.refusal(attack(id)))).toEqual([
    'b has attacked this turn. [attack.targets]',
    'd has no attack. [attack.targets]',
    'e has no target. [attack.targets]',
    'f is in the stack, where only the top unit can act, and only to leave. [stack.order]',
  ]);
  expect(
    table
      .send(attack('c'))
      .entries('attacked')
      .map(({ unit }) => unit),
  ).toEqual(['b', 'c']);
});

test('attack.minions-must: a minion attacks even for nothing, and a player’s hero may decline', () => {
  const red = [hero('h', 'F1'), minion('a', 'D1'), minion('b', 'B1')];
  const table = wave({ red, grey: [dummy('x', 'E1', { talents: ['armored'] })] }).to('attack-order');
  expect(table.asked()).toEqual(['red: Who attacks next? [attack.order]', 'h', 'a']);
  expect(table.refusal(only('end-attacks'))).toBe('a has a target, and must attack. [attack.minions-must]');
  expect(table.refusal(only('reveal'))).toBe(
    'That does not answer the question that is being asked. [attack.order]',
  );
  table.send(attack('a'));
  expect(table.asked()).toEqual(['red: Does a hero attack? [attack.order]', 'h', '(end-attacks)']);
  expect(table.send(only('end-attacks')).news()).toEqual([
    'a attacks x. [attack.targets]',
    'x takes no damage from a, after armour. The sum: 1, less 1 by armored. [attack.targets]',
  ]);
});

/** From the least wanted to the most, for an attack of 1. */
const LADDER = [
  ['any', 'units', dummy('plated', 'E1', { talents: ['armored'] })],
  ['damage-landmark', 'landmarks', { id: 'tower', at: 'F1', revealed: true, health: 2 }],
  ['damage-minion', 'units', dummy('sturdy', 'G1')],
  ['damage-spire', 'spires', spire('tall', 'H1', ['range', 'range'])],
  ['damage-hero', 'units', idol('lord', 'E2')],
  ['defeat-landmark', 'landmarks', { id: 'hut', at: 'F2', revealed: true, health: 1 }],
  ['defeat-minion', 'units', dummy('weak', 'D2', { hp: 1 })],
  ['defeat-spire', 'spires', spire('stump', 'D1', ['range'])],
  ['defeat-hero', 'units', idol('dying', 'C1', { hp: 1 })],
];

function besieged(count, range, keys = {}) {
  const of = (list) => LADDER.slice(0, count).flatMap(([, key, thing]) => (key === list ? thing : []));
  const grey = { units: of('units'), spires: of('spires') };
  const map = '. . . . . . . . . . . .\n . . . . . . . . . . . .\n. . . . . . . . . . . .';
  const red = [minion('a', 'E3', { range })];
  return wave(reversed({ map, gates: ['A3', 'L3'], red, grey, landmarks: of('landmarks'), ...keys }));
}

test.each(LADDER.slice(1).map(([level, , { id }], i) => [level, id, i + 2]))(
  'attack.priority: %s comes before all that follows it',
  (priority, target, count) => {
    const table = besieged(count, 4);
    expect(table.entries('ranked')[0]).toMatchObject({
      rule: 'onslaught.attack.priority',
      unit: 'a',
      priority,
      kept: [target],
    });
    expect(table.entries('attacked')[0]).toMatchObject({ unit: 'a', target });
  },
);

test('attack.priority: a gate comes first, anything is better than nothing, and a scenario can replace the list', () => {
  expect(besieged(9, 7).entries('attacked')[0].target).toBe('grey.gate');
  expect(besieged(1, 4).news()[0]).toBe('a attacks plated. [attack.targets]');
  expect(besieged(9, 7, { priorities: { attacks: ['defeat any', 'gate'] } }).asked()).toEqual([
    'grey: What does a strike? These are tied for red. [attack.priority]',
    ...['weak', 'dying', 'stump', 'hut'],
  ]);
});

test('attack.priority: air defence is no preference for a unit, and a fortified spire is not one that it can defeat', () => {
  const red = [minion('a', 'D2', { talents: ['air-defence'] })];
  const grey = {
    units: [dummy('moth', 'D1', { talents: ['flying'] }), dummy('x', 'E1')],
    spires: [spire('s', 'E2', ['fortification'])],
  };
  expect(wave(reversed({ red, grey })).question.events).toEqual([aim('moth'), aim('x')]);
});

test('attack.ai-hero: it must attack, but only what it can damage', () => {
  const plated = (id, at) => idol(id, at, { talents: ['armored'] });
  const red = [hero('g', 'D1'), hero('h', 'F1'), hero('i', 'B3'), hero('j', 'A1')];
  const grey = [
    dummy('x', 'E1'),
    plated('y', 'C1'),
    plated('z', 'C3'),
    dummy('moth', 'B2', { talents: ['flying'] }),
  ];
  const table = wave(reversed({ red, grey, priorities: { attacks: ['hero'] } })).to('attack-order');
  expect(table.question.events).toEqual([attack('g'), attack('h')]);
  expect(table.refusal(only('end-attacks'))).toBe('g has a target, and must attack. [attack.ai-hero]');
  expect(table.refusal(attack('i'))).toBe(
    'i could damage nothing in its range, so it does not attack. [attack.ai-hero]',
  );
  table.send(attack('g'));
  expect(table.said('ranked', 'attacked').slice(0, 4)).toEqual([
    'g weighs x, y, rules out y (no damage), and is left with x: any target. [attack.priority]',
    'g attacks x. [attack.targets]',
    'h attacks x. [attack.targets]',
    'i does not attack, and rules out moth (flying), z (no damage). [attack.ai-hero]',
  ]);
  expect(table.entries('ranked')[0].removed).toEqual([
    { id: 'y', rule: 'onslaught.attack.ai-hero', reason: 'no-damage' },
  ]);
});

test('attack.ai-hero: one that only has a flyer near is not said to hold back', () => {
  const table = wave(
    reversed({ red: [hero('h', 'D1')], grey: [dummy('moth', 'E1', { talents: ['flying'] })] }),
  );
  expect(table.news()).toEqual([]);
});

test('attack.retaliate: once a turn, within its own range, through armour and at flyers', () => {
  const red = [
    minion('bow', 'C1', { range: 2 }),
    minion('moth', 'D1', { talents: ['flying', 'armored'] }),
    minion('b', 'F1'),
  ];
  const table = wave({ red, grey: [minion('x', 'E1', { health: 9, attack: 2 })] });
  table.to('attack-order').send(attack('bow'), attack('moth'));
  expect(table.news().filter((line) => line.includes('retaliates'))).toEqual([
    'x retaliates. moth takes 2: 1 left. [attack.retaliate]',
  ]);
});

test('attack.retaliate: a spire never does', () => {
  const table = wave({
    red: [minion('a', 'D1')],
    grey: { spires: [spire('s', 'E1', ['attack', 'range'])] },
  }).roll(0);
  expect(table.figure('a').hp).toBe(3);
  expect(table.entries('damaged')).toHaveLength(1);
});

test('attack.gate: it answers every attack at any range, and then strikes those that stood idle', () => {
  const red = [
    minion('a', 'H3'),
    minion('bow', 'F3', { range: 3 }),
    hero('h', 'H2', { talents: ['armored'] }),
    dummy('d', 'G2'),
    dummy('home', 'B3'),
  ];
  const table = wave({ red, grey: { units: [minion('reserve')], spires: [spire('s', 'G1', ['range'])] } });
  table.to('attack-order').send(attack('bow'), aim('grey.gate'), attack('a'), only('end-attacks'));
  expect(table.said('damaged')).toEqual([
    'grey’s gate takes 1 damage from bow: 9 left. [attack.targets]',
    'grey’s gate retaliates. bow takes 1: 2 left. [attack.gate]',
    'grey’s gate takes 1 damage from a: 8 left. [attack.targets]',
    'grey’s gate retaliates. a takes 1: 2 left. [attack.gate]',
    'h stood idle at grey’s gate, and takes 1: 2 left. [attack.gate]',
  ]);
});

test('attack.gate: a unit that the first gate defeats is not struck by a second', () => {
  const table = wave({
    red: { mark: 'I3', units: [dummy('a', 'H2', { hp: 1 })] },
    grey: { mark: 'A3' },
    others: [{ id: 'blue', control: 'ai', gate: { at: 'I1' }, mark: 'A3' }],
  });
  expect(table.news()).toEqual([
    'a stood idle at grey’s gate, and takes 1: 0 left. [attack.gate]',
    'a is defeated. [attack.gate]',
  ]);
});

const hunt = (stats, keys = (spec) => spec) =>
  wave(
    keys({ red: [hero('h', 'D1', { attack: 3, ...stats })], grey: [dummy('x', 'E1'), minion('reserve')] }),
  );

test('hero.level-up: a player may take an upgrade, and range only with range above 1', () => {
  const table = hunt({}).send(attack('h'));
  expect(table.asked()).toEqual([
    'red: Does h use level up? [effects.order]',
    'effect.accept',
    '(effect.decline)',
  ]);
  expect(table.game).toMatchObject({ strike: null, acting: null });
  table.send(only('effect.accept'));
  expect(table.asked()).toEqual([
    'red: Which does h take, for level up? [effects.order]',
    'attack',
    'fortification',
  ]);
  const archer = hunt({ range: 2 }).send(attack('h'), ...take('range'));
  expect(archer.said('upgraded')).toEqual(['h takes an upgrade: range. [hero.level-up]']);
  expect(archer.figure('h').upgrades).toEqual(['range']);
});

test('hero.level-up: an AI hero always takes attack, up to its capacity, and a minion takes nothing', () => {
  expect(hunt({ upgrades: ['fortification'] }, reversed).figure('h').upgrades).toEqual([
    'fortification',
    'attack',
  ]);
  expect(hunt({ upgrades: ['attack', 'attack'] }, reversed).entries('ability-used')).toEqual([]);
  expect(hunt({ kind: 'minion' }).entries('ability-used')).toEqual([]);
});

test('hero.level-up: upgrades add to attack and range', () => {
  const table = wave({
    red: [hero('h', 'B1', { range: 2, upgrades: ['attack', 'range'] })],
    grey: [dummy('x', 'E1')],
  });
  expect(table.send(attack('h')).figure('x').hp).toBe(1);
});

test.each([
  [
    1,
    'x retaliates. h takes 1, and loses fortification: 3 left. [attack.retaliate]',
    ['attack', 'fortification'],
  ],
  [
    4,
    'x retaliates. h takes 4, and loses fortification, fortification: 1 left. [attack.retaliate]',
    ['attack'],
  ],
  [5, 'x retaliates. h takes 5, and loses fortification, fortification: 0 left. [attack.retaliate]', []],
])('hero.level-up: fortifications are lost in place of health, against %i', (hit, line, left) => {
  const red = [hero('h', 'D1', { capacity: 3, upgrades: ['fortification', 'attack', 'fortification'] })];
  const table = wave({ red, grey: { units: [minion('x', 'E1', { attack: hit }), minion('y')] } }).send(
    attack('h'),
  );
  expect(table.news()[2]).toBe(line);
  expect(table.figure('h').upgrades).toEqual(left);
});

test('hero.level-up: retaliation and talents earn it, but the fall of an ally does not', () => {
  const avenger = wave({
    red: [minion('a', 'D1', { health: 1 })],
    grey: [hero('y', 'E1'), minion('reserve')],
  });
  expect(avenger.news().at(-1)).toBe('y takes an upgrade: attack. [hero.level-up]');
  const lancer = wave({
    red: [hero('h', 'C1', { move: 1, talents: ['impale'] })],
    grey: [dummy('x', 'E1', { hp: 1 })],
  });
  expect(lancer.send(move('D1'), ...take('attack')).entries('upgraded')[0].state).toContain('talentsAfter');
  const clumsy = wave({
    red: [hero('h', 'D1', { talents: ['splash'] }), dummy('a', 'F1', { hp: 1 })],
    grey: [dummy('x', 'E1')],
  });
  clumsy.to('hero-attack').send(attack('h'), only('effect.accept'));
  expect([clumsy.figure('a').place, clumsy.question]).toEqual(['defeated', undefined]);
});
