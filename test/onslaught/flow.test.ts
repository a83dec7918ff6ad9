import { expect, describe as group, test } from 'vitest';
import { createActor } from 'xstate';
import { searchExhaustively, simulate } from '../../analysis/index.js';
import { describe, onslaught, onslaughtMachine } from '../../index.js';
import { load, sitDown } from '../support/table.js';

/** A red minion marches along the top row, past a blue spire that always deals 1. */
const march = (rest = {}, minion = {}) => ({
  rules: 'onslaught',
  map: '. . . . . . . .\n - . - - - - - -',
  spireDie: [1],
  options: { roundLimit: 3 },
  factions: [
    {
      id: 'red',
      control: 'ai',
      team: 'dawn',
      gate: { at: 'A1' },
      units: [{ id: 'pike', kind: 'minion', at: 'B1', health: 9, attack: 1, move: 3, ...minion }],
    },
    {
      id: 'blue',
      control: 'ai',
      gate: { at: 'H1' },
      spires: [{ id: 'tower', at: 'B2', upgrades: ['attack', 'fortification'] }],
    },
  ],
  ...rest,
});

const played = (data) => sitDown(data, { seed: 1 }).until();
const firstTurn = (data) =>
  played({ ...data, options: { roundLimit: 1 } })
    .entries('moved', 'attacked', 'healed')
    .map(({ phase, unit }) => `${phase} ${unit}`);

group('table.flow', () => {
  test('in the stock order a minion is out of range before the spire fires', () => {
    expect(firstTurn(march())).toEqual(['movement pike']);
  });

  test('spires can fire first', () => {
    expect(firstTurn(march({ flow: ['spires', 'movement', 'exploration', 'attack'] }))).toEqual([
      'spires tower',
      'movement pike',
    ]);
  });

  test.each([
    [
      ['movement', 'movement'],
      ['movement pike', 'movement pike'],
    ],
    [
      ['spires', 'attack', 'spires'],
      ['spires tower', 'attack pike', 'spires tower'],
    ],
    [
      ['attack', 'spires', 'attack'],
      ['attack pike', 'spires tower', 'attack pike'],
    ],
  ])('a step that comes again is played again: %j', (flow, expected) =>
    expect(firstTurn(march({ flow }))).toEqual(expected),
  );

  test('a step of the designer’s own comes in each turn that its condition allows', () => {
    const flow = [{ phase: 'mending', if: 'turn = "red"' }, 'movement'];
    const houseRules = [{ name: 'field medics', when: 'mending', effect: 'heal', to: 'minions' }];
    expect(firstTurn(march({ flow, houseRules }, { hp: 1 }))).toEqual(['mending pike', 'movement pike']);
  });

  test('the stock machine refuses another flow', () => {
    const actor = createActor(onslaughtMachine, { input: load(march({ flow: ['attack', 'movement'] })) });
    expect(actor.getSnapshot().error.message).toContain('does not have the flow of this scenario');
  });
});

group('wave.own-end', () => {
  const data = march({ endings: [{ name: 'the ford is crossed', if: 'any(minions on E1)', winner: 'red' }] });

  test('an ending is a victory for the team of the faction that it names', () => {
    const ended = played(data).entries().at(-1);
    expect(ended).toMatchObject({
      outcome: 'victory',
      winner: 'dawn',
      round: 1,
      ending: 'the ford is crossed',
    });
    expect(describe(ended)).toBe('The game ends in victory for dawn: the ford is crossed. (House rule)');
  });

  test('simulation and search know who has won', () => {
    const { ruleSet, scenario } = load(data);
    expect(simulate(onslaught, scenario, { runs: 3 }).winners).toMatchObject({ dawn: { games: 3 } });
    expect(searchExhaustively(onslaught, scenario).outcomes).toMatchObject([
      { outcome: 'victory', winner: 'dawn' },
    ]);
    expect(['red', 'blue'].map((side) => ruleSet.verdict(played(data).game, side))).toEqual(['won', 'lost']);
  });
});
