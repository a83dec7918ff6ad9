// All that a scenario defines for itself, in words.
import { conditionName, endingName } from '../../machines/own-flow.js';
import {
  type Definitions,
  type HouseScenario,
  houseRuleId,
  type SkillDefinition,
} from '../../model/house-rules.js';
import { sayAbility } from './ability.js';
import { sayDefinition, sayEnding, sayFlowStep } from './definitions.js';
import type { Grammar } from './grammar.js';

export interface OwnRule {
  readonly kind: 'phase' | 'rule' | 'ending' | 'skill' | 'status';
  /** In the catalogue. A stock phase is not there under this id. */
  readonly id: string;
  readonly name: string;
  /** The designer's own words. */
  readonly text?: string;
  readonly sentence: string;
  readonly condition?: string;
}

export function ownRules(grammar: Grammar, scenario: HouseScenario): OwnRule[] {
  const { houseRules = [], endings = [], flow = [], statuses } = scenario;
  const made = (
    kind: OwnRule['kind'],
    name: string,
    { text, if: condition }: { readonly text?: string; readonly if?: string },
    sentence: string,
  ): OwnRule => ({
    kind,
    id: houseRuleId(
      grammar.ruleSet.machine.id,
      name,
      kind === 'rule' || kind === 'ending' ? undefined : kind,
    ),
    name,
    text,
    sentence,
    condition,
  });
  const defined = (kind: 'skill' | 'status', definitions: Definitions<SkillDefinition> = {}): OwnRule[] =>
    Object.entries(definitions).map(([name, one]) => made(kind, name, one, sayDefinition(grammar, one)));
  return [
    ...flow.map((step) => made('phase', step.phase, step, sayFlowStep(grammar, step))),
    ...houseRules.map((one) => made('rule', one.name, one, sayAbility(grammar, { ...one, isHouse: true }))),
    ...endings.map((one) => made('ending', one.name, one, sayEnding(grammar, one))),
    ...defined('skill', grammar.ruleSet.sentences?.ownSkills(scenario)),
    ...defined('status', statuses),
  ];
}

/** The formula behind a guard that the scenario has added to the chart. */
export function conditionOfGuard(
  { flow = [], endings = [] }: HouseScenario,
  guard: string,
): string | undefined {
  return (
    endings.find((ending, index) => endingName(ending, index) === guard) ??
    flow.find((step) => step.if !== undefined && conditionName(step.if) === guard)
  )?.if;
}
