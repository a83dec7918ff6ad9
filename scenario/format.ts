import type { Scenario } from '../model/game.js';
import { isObject } from '../model/json.js';
import type { Names } from '../model/names.js';
import { remembering } from '../model/remembering.js';
import type { Field, Fields } from './fields.js';
import type { Flaw } from './problem.js';

/** How a rule set's scenarios are written. */
export interface ScenarioFormat<S extends Scenario = Scenario> {
  /** What a scenario gives as `rules`. */
  readonly id: string;
  /** Those of the scenario that this copy was made for. */
  readonly names?: Names;
  schema(fields: Fields): Field<S>;
  /** What the schema cannot see: hexes off the map, unknown ids, and the like. */
  check(scenario: S): readonly Flaw[];
  /** What is legal but probably a slip. It is asked only about a scenario with no problems. */
  warn?(scenario: S): readonly Flaw[];
  /** A copy of itself with the scenario's own flow, endings and house rules, or itself if there are none. */
  forScenario?(scenario: Scenario): ScenarioFormat;
}

const copyOnce = remembering<ScenarioFormat, ScenarioFormat>();

function withNames(ruleSet: ScenarioFormat, { names }: Scenario): ScenarioFormat {
  if (names === ruleSet.names) return ruleSet;
  const text = JSON.stringify(names);
  return text === JSON.stringify(ruleSet.names)
    ? ruleSet
    : copyOnce(ruleSet, text, () => ({ ...ruleSet, names }));
}

/** The rule set that plays this scenario: a copy of the one given, and so of its type. */
export function ruleSetFor<F extends ScenarioFormat>(ruleSet: F, scenario: Scenario): F;
export function ruleSetFor(ruleSet: ScenarioFormat, scenario: Scenario): ScenarioFormat {
  if (!isObject(scenario)) return ruleSet;
  const named = withNames(ruleSet, scenario);
  return named.forScenario?.(scenario) ?? named;
}
