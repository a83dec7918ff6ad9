import { expect, test } from 'vitest';
import { parseScenario } from '../../rulesets/parse.js';
import { load, problemsOf } from '../support/table.js';
import { hero, LANE, minion, rift, scenario, spire } from './wave.js';

const third = (keys = {}) => ({ id: 'blue', control: 'ai', gate: { at: 'A1' }, ...keys });
const able = (ability) => ({ abilities: [{ effect: 'damage', ...ability }] });
const many = (count, from) => Array.from({ length: count }, (_, i) => minion(`m${from + i}`));

test('the least that a scenario needs, and its defaults', () => {
  const { scenario: read } = load(`
    rules: onslaught
    map: . . .
    factions:
      - { id: red, control: player, gate: { at: A1 } }
      - { id: grey, control: AI, gate: { at: c1 }, units: [{ id: m, kind: Minion, health: "2", attack: 0, move: 0, talents: [Armoured, Air Defense, blink2] }] }`);
  expect(read.options).toMatchObject({
    displacement: 'closer',
    displaceMinions: 'flying',
    aiPriority: 'steps',
    aiHeroStops: 'any-target',
    aiMoveOrder: 'free',
    blockedMinions: 'swap',
    listedRoute: 'straightest',
    routePauses: 'for-effects',
    chainLimit: 1000,
    abilityLimit: 1000,
    roundLimit: 100,
  });
  expect(read.factions[1]).toMatchObject({
    gate: { at: 'C1', health: 10 },
    units: [{ health: 2, range: 1, terrain: 'path', talents: ['armored', 'air-defence', 'blink 2'] }],
  });
  expect(load(JSON.stringify(read)).scenario).toEqual(read);
});

test.each([
  [
    'heroes above and below the minions',
    { red: [hero('g'), minion('a'), hero('on-map', 'D1'), minion('b'), hero('h')] },
  ],
  ['a unit on a rift', { red: [minion('a', 'D1')], landmarks: [rift('r', 'D1')] }],
  [
    'a hero that cannot reach the mark',
    { ...LANE, red: { units: [hero('h')], spires: [spire('s', 'D1')] }, grey: [] },
  ],
  [
    'allies with one opposing gate',
    { red: { team: 'pact' }, grey: { mark: 'A1' }, others: [third({ team: 'pact' })] },
  ],
])('%s is valid', (_, spec) => {
  expect(problemsOf(scenario(spec))).toEqual([]);
});

