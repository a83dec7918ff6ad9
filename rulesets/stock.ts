import { type RecordRead, readRecord } from '../play/read-record.js';
import type { RuleSet } from '../play/rule-set.js';
import { readScenario, type ScenarioRead } from '../scenario/read-scenario.js';
import { battle } from './battle/index.js';
import { onslaught } from './onslaught/index.js';

export const STOCK_RULE_SETS: readonly RuleSet[] = [battle, onslaught];

/** These rule sets, and those of ours whose ids they do not take over. */
export function withStock(own: readonly RuleSet[]): RuleSet[] {
  return [...own, ...STOCK_RULE_SETS.filter((stock) => own.every(({ id }) => id !== stock.id))];
}

/** Reads YAML or JSON into a checked scenario, or lists every problem; `warnings` lists likely slips. Pass your own rule sets to read theirs. */
export function parseScenario(text: string, ruleSets: readonly RuleSet[] = []): ScenarioRead<RuleSet> {
  return readScenario(text, withStock(ruleSets));
}

/** Reads a saved record, or lists its problems. `replay` then plays it. */
export function parseRecord(text: string, ruleSets: readonly RuleSet[] = []): RecordRead {
  return readRecord(text, withStock(ruleSets));
}
