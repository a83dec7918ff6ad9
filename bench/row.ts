import { readFileSync } from 'node:fs';
import type { Setting } from '../analysis/simulation/play-game.js';
import { must } from '../model/json.js';
import { parseScenario } from '../rulesets/parse.js';
import { STOCK_RULE_SETS } from '../rulesets/stock.js';
import { formatProblem } from '../scenario/problem.js';

/** A line of the table. */
export interface Row {
  readonly measure: string;
  readonly result: string;
  readonly goal?: string;
  readonly holds?: boolean;
}

export function settingOf(text: string): Setting {
  const read = parseScenario(text);
  if (!read.ok) throw new Error(read.problems.map((problem) => formatProblem(problem)).join('\n'));
  const ruleSet = STOCK_RULE_SETS.find(({ id }) => id === read.scenario.rules);
  return { ruleSet: must(ruleSet, 'a rule set'), scenario: read.scenario };
}

export const sample = (name: string): Setting => settingOf(readFileSync(`scenarios/${name}.yaml`, 'utf8'));

export function percentile(values: readonly number[], share: number): number {
  return must(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))], 'a measurement');
}

export const rounded = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
