import { expect, test } from 'vitest';
import { onslaught } from '../../rulesets/onslaught/index.js';
import { aim, attack, call, hero, LANE, minion, move, only, spire, wave } from './wave.js';

const blue = (keys = {}) => ({ id: 'blue', control: 'player', gate: { at: 'A1' }, mark: 'I3', ...keys });

test('wave.rounds: each faction takes a turn, in the order listed', () => {
  const table = wave({
    red: { mark: 'I3', units: [minion('a')] },
    grey: { mark: 'A3', units: [minion('x')] },
    others: [blue()],
    options: { roundLimit: 2 },
  });
  const turns = ['red', 'grey', 'blue'].map((faction) => `${faction} takes a turn. [turn.steps]`);
  expect(table.said('round-started', 'turn-started')).toEqual([
    'Round 1 begins. [wave.rounds]',
    ...turns,
    'Round 2 begins. [wave.rounds]',
    ...turns,
  ]);
  expect(table.entries('turn-started')[0]).toEqual({
    type: 'turn-started',
    rule: 'onslaught.turn.steps',
    faction: 'red',
    state: 'round.factionTurn',
    phase: 'start-of-turn',
  });
});

test('wave.rounds: factions on one team neither attack nor fire at each other', () => {
  const table = wave({
    red: { team: 'pact', units: [minion('a', 'D1')] },
    grey: { mark: 'A3' },
    others: [blue({ team: 'pact', units: [minion('b', 'E1')], spires: [spire('s', 'C1')] })],
  });
  expect(table.game.outcome).toBe('unfinished');
  expect(table.entries('attacked')).toEqual([]);
});

test('turn.steps: start, movement, spires, exploration, attack, and end-of-turn effects', () => {
  const abilities = [{ when: 'end-of-turn', effect: 'heal' }];
  const table = wave({
    ...LANE,
    map: '. . . . . . . . .\n - . . - - - - - -',
    red: [
      minion('a', 'B1', {
        move: 1,
        health: 5,
        hp: 3,
        talents: ['healing'],
        abilities: [{ ...abilities[0], name: 'rest' }],
      }),
    ],
    grey: { units: [minion('x')], spires: [spire('s', 'B2')] },
    landmarks: [{ id: 'well', at: 'C2' }],
  });
  expect(table.refusal(attack('a'))).toBe('That is not allowed at this moment. [turn.steps]');
  table.roll(1).send({ type: 'explore', unit: 'a', landmark: 'well' }, only('leave-hidden'));
  const steps = table
    .entries('healed', 'moved', 'attacked', 'explored')
    .map(({ type, state }) => `${type} ${state.split('.')[2]}`);
  expect(steps).toEqual([
    'healed startOfTurn',
    'moved movement',
    'attacked spiresFire',
    'explored exploration',
    'attacked attack',
    'healed endOfTurn',
  ]);
});

test('wave.end: it ends after the turn in which the last minion falls, whatever heroes remain', () => {
  const table = wave({
    red: [hero('h', 'D1', { attack: 3, capacity: 0 }), hero('g', 'D3')],
    grey: [minion('x', 'E1'), hero('y', 'E3')],
    options: { roundLimit: 5 },
  });
  table.to('hero-attack').send(attack('h'));
  expect(table.game.outcome).toBeNull();
  table.send(only('end-attacks'));
  expect(table.said('turn-started', 'ended')).toEqual([
    'red takes a turn. [turn.steps]',
    'The wave is over: no minion is left. [wave.end]',
  ]);
  expect(table.game.outcome).toBe('wave-over');
  expect(onslaught.verdict(table.game, 'red')).toBeUndefined();
});

test('wave.end: a minion in a stack keeps it going', () => {
  expect(wave({}).game.outcome).toBe('unfinished');
});

test('wave.gate-falls: it ends at once, after the retaliation, and the team wins', () => {
  const table = wave({
    red: { team: 'pact', units: [minion('a', 'H3', { attack: 3, health: 1 }), minion('b', 'H2')] },
    grey: { gate: { at: 'I3', hp: 2 } },
  });
  table.to('attack-order').send(attack('a'));
  expect(table.news()).toEqual([
    'a attacks grey’s gate. [attack.targets]',
    'grey’s gate takes 3 damage from a: 0 left. [attack.targets]',
    'grey’s gate retaliates. a takes 1: 0 left. [attack.gate]',
    'a is defeated. [attack.gate]',
  ]);
  expect(table.entries().at(-1)).toMatchObject({
    type: 'ended',
    rule: 'onslaught.wave.gate-falls',
    outcome: 'gate-fallen',
    gate: 'grey.gate',
    winner: 'pact',
  });
  expect(['red', 'grey', 'table'].map((side) => onslaught.verdict(table.game, side))).toEqual([
    'won',
    'lost',
    undefined,
  ]);
});

test('wave.campfire: heroes left alone neither move, attack nor take damage, and minions go on', () => {
  const table = wave({
    red: [
      hero('h', 'H3', { move: 2, hp: 1, talents: ['healing'] }),
      minion('a', 'B1', { move: 1 }),
      minion('b', 'A2', { move: 1 }),
    ],
    grey: { units: [], spires: [spire('s', 'G3')] },
    options: { roundLimit: 2 },
  });
  expect(table.refusal(call('h'))).toBe('h is at the campfire. [wave.campfire]');
  table.until();
  expect(table.said('campfire-lit', 'camped', 'attacked', 'damaged', 'healed')).toEqual([
    'Only red has units left: the campfire is lit. [wave.campfire]',
    'h sits down at the campfire. [wave.campfire]',
  ]);
  expect(
    table
      .entries('moved', 'stayed')
      .map(({ unit }) => unit)
      .sort(),
  ).toEqual(['a', 'a', 'b', 'b']);
});