test.each([
  [
    { red: [minion('a'), hero('h'), minion('b')] },
    'factions[0].units[1]: the hero "h" is between minions in the stack',
  ],
  [
    { red: [minion('a', 'D1', { group: [hero('h')] })] },
    'factions[0].units[0].group[0].kind: "h" is a hero, and only minions',
  ],
  [
    { red: [hero('h', 'D1', { group: [minion('a')] })] },
    'factions[0].units[0].kind: "h" is a hero, and only minions',
  ],
  [
    { red: [minion('a', 'D1', { group: [minion('b', 'E1')] })] },
    'factions[0].units[0].group[0].at: unknown key',
  ],
  [
    { red: [minion('a', 'D1', { talents: ['flyng'] })] },
    'talents[0]: "flyng" is not known; did you mean "flying"?',
  ],
  [{ red: [minion('a', 'D1', { talents: ['blink'] })] }, 'talents[0]: blink needs a number'],
  [{ red: [minion('a', 'D1', { talents: ['snare'] })] }, 'talents[0]: only a spire can have snare'],
  [
    { red: { spires: [spire('s', 'D1', [], { talents: ['riftwalk'] })] } },
    'only a landmark can have riftwalk',
  ],
  [
    { red: { mark: 'I3' }, grey: { mark: 'A3' }, others: [third()] },
    'factions[2].mark: this key is missing: "blue" faces 2 opposing gates',
  ],
  [
    { red: { spires: [spire('s', 'D1', [], { talents: ['impale'] })] } },
    'only a minion or hero can have impale',
  ],
  [{ landmarks: [{ id: 'l', at: 'D1', talents: ['healing'] }] }, 'only a minion or hero can have healing'],
  [{ red: { mark: 'Z9' } }, 'factions[0].mark: Z9 is off the map'],
  [{ red: { mark: 'up' } }, 'factions[0].mark: expected a hex name'],
  [{ red: { gate: { at: 'Z9' } } }, 'factions[0].gate.at: Z9 is off the map'],
  [{ red: { gate: { at: 'A3', hp: 11 } } }, 'factions[0].gate.hp: hp 11 is more than the health of 10'],
  [{ red: { gate: undefined } }, 'factions[0].gate: this key is missing'],
  [{ red: { team: 'grey' } }, 'factions: every faction is on one team'],
  [{ red: { id: 'grey' } }, 'factions[1].id: the id "grey" is used twice'],
  [{ red: { control: 'robot' } }, 'factions[0].control: "robot" is not known'],
  [
    { ...LANE, map: '. . . . f . . . .' },
    'factions[1].units[0]: the minion "reserve" has no way from I1 to its mark A1',
  ],
  [{ ...LANE, landmarks: [rift('r', 'D1')] }, 'the minion "reserve" has no way'],
  [
    {
      ...LANE,
      map: '. . . . f . . . .',
      grey: [minion('x', 'G1', { terrain: 'forest', group: [minion('y')] })],
    },
    'group[0]: the minion "y" has no way from G1',
  ],
  [{ ...LANE, map: '. . . . x . . . .' }, 'map: "x" is not a terrain; expected one of: . (path), p (plains)'],
  [{ red: [minion('a', 'A3')] }, 'factions[0].units[0].at: A3 already holds "red.gate"'],
  [
    { red: [minion('a', 'D1')], landmarks: [{ ...rift('r', 'D1'), revealed: false }] },
    'D1 already holds "r"',
  ],
  [{ red: [minion('a', 'D1'), minion('b', 'D1')], landmarks: [rift('r', 'D1')] }, 'D1 already holds "a"'],
  [{ red: { spires: [spire('s', 'D1')] }, landmarks: [rift('r', 'D1')] }, 'D1 already holds "s"'],
  [{ red: [minion('reserve')] }, 'the id "reserve" is used twice'],
  [{ red: [minion('grey.gate')] }, 'factions[0].units[0].id: the id "grey.gate" is used twice'],
  [{ red: [minion('a', 'D1', { hp: 4 })] }, 'hp 4 is more than the health of 3'],
  [{ red: [minion('a', 'D1', { move: 11 })] }, 'is over the limit of 10'],
  [{ red: [minion('a', 'D1', { capacity: 1 })] }, 'only a hero has a capacity'],
  [{ red: [minion('a', 'D1', { upgrades: ['attack'] })] }, 'a minion takes no upgrades'],
  [{ red: [hero('h', 'D1', { capacity: 0, upgrades: ['attack'] })] }, 'more upgrades than its capacity of 0'],
  [{ red: [hero('h', 'D1', { upgrades: ['range'] })] }, 'only a hero whose range is above 1'],
  [
    { red: { spires: [spire('s', 'D1', Array(21).fill('attack'))] } },
    '21 attack upgrades are over the limit of 20 dice',
  ],
  [{ red: many(101, 0), grey: many(100, 101) }, 'factions: 201 units are over the limit of 200'],
  [
    { landmarks: [{ id: 'l', at: 'D1', attack: 1 }] },
    'landmarks[0].attack: a landmark with attack needs health too',
  ],
  [{ landmarks: [{ id: 'l', at: 'D1', hp: 1 }] }, 'landmarks[0].hp: a landmark with hp needs health too'],
  [{ landmarks: [{ id: 'l', at: 'D1', health: 1, hp: 2 }] }, 'hp 2 is more than the health of 1'],
  [
    { landmarks: [{ id: 'l', at: 'D1', ...able({ when: 'start-of-turn' }) }] },
    'a landmark has no such moment',
  ],
  [{ red: [minion('a', 'D1', able({ when: 'damaged', cost: 1 }))] }, 'a wave has nothing to pay a cost with'],
  [
    { red: [minion('a', 'D1', able({ when: 'damaged', to: 'beside-target' }))] },
    '"beside-target" needs the timing attacking',
  ],
  [
    { red: [minion('a', 'D1', able({ when: 'damaged', effect: 'teleport', to: 'allies' }))] },
    'teleport works only on its owner',
  ],
  [{ priorities: { attacks: ['defeat-heroe'] } }, 'did you mean "defeat-hero"?'],
  [{ options: { displacement: 'nearer' } }, 'options.displacement: "nearer" is not known'],
  [{ spireDie: [] }, 'spireDie: expected at least 1'],
])('bad input %#: one problem, with its place and cause', (spec, problem) => {
  expect(problemsOf(scenario(spec))).toEqual([expect.stringContaining(problem)]);
});

test('a wave needs two to four factions', () => {
  const { factions, ...rest } = scenario({ grey: [] });
  expect(problemsOf({ ...rest, factions: factions.slice(1) })).toEqual([
    expect.stringContaining('at least 2'),
  ]);
  expect(problemsOf({ ...rest, factions: Array(5).fill(factions[0]) })).toEqual([
    expect.stringContaining('limit of 4'),
  ]);
});

test('every problem comes at once, and a bad terrain has its line and column', () => {
  const { problems } = parseScenario(`rules: onslaught
map: |
  . . q .
factions:
  - { id: red, control: player, gate: { at: A1 }, units: [{ id: a, kind: minion, health: 0, attack: 1, move: 1 }] }
  - { id: grey, control: ai, gate: { at: A1 } }`);
  expect(problems.map(({ line, path }) => `${line} ${path}`)).toEqual([
    '3 map',
    '5 factions[0].units[0].health',
    '6 factions[1].gate.at',
  ]);
  expect(problems[0].column).toBe(7);
});
