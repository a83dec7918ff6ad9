import { createBot, parseScenario, Session } from 'battlechart';
import { simulate, summarise } from 'battlechart/analysis';
import { describe, expect, it } from 'vitest';
import { fixture, opened } from './released.js';

function facesRolled(text, seed) {
  const { ruleSet, scenario } = parseScenario(text);
  const session = new Session(ruleSet, { scenario, seed });
  const bot = createBot('passive', ruleSet);
  while (session.getSnapshot().status === 'active') {
    expect(session.send(bot(session.getSnapshot()))).toBeUndefined();
  }
  return session.journal().flatMap(({ type, faces }) => (type === 'rolled' ? faces : []));
}

describe('a seed gives the dice that it gave in the release', () => {
  it.each(fixture('dice.jsonl'))('on a die of $name', ({ text, seeds }) => {
    const today = Object.keys(seeds).map((seed) => [seed, facesRolled(text, Number(seed))]);
    expect(Object.fromEntries(today)).toEqual(seeds);
  });
});

describe('a simulation with a given seed has the results that it had in the release', () => {
  it.each(fixture('simulations.jsonl'))('$name', ({ record, options, summary }) => {
    // The scenario comes from a record, so that it is played by the rules as they were released.
    const session = opened(record);
    const totals = simulate(session.ruleSet, session.record().scenario, options);
    // New journal entries may cite more rules.
    const { rules: _cited, ...results } = summary;
    expect(summarise(session.ruleSet, totals)).toMatchObject(results);
  });
});