test('wave.campfire: a hero in the stack deploys first, and can still be displaced', () => {
  const abilities = [{ when: 'entering', effect: 'damage', to: 'allies' }];
  const table = wave({
    ...LANE,
    red: [hero('h', undefined, { move: 2 }), minion('a', undefined, { move: 2, abilities })],
    grey: [],
  });
  table.send(move('B1', 'C1'));
  expect(table.news()).toEqual([
    'Only red has units left: the campfire is lit. [wave.campfire]',
    'h is on top of the stack, and must come out. [movement.hero-on-top]',
    'h moves A1 → B1 → C1. [move.hero-deploys]',
    'h sits down at the campfire. [wave.campfire]',
    'a moves A1 → B1 → C1. [move.displace-duty]',
    'h is displaced to B1. [move.displace]',
  ]);
});

test('wave.campfire: a hero at the campfire sets nothing off, and is no target', () => {
  const table = wave({
    ...LANE,
    map: '. . . . . . . . .\n . - . - - - - - -',
    red: [hero('h', 'C1'), minion('a', 'B1', { move: 1 }), minion('b', 'D1')],
    grey: { control: 'player', units: [], spires: [spire('s', 'C2')] },
    landmarks: [{ id: 'bog', at: 'A2', revealed: true, talents: ['toxic'] }],
  });
  expect(table.game.pending).toEqual([]);
  expect(table.entries('displaced', 'ability-used').map(({ type }) => type)).toEqual(['displaced']);
  expect(table.refusal(aim('h'))).toBe('h is at the campfire. [wave.campfire]');
});

test('wave.campfire: allies are one team', () => {
  const table = wave({
    red: { team: 'pact', units: [hero('h', 'B1'), minion('a', 'D1', { move: 1 })] },
    grey: { mark: 'A3', units: [hero('y', 'E1', { health: 1 })] },
    others: [blue({ team: 'pact', units: [hero('g', 'B2')] })],
    options: { roundLimit: 2 },
  });
  table.until(({ game }) => game.campfire !== null);
  expect(table.said('campfire-lit', 'camped')).toEqual([
    'Only pact has units left: the campfire is lit. [wave.campfire]',
    'h sits down at the campfire. [wave.campfire]',
    'g sits down at the campfire. [wave.campfire]',
  ]);
});

test('wave.stalemate: three whole rounds with nothing to show', () => {
  const table = wave({ options: { roundLimit: 3 } });
  expect(table.said('ended')).toEqual([
    'Stalemate: three rounds without damage, dice or progress. [wave.stalemate]',
  ]);
  expect(table.game).toMatchObject({ round: 3, outcome: 'stalemate' });
});

test.each([
  [
    'progress',
    { ...LANE, red: [minion('a', 'B1', { move: 1, attack: 0 })], grey: [minion('x', 'E1', { attack: 0 })] },
    5,
  ],
  ['damage', { red: [minion('a', 'D1')], grey: [minion('x', 'E1', { attack: 0, health: 2 })] }, 5],
  [
    'a wound',
    { red: [minion('a', 'D1', { abilities: [{ when: 'end-of-turn', effect: 'damage', uses: 2 }] })] },
    5,
  ],
  [
    'an attack for no damage',
    { red: [minion('a', 'D1')], grey: [minion('x', 'E1', { attack: 0, talents: ['armored'] })] },
    3,
  ],
  ['a heal', { red: [minion('a', 'D1', { hp: 1, talents: ['healing'] })] }, 3],
  ['a hero’s walk', { ...LANE, red: { control: 'ai', units: [hero('h', 'B1', { move: 1, attack: 0 })] } }, 3],
  [
    'an ability’s dice',
    {
      spireDie: [0],
      red: [
        minion('a', 'D1', {
          abilities: [{ when: 'end-of-turn', effect: 'damage', amount: { roll: 1 }, uses: 1 }],
        }),
      ],
    },
    4,
  ],
  [
    'a spire’s dice',
    { spireDie: [0], red: [minion('a', 'D1', { attack: 0 })], grey: { spires: [spire('s', 'E1')] } },
    9,
  ],
])('wave.stalemate: with %s, the wave lasts as long as it should', (_, spec, rounds) => {
  expect(wave({ ...spec, options: { roundLimit: 9 } }).game.round).toBe(rounds);
});

test('wave.stalemate: ground that is lost and won back is no progress', () => {
  const table = wave({
    ...LANE,
    red: [minion('a', 'D1', { move: 1, attack: 0 }), hero('h', 'B1', { attack: 0 })],
    grey: [minion('x', 'E1', { attack: 0 })],
    options: { roundLimit: 9 },
  });
  table.send({ type: 'correct', unit: 'a', at: 'C1' }).until();
  expect(table.said('moved')).toEqual(['a moves C1 → D1. [move.full]']);
  expect(table.game.round).toBe(3);
});

test('wave.round-limit, option roundLimit: the last round is played in full', () => {
  const table = wave({ options: { roundLimit: 2 } });
  expect(table.entries('turn-started')).toHaveLength(4);
  expect(table.said('ended')).toEqual(['Unfinished: round 2 was the last allowed. [wave.round-limit]']);
});

test('turn.steps: a step with nothing to do asks nothing', () => {
  const table = wave({ red: [hero('h', 'B1')], landmarks: [{ id: 'far', at: 'G1' }] });
  expect(table.entries('decided').map(({ question }) => question)).toEqual([
    'hero-order',
    'route',
    'minion-order',
    'route',
  ]);
});
