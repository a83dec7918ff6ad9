import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addTotals, simulate, summarise } from '../../analysis/simulation/index.js';
import { skirmish } from '../../examples/skirmish/rules.js';
import { createBot, Session } from '../../index.js';
import { playOut } from '../../play/play-out.js';
import { toy } from '../exhaustive/toy.js';
import { load, sampleText } from '../support/table.js';

const run = ({ ruleSet, scenario }, options) => simulate(ruleSet, scenario, options);

test.each(['from', 'seed'])('any split by %s adds up to the same JSON, in any order', (key) => {
  const duel = load(sampleText('tiny-duel.yaml'));
  const part = (first, runs) => JSON.parse(JSON.stringify(run(duel, { [key]: first, runs, bot: 'random' })));
  expect(JSON.stringify(addTotals(addTotals(part(40, 21), part(1, 1)), part(9, 0), part(2, 38)))).toBe(
    JSON.stringify(part(1, 60)),
  );
});

test.each([
  ['first-battle.yaml', 'greedy'],
  ['first-wave.yaml', 'random'],
])('a seed of %s is the game that a session plays with the %s bot', (name, bot) => {
  const { ruleSet, scenario } = load(sampleText(name));
  const session = new Session(ruleSet, { scenario, seed: 7 });
  playOut(session, createBot(bot, ruleSet, 7));
  const { outcomes, lengths, rules, decisions } = simulate(ruleSet, scenario, { seed: 7, runs: 1, bot });
  const { outcome, round } = session.getSnapshot().context;
  expect({ outcomes, lengths, decisions }).toEqual({
    outcomes: { [outcome]: { games: 1, seed: 7 } },
    lengths: { [round]: { games: 1, seed: 7 } },
    decisions: session.position,
  });
  const cited = Object.entries(rules).flatMap(([rule, { times }]) => Array(times).fill(rule));
  expect(cited).toEqual(
    session
      .journal()
      .map(({ rule }) => rule)
      .sort(),
  );
});

test('units, hexes and fatigue are counted as in a game worked out by hand', () => {
  // The foe walks to C1 and deals 1 a round. Fatigue deals 1 in round 3, which leaves the hero 1 for that blow.
  const setting = load(`
rules: battle
options: { fatigueAfter: 2 }
map: a a a a
entrance: a
objective: conquer
enemyDie: [1]
adventurers: [{ id: __proto__, at: D1, health: 4, stamina: 1, magicka: 0, cooldown: 1, dice: [combat] }]
enemies: [{ id: constructor, level: 1, at: A1, health: 4, hp: 3, dice: 1 }]
`);
  const totals = run(setting, { runs: 2, seed: 5, bot: 'passive' });
  expect(totals.hexes).toEqual({ entered: { B1: 2, C1: 2 }, damage: { D1: 8 }, defeats: { D1: 2 } });
  expect(summarise(setting.ruleSet, JSON.parse(JSON.stringify(totals)))).toMatchObject({
    outcomes: [{ games: 0 }, { outcome: 'defeat', games: 2, share: 1, seed: 5 }, { games: 0 }, { games: 0 }],
    rounds: { mean: 3 },
    fatigue: { share: 1 },
    units: [
      { id: 'constructor', side: 'enemies', survival: { share: 1 }, dealt: 3, taken: 0 },
      { id: '__proto__', side: 'party', survival: { share: 0 }, dealt: 0, taken: 4 },
    ],
    closest: { seed: 5, left: 0.75 },
  });
});

test('the shortest, longest and closest games are the extremes of the single games', () => {
  const duel = load(sampleText('tiny-duel.yaml'));
  const singles = Array.from({ length: 20 }, (_, seed) =>
    summarise(duel.ruleSet, run(duel, { seed, runs: 1 })),
  );
  const least = (measure) => singles.reduce((best, one) => (measure(one) < measure(best) ? one : best));
  const { shortest, longest, closest, lengths } = summarise(duel.ruleSet, run(duel, { seed: 0, runs: 20 }));
  expect(shortest).toEqual(least(({ rounds }) => rounds.mean).shortest);
  expect(longest).toEqual(least(({ rounds }) => -rounds.mean).longest);
  expect(closest).toEqual(least((one) => one.closest.left).closest);
  for (const { rounds, seed } of lengths) expect(singles[seed].rounds.mean).toBe(rounds);
});

test('a game that crashes is counted and named, and the totals stay bounded', () => {
  const setting = toy({ start: { by: 'red', to: ['bug', 'red'] } });
  const summary = summarise(setting.ruleSet, run(setting, { runs: 400, bot: 'random' }));
  expect(summary.crashed).toBeGreaterThan(100);
  expect(summary.crashes).toHaveLength(100);
  expect(summary.winners).toMatchObject([{ winner: 'red', games: 400 - summary.crashed, share: 1 }]);
  const { seed, error } = summary.crashes[99];
  expect(run(setting, { seed, runs: 1, bot: 'random' }).crashes).toEqual([{ seed, error }]);
  expect(error).toBe('Error: a planted bug');
});

test('a third game gets wins by side, and no fatigue', () => {
  const { ruleSet, scenario } = load(readFileSync('examples/skirmish/relic.yaml', 'utf8'), [skirmish]);
  const { crashed, outcomes, winners, fatigue } = summarise(
    ruleSet,
    simulate(ruleSet, scenario, { runs: 8 }),
  );
  expect({ crashed, fatigue }).toEqual({ crashed: 0, fatigue: undefined });
  expect(winners.length).toBeGreaterThan(0);
  expect(winners.reduce((sum, { games }) => sum + games, 0)).toBe(outcomes[0].games);
});

test.each([
  [{ runs: 1.5 }, /runs must be/],
  [{ seed: 2 ** 32 - 1, runs: 2 }, /seed must be/],
  [{ from: 2 ** 32 - 1, runs: 2 }, /from must be/],
  [{ from: -1 }, /from must be/],
  [{ from: 0.5 }, /from must be/],
  [{ from: 1, seed: 1 }, /not both/],
  [{ bot: 'clever' }, /A bot is one of/],
])('wrong options are thrown, not counted as crashes: %o', (options, message) => {
  expect(() => run(load(sampleText('tiny-duel.yaml')), options)).toThrow(message);
});

test('a gate that falls does not survive', () => {
  const { ruleSet, scenario } = load(sampleText('tiny-wave.yaml'));
  const { units, outcomes } = simulate(ruleSet, scenario, { runs: 40, bot: 'random' });
  const fallen = 80 - units['red.gate'].survived - units['grey.gate'].survived;
  expect(fallen).toBe(outcomes['gate-fallen'].games);
});

test('fatigue that an ability brings on is counted', () => {
  const haste = { when: 'start-of-round', effect: 'raise-counter', amount: 5 };
  const { ruleSet, scenario } = load({
    rules: 'battle',
    options: { roundLimit: 1 },
    map: 'a a',
    entrance: 'a',
    objective: 'conquer',
    adventurers: [{ id: 'ash', health: 5, stamina: 1, magicka: 0, cooldown: 1, abilities: [haste] }],
    enemies: [],
  });
  expect(simulate(ruleSet, scenario, { runs: 3 }).fatigued).toBe(3);
});
