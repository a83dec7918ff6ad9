import { type RecordRead, readRecord } from '../play/read-record.js';
import type { RuleSet } from '../play/rule-set.js';
import { readScenario, type ScenarioRead } from '../scenario/read-scenario.js';
import { withStock } from './stock.js';

/** Reads YAML or JSON into a checked scenario, or lists every problem; `warnings` lists likely slips. Pass your own rule sets to read theirs. */
export function parseScenario(text: string, ruleSets: readonly RuleSet[] = []): ScenarioRead<RuleSet> {
  return readScenario(text, withStock(ruleSets));
}

/** Reads a saved record, or lists its problems. `replay` then plays it. */
export function parseRecord(text: string, ruleSets: readonly RuleSet[] = []): RecordRead {
  return readRecord(text, withStock(ruleSets));
}
