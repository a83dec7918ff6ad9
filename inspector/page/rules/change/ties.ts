// Rules name one another. A change to one is carried to those that name it.
import { splitSkill } from '../../../../model/ability.js';
import type { Scenario } from '../../../../model/game.js';
import type { FlowStep, HouseScenario, SkillDefinition } from '../../../../model/house-rules.js';
import type { HasReadings } from '../../../../play/readings/parts.js';
import type { RuleSet } from '../../../../play/rule-set.js';
import type { Path } from '../../../../scenario/problem.js';
import { MOST_ROUNDS, withNewName } from '../../edit/follow.js';
import { pathsIn, valueAt, withKeyRenamed, without, withValue } from './data.js';
import { isAbilityAt } from './short-forms.js';
import { tryOut } from './trial.js';

export type RulesScenario = Scenario & HouseScenario;

export function flowOf({ readings }: RuleSet & HasReadings, { flow }: RulesScenario): readonly FlowStep[] {
  return flow ?? readings?.flow.map((phase) => ({ phase })) ?? [];
}

/** The abilities that resolve at this timing. */
function abilitiesAt(scenario: Scenario, when: string): Path[] {
  return pathsIn(scenario, (value, path) => isAbilityAt(path) && valueAt(value, ['when']) === when);
}

/** A phase of one's own goes with the last ability that resolves in it, since the file would be refused otherwise. */
export function withoutEmptyPhases(scenario: RulesScenario, stock: readonly string[]): RulesScenario {
  const flow = scenario.flow?.filter(
    ({ phase }) => stock.includes(phase) || abilitiesAt(scenario, phase).length > 0,
  );
  return flow ? { ...scenario, flow } : scenario;
}

/** With no flow, the stock one. The house rules of a phase of one's own go with its last place in the flow. */
export function withFlow(scenario: RulesScenario, flow: readonly FlowStep[] | undefined): RulesScenario {
  const gone = scenario.flow?.filter(({ phase }) => !flow?.some((step) => step.phase === phase)) ?? [];
  const rules = scenario.houseRules?.filter(({ when }) => !gone.some(({ phase }) => phase === when));
  return withValue(withValue(scenario, ['flow'], flow), ['houseRules'], rules?.length ? rules : undefined);
}

function replacing<T>(data: T, paths: readonly Path[], change: (old: string) => string): T {
  return paths.reduce((next, path) => withValue(next, path, change(String(valueAt(data, path)))), data);
}

export function withPhaseRenamed(scenario: RulesScenario, old: string, name: string): RulesScenario {
  const steps = pathsIn(scenario.flow, (value, path) => value === old && path[1] === 'phase');
  const paths = [
    ...steps.map((path) => ['flow', ...path]),
    ...abilitiesAt(scenario, old).map((path) => [...path, 'when']),
  ];
  return replacing(scenario, paths, () => name);
}

/** Where pieces list a skill or a status of this table. */
function listings(scenario: Scenario, key: string, name: string): Path[] {
  const table = valueAt(scenario, [key]) ?? {};
  const lists: readonly unknown[] = key === 'statuses' ? [key, 'track'] : [key];
  return pathsIn(
    scenario,
    (value, path) =>
      typeof value === 'string' &&
      typeof path.at(-1) === 'number' &&
      lists.includes(path.at(-2)) &&
      splitSkill(value, table)[0] === name,
  );
}

/** A new name reaches the pieces that have it and the abilities that give it. */
export function withDefinition(
  scenario: Scenario,
  key: string,
  name: string,
  definition: object,
  old = name,
): Scenario {
  if (old === name) return withValue(scenario, [key, name], definition);
  const givers = pathsIn(
    scenario,
    (value, path) => key === 'statuses' && path.at(-1) === 'status' && value === old,
  );
  const renamed = replacing(
    scenario,
    [...listings(scenario, key, old), ...givers],
    (use) => name + use.slice(old.length),
  );
  return withValue(withKeyRenamed(renamed, [key, old], name), [key, name], definition);
}

/** Once a skill or a status has been renamed, the checks say which formulas still ask for the old name. */
export function withFormulasFollowing(
  ruleSet: RuleSet,
  renamed: Scenario,
  old: string,
  name: string,
): Scenario {
  let scenario = renamed;
  for (let round = 0; round < MOST_ROUNDS && old !== name; round++) {
    const before = scenario;
    const { flaws, warnings } = tryOut(ruleSet, before);
    for (const flaw of [...flaws, ...warnings]) {
      const value = valueAt(before, flaw.path);
      const next =
        typeof value === 'string' && flaw.after !== undefined ? withNewName(value, flaw, old, name) : value;
      if (next !== value) scenario = withValue(scenario, flaw.path, next);
    }
    if (scenario === before) break;
  }
  return scenario;
}

/** The pieces that have it lose it, unless a stock one of its name is left to them. */
export function withoutDefinition(scenario: Scenario, key: string, name: string, isStock: boolean): Scenario {
  const uses = isStock ? [] : listings(scenario, key, name);
  return [[key, name], ...uses].reduceRight((data, path) => without(data, path), scenario);
}

/** As a scenario would have it, without the keys by which the stock rules are cited. */
export function copyOfStock<D extends SkillDefinition>(definition: D): D {
  const abilities = definition.abilities?.map(
    ({ rule: _rule, reason: _reason, name: _name, ...rest }) => rest,
  );
  return withValue(definition, ['abilities'], abilities);
}
