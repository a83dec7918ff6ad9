import type { DeadRule } from '../../../analysis/dead-rules/dead-rules.js';
import { holderOf } from '../../../analysis/dead-rules/file-rules.js';
import type { Scenario } from '../../../model/game.js';
import { label } from '../../../play/catalogue.js';
import { sayCondition } from '../../../play/sentences/definitions.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Path } from '../../../scenario/problem.js';
import { partAt } from '../../../scenario/variants/written.js';
import type { Words } from '../words/words.js';

export function idleTitle(rule: DeadRule, { own, name, ruleSet, language }: Words): string {
  const holder = holderOf(rule);
  const isStockPhase = rule.kind === 'phase' && own(rule.name) === rule.name;
  const title = isStockPhase ? label(ruleSet, 'state', rule.name, language) : own(rule.name);
  if (holder === undefined || holder === rule.name) return title;
  return `${title} (${rule.unit === undefined ? name(holder) : own(holder)})`;
}

export function whyIdle(
  { reason, condition = '', neverHeld = [] }: DeadRule,
  { t, ruleSet, language }: Words,
): string {
  if (reason !== 'condition') return t(`idle.${reason}`);
  const grammar = new Grammar(ruleSet, language);
  const parts = neverHeld.length > 0 ? neverHeld : [condition];
  const said = parts.map((part) => sayCondition(grammar, part)).join('; ');
  return `${t(neverHeld.length > 0 ? 'idle.condition' : 'idle.together')} ${said}.`;
}

const KINDS: Readonly<Record<string, DeadRule['kind']>> = {
  houseRules: 'house-rule',
  endings: 'ending',
  flow: 'phase',
};

/** Is it the rule at this path of the scenario, or an ability of the definition there? */
export function isAt(rule: DeadRule, scenario: Scenario, path: Path): boolean {
  const [key = '', place] = path;
  const part = (...keys: Path): unknown => partAt(scenario, [...path, ...keys]);
  const isSame = rule.condition === undefined || rule.condition === part('if');
  if (rule.kind === 'phase')
    return (
      key === 'flow' && part('phase') === rule.name && [undefined, Number(place) + 1].includes(rule.step)
    );
  if (rule.kind !== 'ability') return KINDS[key] === rule.kind && part('name') === rule.name && isSame;
  if (path.at(-2) !== 'abilities')
    return rule.unit === undefined && path.length === 2 && place === holderOf(rule);
  const holder = rule.unit === undefined ? path.at(-3) : partAt(scenario, [...path.slice(0, -2), 'id']);
  return holder === holderOf(rule) && (part('name') ?? holder) === rule.name && isSame;
}
