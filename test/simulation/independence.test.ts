import { expect, test } from 'vitest';
import { simulate, simulatePair } from '../../analysis/simulation/index.js';
import { overSeeds, seedOfRun } from '../../analysis/simulation/runs.js';
import { createBot } from '../../index.js';
import { draw, seedRandom } from '../../model/dice.js';
import { FORD } from '../reading/ford.js';
import { load, sampleText, sitDown } from '../support/table.js';

const ROLLS = 300;
// Chi-squared, which fair dice pass once in ten million times: with 5 degrees of freedom, and with 35.
const [MOST_FOR_ONE, MOST_FOR_TWO] = [41, 97];

const seedsOf = (range) =>
  overSeeds(
    range,
    (seed) => [seed],
    (...parts) => parts.flat(),
  );

function diceOf(seed) {
  let state = seedRandom(seed);
  return Array.from({ length: ROLLS }, () => {
    const [face, next] = draw(state, 6);
    state = next;
    return face;
  });
}

/** For each roll, its face in every game. */
const byRoll = (games) =>
  Array.from({ length: ROLLS }, (_, roll) => Uint8Array.from(games, (dice) => dice[roll]));

function chiSquared(counts, games) {
  const even = games / counts.length;
  return counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

function isLoaded(faces) {
  const counts = Array(6).fill(0);
  for (const face of faces) counts[face]++;
  return chiSquared(counts, faces.length) > MOST_FOR_ONE;
}

function areLinked(one, other) {
  const counts = Array(36).fill(0);
  for (let game = 0; game < one.length; game++) counts[6 * one[game] + other[game]]++;
  return chiSquared(counts, one.length) > MOST_FOR_TWO;
}

/** The rolls that are unfair, and the pairs of the others that are linked. Rolls count from 1. */
function flawsOf(range) {
  const rolls = byRoll(seedsOf(range).map(diceOf));
  const loaded = rolls.flatMap((faces, i) => (isLoaded(faces) ? [i + 1] : []));
  const fair = [...rolls.keys()].filter((i) => !loaded.includes(i + 1));
  const linked = fair.flatMap((i) =>
    fair.filter((j) => j > i && areLinked(rolls[i], rolls[j])).map((j) => [i + 1, j + 1]),
  );
  return { loaded, linked };
}

test.each([{}, { from: 1001 }, { runs: 10_000 }])(
  'every roll and pair of rolls is fair across %o',
  (range) => {
    expect(flawsOf(range)).toEqual({ loaded: [], linked: [] });
  },
);

test('the same measure finds the loaded and linked dice of consecutive seeds', () => {
  const { loaded, linked } = flawsOf({ seed: 1 });
  expect(loaded).toContain(33);
  expect(linked.length).toBeGreaterThan(10);
});

test('no roll of a run tells of that roll in the next run', () => {
  const rolls = byRoll(seedsOf({}).map(diceOf));
  expect(rolls.filter((faces) => areLinked(faces.subarray(1), faces.subarray(0, -1)))).toEqual([]);
});

test('across a simulation, no throw of a bot follows any die of its game', () => {
  const { session, question } = sitDown(FORD).until((table) => table.question.chance);
  const seeds = seedsOf({});
  const dice = byRoll(seeds.map(diceOf));
  const bots = seeds.map((seed) => createBot('random', session.ruleSet, seed));
  // With even weights on six events, the bot's pick is a die of its own.
  const events = [0, 1, 2, 3, 4, 5].map((face) => ({ type: 'roll', face }));
  const machine = {
    rulebook: {},
    decisionAt: () => ({ ask: () => ({ ...question, events, weights: undefined }) }),
  };
  const luck = Array.from({ length: 100 }, () => Uint8Array.from(bots, (bot) => bot({ machine }).face));
  expect(luck.filter((picks) => isLoaded(picks) || dice.some((faces) => areLinked(picks, faces)))).toEqual(
    [],
  );
});

test('the seed of a run is fixed, and no two runs share one', () => {
  expect(seedsOf({ runs: 3 })).toEqual([0x688990c0, 0xd1132181, 0x53f1e9dd]);
  const seeds = Array.from({ length: 500_000 }, (_, run) => seedOfRun(run * 8191));
  expect(new Set(seeds).size).toBe(seeds.length);
});

test('an explicit seed is played as it is, and so are those after it', () => {
  expect(seedsOf({ seed: 1, runs: 3 })).toEqual([1, 2, 3]);
});

test('a run, alone or in a pair, is the game of the seed that it reports', () => {
  const duel = load(sampleText('tiny-duel.yaml'));
  const totals = simulate(duel.ruleSet, duel.scenario, { runs: 1 });
  expect(totals.closest.seed).toBe(seedOfRun(1));
  expect(simulate(duel.ruleSet, duel.scenario, { runs: 1, seed: totals.closest.seed })).toEqual(totals);
  expect(simulatePair(duel, duel, { runs: 1 })).toMatchObject({ first: totals, second: totals });
});
