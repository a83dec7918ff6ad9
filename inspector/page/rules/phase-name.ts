import { outlineOf } from '../../../analysis/rulebook/phases.js';
import { label } from '../../../play/catalogue.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { ruleSetFor } from '../../../scenario/format.js';
import type { RulesScenario } from './change/ties.js';

/** What the chart calls each of these phases, whether or not the scenario's flow has it. */
export function phaseNames(
  ruleSet: RuleSet,
  scenario: RulesScenario,
  phases: readonly string[],
  language: string,
): ReadonlyMap<string, string> {
  const withAll: RulesScenario = {
    ...scenario,
    endings: undefined,
    flow: phases.map((phase) => ({ phase })),
  };
  const charted = ruleSetFor(ruleSet, withAll);
  return new Map(
    outlineOf(charted).phases.map(({ key, name }) => [name, label(charted, 'state', key, language)]),
  );
}
