import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boards } from '../../../analysis/arbitraries/boards.js';
import { verify } from '../../../analysis/index.js';
import { simplerMaps } from '../../../analysis/shrinking/maps.js';
import { generatorOf } from '../../../analysis/stock.js';
import { battle } from '../../../rulesets/battle/index.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';

const drafts = (ruleSet, ownRules, numRuns) =>
  fc.sample(generatorOf(ruleSet, ownRules)({ fc, boards }), { seed: 1, numRuns, unbiased: true });

test.each(STOCK_RULE_SETS)(
  'the own rules of generated scenarios of $id have the rarer effects and keys',
  (ruleSet) => {
    const text = JSON.stringify(drafts(ruleSet, true, 300));
    const wanted = ['"effect":"stop"', '"effect":"roll"', '"source":', '"aiPicks":', '"amount":"rolled"'];
    expect(wanted.filter((part) => !text.includes(part))).toEqual([]);
  },
);

test.each(STOCK_RULE_SETS)(
  'without own rules, a generated scenario of $id has none of their keys',
  (ruleSet) => {
    const keys = drafts(ruleSet, false, 40).flatMap((draft) =>
      Object.keys(JSON.parse(JSON.stringify(draft))),
    );
    expect(
      keys.filter((key) => /^(flow|endings|houseRules|skills|talents|statuses|stepCosts)$/.test(key)),
    ).toEqual([]);
  },
);

test('a failure that needs a house rule shrinks to that rule alone, with one unit', () => {
  const silent = {
    name: 'silent',
    check(game, expect) {
      for (const moment of game.moments('ability-used')) expect(!moment.entry.table, 'it fires', moment);
    },
  };
  const [{ counterexample }] = verify(battle, { properties: [silent], only: ['silent'] }).properties;
  const { scenario, steps } = counterexample.record;
  expect(scenario.houseRules).toHaveLength(1);
  expect([...scenario.adventurers, ...scenario.companions, ...scenario.enemies].map(({ id }) => id)).toEqual([
    'ash',
  ]);
  expect(steps.length).toBeLessThanOrEqual(2);
});

test('when a map loses a row or a column, the hexes beyond it move up', () => {
  const simpler = simplerMaps('a b c\n d e f\n');
  const hexesOn = (map) => ['A1', 'C1', 'C2'].map(simpler.find((one) => one.map === map).rename);
  expect(hexesOn('a c\n d f\n')).toEqual(['A1', 'B1', 'B2']);
  expect(hexesOn('d e f\n')).toEqual(['A1', 'C1', 'C1']);
  expect(hexesOn('a - c\n d e f\n')).toEqual(['A1', 'C1', 'C2']);
});
