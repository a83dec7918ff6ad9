import { expect, test } from 'vitest';
import { addPairs, compare, simulate, simulatePair } from '../../analysis/simulation/index.js';
import { meanInterval, pairedShareInterval, shareInterval } from '../../analysis/simulation/intervals.js';
import { varyScenario } from '../../scenario/variants/vary.js';
import { load, sampleText } from '../support/table.js';

const near = (low, high) => ({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });

test('intervals have the values of their formulas', () => {
  expect(shareInterval(50, 100)).toEqual(near(0.4038, 0.5962));
  expect(shareInterval(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.2775, 3) });
  // 1, 2 and 3; and 0 to 10. Student's t is 4.303 and 2.228.
  expect(meanInterval({ sum: 6, squares: 14 }, 3)).toEqual(near(2 - 2.4843, 2 + 2.4843));
  expect(meanInterval({ sum: 55, squares: 385 }, 11).high).toBeCloseTo(7.228, 2);
  expect(meanInterval({ sum: 3, squares: 9 }, 1)).toBeUndefined();
  // Of 98 pairs, 19 rise and 9 fall: 0.1 ± 1.96 √(0.29 / 100).
  expect(pairedShareInterval({ sum: 10, squares: 28 }, 98)).toEqual(near(-0.0055, 0.2055));
});

const duel = load(sampleText('tiny-duel.yaml'));
const short = varyScenario(duel.ruleSet, duel.scenario, [{ label: '', name: 'round limit', value: '1' }]);

test('a setting against itself differs in nothing, with intervals that are still open', () => {
  const differences = compare(simulatePair(duel, duel, { runs: 20, bot: 'random' }));
  expect(differences.map(({ measure }) => measure)).toEqual(
    expect.arrayContaining(['outcome', 'fatigue', 'rounds']),
  );
  for (const row of differences) expect(row).toMatchObject({ difference: 0, withinNoise: true });
  expect(differences[0].high).toBeGreaterThan(0.1);
});

test('a real change stands out of the noise, and paired runs add up', () => {
  const pairs = simulatePair(duel, short, { runs: 50 });
  expect(
    addPairs(simulatePair(duel, short, { from: 31, runs: 20 }), simulatePair(duel, short, { runs: 30 })),
  ).toEqual(pairs);
  expect(pairs.second).toEqual(simulate(short.ruleSet, short.scenario, { runs: 50 }));
  expect(compare(pairs).find(({ name }) => name === 'victory')).toMatchObject({
    difference: (pairs.second.outcomes.victory.games - pairs.first.outcomes.victory.games) / 50,
    withinNoise: false,
  });
});
