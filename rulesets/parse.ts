import { type RecordRead, readRecord } from '../play/read-record.js';
import type { RuleSet } from '../play/rule-set.js';
import type { ScenarioRead } from '../scenario/read-scenario.js';
import { type Changes, readVaried } from '../scenario/variants/read-varied.js';
import { withStock } from './stock.js';

/**
 * Reads YAML or JSON into a checked scenario, or lists every problem; `warnings` lists likely slips. Pass your own rule sets to read theirs.
 * `changes` are the texts of variants to lay over it, and values to set, such as `{ 'miller.health': 9 }`.
 */
export function parseScenario(
  text: string,
  ruleSets: readonly RuleSet[] = [],
  changes: Changes = {},
): ScenarioRead<RuleSet> {
  return readVaried(text, withStock(ruleSets), changes);
}

/** Reads a saved record, or lists its problems. `replay` then plays it. */
export function parseRecord(text: string, ruleSets: readonly RuleSet[] = []): RecordRead {
  return readRecord(text, withStock(ruleSets));
}
