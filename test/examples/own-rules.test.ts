import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { skirmish } from '../../examples/skirmish/rules.js';
import { battle, catalogue, describe, onslaught } from '../../index.js';
import { ford } from '../reading/ford.js';
import { battlechart } from '../support/command.js';
import { problemsOf, sitDown } from '../support/table.js';

const RELIC = readFileSync('examples/skirmish/relic.yaml', 'utf8');
const sit = (text, seed = undefined) => sitDown(text, { ruleSets: [skirmish], seed });

test('in the skirmish the sides alternate, and take turns to open a round', () => {
  const table = sit(RELIC, 1).until(({ game }) => game.round === 3);
  expect(table.entries('turn-started').map(({ unit }) => unit)).toEqual([
    'pikeman',
    'reaver',
    'herbalist',
    'bramble',
    'reaver',
    'pikeman',
    'bramble',
    'herbalist',
  ]);
});

test('the skirmish uses our dice and abilities, and the relic wins it', () => {
  const table = sit(RELIC.replace('at: A1', 'at: C3').replace('at: E5', 'at: D3'));
  table
    .send({ type: 'activate', unit: 'pikeman' }, { type: 'stay' }, { type: 'target', target: 'bramble' })
    .roll(1, 2);
  expect(table.entries('damaged')).toMatchObject([
    { unit: 'bramble', amount: 3, hp: 1 },
    { unit: 'pikeman', amount: 1, by: 'bramble', rule: 'skirmish.ability' },
  ]);
  expect(table.until().entries('ended')).toMatchObject([{ outcome: 'won', winner: 'sun', round: 3 }]);
});

test('its scenarios get our error messages', () => {
  expect(
    problemsOf(RELIC.replace('relic: C3', 'relic: B2').replace('side: moon', 'side: mon'), [skirmish]),
  ).toEqual([
    'relic: B2 is off the map, or a gap in it',
    'units[2].side: "mon" is not known; did you mean "moon"?',
  ]);
});

test('--rules loads it, and without that its scenario says what is missing', async () => {
  const file = 'examples/skirmish/relic.yaml';
  expect((await battlechart('play', file, '--rules', 'examples/skirmish/rules.ts')).out).toMatch(
    /holds the relic[\s\S]*The game ends/,
  );
  expect((await battlechart('play', file)).err).toContain('a rule set of your own');
});

const draining = (ruleSet, when) =>
  ruleSet.extend({
    effects: {
      drain: {
        apply(game, note, use) {
          note({ type: 'drained', rule: 'house.drain', unit: use.owner });
          return ruleSet.effect('heal').apply(game, note, use);
        },
      },
    },
    skills: {
      leech: {
        takes: 'number',
        abilities: (n) => [{ name: 'leech', when, effect: 'drain', amount: Number(n) }],
      },
    },
    rules: { 'house.drain': { text: 'It feeds.' } },
    phrases: { en: { drained: '{unit} feeds.' } },
  });

test('a new effect and skill work in a battle, and leave the stock rules alone', () => {
  const text = ford(['health: 6, range', 'health: 6, hp: 1, range'], ['bane, enfeeble 1', 'leech 2']);
  const mine = draining(battle, 'start-of-turn').extend({});
  const table = sitDown(text, { ruleSets: [mine], seed: 1 }).until(({ game }) => game.round === 2);
  expect(table.entries('drained', 'healed').map((entry) => describe(entry))).toEqual([
    'chief feeds.',
    'chief heals 2, and has 3 HP.',
  ]);
  expect(catalogue(mine)).toContainEqual({
    id: 'house.drain',
    title: 'House drain',
    text: 'It feeds.',
    standing: 'published',
    core: false,
  });
  expect(problemsOf(text)).toEqual([expect.stringContaining('"leech 2" is not known')]);
});

test('and as a talent in an onslaught', () => {
  const pike = {
    id: 'pike',
    kind: 'minion',
    at: 'B1',
    health: 5,
    hp: 1,
    attack: 1,
    move: 1,
    talents: ['leech 3'],
  };
  const factions = [
    { id: 'red', control: 'player', gate: { at: 'A1' }, units: [pike] },
    { id: 'grey', control: 'ai', gate: { at: 'E1' } },
  ];
  const table = sitDown(
    { rules: 'onslaught', map: '. . . . .', factions },
    { ruleSets: [draining(onslaught, 'start-of-turn')], seed: 1 },
  );
  expect(table.entries('healed')[0]).toMatchObject({ unit: 'pike', amount: 3, hp: 4 });
});

test('a misspelt effect to build on is named', () => {
  expect(() => battle.effect('heel')).toThrow('battle has no effect "heel"; did you mean "heal"?');
});

test.each([
  [
    { when: 'start-of-trun', effect: 'heal' },
    '"start-of-trun", which is not known; did you mean "start-of-turn"?',
  ],
  [{ when: 'damaged', effect: 'heel' }, '"heel", which is not known; did you mean "heal"?'],
  [{ when: 'damaged', effect: 'heal', to: 'alies' }, '"alies", which is not known; did you mean "allies"?'],
  [{ when: 'damaged', effect: 'heal', amount: 'rond' }, '"rond", which is not known; did you mean "round"?'],
])('a misspelt word in the code of a skill is a problem where it is used: %j', (ability, cause) => {
  const mine = battle.extend({ skills: { mend: { abilities: () => [{ name: 'mend', ...ability }] } } });
  expect(problemsOf(ford(['bane, enfeeble 1', 'mend']), [mine])).toEqual([
    `enemies[0].skills[0]: the code of mend has ${cause}`,
  ]);
});
