// Two checks from outside the watcher, on scenarios with random rules of their own.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarios } from '../../../analysis/arbitraries/games.js';
import { deadRulesOf } from '../../../analysis/dead-rules/dead-rules.js';
import { watchRules } from '../../../analysis/dead-rules/watch.js';
import { engineOf } from '../../../play/engine/index.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';
import { ruleSetFor } from '../../../scenario/format.js';
import { anyChoice } from './watched.js';

const SCENARIOS = Number(process.env.DEAD_RULE_SCENARIOS ?? 60);

/** Every question and every entry. */
function account(engine, scenario) {
  const told = [];
  const listener = { hear: (fact) => told.push(fact) };
  let lot = 7;
  for (let position = engine.start({ scenario }, listener); !position.isOver; ) {
    const question = engine.ask(position);
    told.push(question);
    lot = (lot * 48271) % 2147483647;
    position = engine.take(position, anyChoice(question, lot >> 4), listener);
  }
  return told;
}

test.each(STOCK_RULE_SETS)(
  '$id: the dead rules agree with the journal, and with a game that lacks them',
  (stock) => {
    const judged = { used: 0, unused: 0, removed: 0 };
    const drawn = fc.sample(scenarios(stock, { ownRules: true }), {
      seed: 3,
      numRuns: SCENARIOS,
      unbiased: true,
    });
    for (const scenario of drawn.filter(({ houseRules }) => houseRules)) {
      const ruleSet = ruleSetFor(stock, scenario);
      const watch = watchRules(ruleSet, scenario);
      const told = account(watch.engine, scenario);
      const dead = deadRulesOf(ruleSet, scenario, watch.progress()).filter(
        ({ kind }) => kind === 'house-rule',
      );
      const verdictOn = (rule) => dead.find(({ name }) => name === rule.name);

      for (const rule of scenario.houseRules.filter(({ when }) => when !== 'always')) {
        const id = `${stock.id}.house.${rule.name}`;
        const wasUsed = told.some((entry) => entry.type === 'ability-used' && entry.rule === id);
        expect(verdictOn(rule) === undefined, JSON.stringify(rule)).toBe(wasUsed);
        judged[wasUsed ? 'used' : 'unused'] += 1;
      }

      // One that was weighed may have turned the AI to another target.
      const isIdle = (rule) => rule.when === 'always' && verdictOn(rule)?.why.includes('weighed') === false;
      const without = { ...scenario, houseRules: scenario.houseRules.filter((rule) => !isIdle(rule)) };
      const removed = scenario.houseRules.filter(isIdle);
      expect(account(engineOf(ruleSet.machine), without), JSON.stringify([removed, dead])).toEqual(told);
      judged.removed += removed.length;
    }
    for (const count of Object.values(judged)) expect(count, JSON.stringify(judged)).toBeGreaterThan(2);
    if (process.env.DEAD_RULE_SCENARIOS) console.log(judged);
  },
);
