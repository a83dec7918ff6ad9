// Every record in this folder is a test: one from `verify`, from `play --save` or from the inspector.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatReport, verifyRecord } from '../../analysis/index.js';
import { replay } from '../../play/replay.js';
import { parseRecord } from '../../rulesets/parse.js';

const FOLDER = new URL('./', import.meta.url);

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('%s', (name) => {
  const { problems, ruleSet, record } = parseRecord(readFileSync(new URL(name, FOLDER), 'utf8'));
  expect(problems).toBeUndefined();
  const report = verifyRecord(ruleSet, record);
  expect(report.ok, formatReport(report)).toBe(true);

  // The record of a failure ends on the step that went wrong, which the fix has changed.
  const mayDifferFrom = name.startsWith('failed-') ? record.steps.length : Infinity;
  const { divergence } = replay(ruleSet, record);
  expect(divergence?.step ?? Infinity, divergence?.cause).toBeGreaterThanOrEqual(mayDifferFrom);
});
