// A program may hand whatever the arbitraries make to the stock machine.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { games, scenarios } from '../../analysis/index.js';
import { battle, onslaught } from '../../index.js';

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns, unbiased: true });

test.each([battle, onslaught])(
  'the machine of $id plays every generated scenario, unless own rules are asked for',
  (ruleSet) => {
    const made = [
      ...sample(scenarios(ruleSet), 60),
      ...sample(games(ruleSet), 15).map(({ scenario }) => scenario),
    ];
    const statuses = made.map(
      (scenario) => createActor(ruleSet.machine, { input: { scenario } }).getSnapshot().status,
    );
    expect(new Set(statuses)).toEqual(new Set(['active']));
    expect(sample(scenarios(ruleSet, { ownRules: true }), 60).some(({ flow }) => flow)).toBe(true);
  },
);
