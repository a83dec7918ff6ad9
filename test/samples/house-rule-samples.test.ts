import { expect, test } from 'vitest';
import { parseScenario } from '../../rulesets/parse.js';
import { sampleText, sitDown } from '../support/table.js';

const SHOWN = {
  'drowned-bell': ['the rising water', 'second form', 'lantern'],
  glassworks: ['molten', 'scorched', 'shatter', 'cracked', 'quench'],
  'salt-road': ['stinging salt', 'drummer'],
};

test.each(Object.entries(SHOWN))(
  '%s has no warning, can go either way, and shows its rules',
  (name, rules) => {
    const text = sampleText(`${name}.yaml`);
    expect(parseScenario(text)).toMatchObject({ ok: true, warnings: [] });
    const [results, unseen] = [new Set(), new Set(rules)];
    for (let seed = 1; seed <= 30 && (results.size < 2 || unseen.size > 0); seed++) {
      const entries = sitDown(text, { seed }).until(undefined, 'greedy').entries();
      results.add(entries.at(-1).winner ?? entries.at(-1).outcome);
      for (const entry of entries)
        for (const { ability } of [entry, ...(entry.sum ?? [])]) unseen.delete(ability);
    }
    expect([...results].sort()).toEqual(
      name === 'salt-road' ? ['caravan', 'raiders'] : ['defeat', 'victory'],
    );
    expect([...unseen]).toEqual([]);
  },
);

test('the bell can be rung by holding the belfry', () => {
  // An eel that could swim would reach the belfry first.
  const table = sitDown(sampleText('drowned-bell.yaml').replace('move: 4', 'move: 0'), { seed: 1 });
  table.until(({ question }) => question.kind === 'action');
  table.send(
    { type: 'correct', unit: 'abbot', at: 'F3' },
    { type: 'correct', unit: 'novice', hp: 0 },
    { type: 'correct', unit: 'maud', at: 'A1' },
    { type: 'correct', unit: 'perrin', at: 'A2' },
  );
  expect(table.until().entries('ended')).toMatchObject([
    { outcome: 'victory', reason: 'own-ending', round: 2 },
  ]);
});
