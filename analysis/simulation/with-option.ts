import type { Scenario } from '../../model/game.js';
import type { RuleSet } from '../../play/rule-set.js';
import { pathText } from '../../scenario/problem.js';
import { checkScenario, type ScenarioRead } from '../../scenario/read-scenario.js';
import { matchWord } from '../../scenario/words.js';

/** The scenario with another value for one option, checked as if its file said so. */
export function withOption(ruleSet: RuleSet, scenario: Scenario, name: string, value: unknown): ScenarioRead {
  const option = matchWord(name, Object.keys(scenario.options)) ?? name;
  return checkScenario(
    {
      data: { ...scenario, options: { ...scenario.options, [option]: value } },
      problems: [],
      locate: ({ path, cause }) => ({ line: 1, column: 1, path: pathText(path), cause }),
    },
    [ruleSet],
  );
}
