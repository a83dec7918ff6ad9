import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecord, replay } from '../../index.js';
import { load } from '../support/table.js';

// These files were saved by a release. If a change breaks them, write a migration; never save them anew.
test.each([
  ['format-1-battle.json', 'victory'],
  ['format-1-onslaught.json', 'gate-fallen'],
])('%s opens whole, and plays to its %s', (name, outcome) => {
  const text = readFileSync(`test/fixtures/${name}`, 'utf8');
  const saved = JSON.parse(text);
  const { ruleSet, record } = parseRecord(text);
  const { session, divergence } = replay(ruleSet, record);
  expect(divergence).toBeUndefined();
  expect(session.journal().at(-1)).toMatchObject({ type: 'ended', outcome });
  expect(session.journal().filter(({ type }) => type === 'corrected')).toHaveLength(3);
  expect(load(saved.scenario).scenario).toMatchObject(saved.scenario);
});
