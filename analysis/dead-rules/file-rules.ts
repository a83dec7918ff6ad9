// The rules that a scenario writes for itself, and how each is known when the game looks at it.
import { type Ability, ALWAYS, splitSkill } from '../../model/ability.js';
import type { Scenario } from '../../model/game.js';
import { abilitiesIn, type HouseScenario, type Written } from '../../model/house-rules.js';
import { isList, isObject } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';

/** Whose an ability is. A house rule is none of these. */
export interface Holder {
  readonly unit?: string;
  readonly skill?: string;
  readonly talent?: string;
  readonly status?: string;
}

export const holderOf = ({ unit, skill, talent, status }: Holder): string | undefined =>
  unit ?? skill ?? talent ?? status;

export interface FileRule extends Holder {
  readonly kind: 'house-rule' | 'ability' | 'ending' | 'phase';
  readonly name: string;
  /** Of a phase that is in the flow more than once: its place there, from 1. */
  readonly step?: number;
  readonly condition?: string;
  readonly ability?: Ability;
  /** A skill's ability has one for each argument that a unit gives it. */
  readonly keys: readonly string[];
}

export const endingKey = (name: string): string => `ending\n${name}`;
export const phaseKey = (step: number): string => `phase\n${step}`;

const MARKS = ['rule', 'isHouse', 'ofSkill', 'ofStatus', 'text'];

/** One holder's timed abilities differ in their names. Its modifiers and restrictions need not. */
function likenessOf(ability: Ability): string {
  if (ability.when !== ALWAYS) return `${ability.when}\n${ability.name}`;
  const written = Object.entries(ability).filter(
    ([key, value]) => !MARKS.includes(key) && value !== undefined,
  );
  return JSON.stringify(written.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** `unit` is the id of its owner in the file. No rule of the file has the key of a stock ability. */
export function abilityKey(ability: Ability, unit = ''): string {
  const { isHouse = false, ofSkill, ofStatus, rule } = ability;
  const holder = isHouse || ofSkill || ofStatus ? [isHouse, ofSkill, ofStatus] : [unit, rule];
  return `${JSON.stringify(holder)}${likenessOf(ability)}`;
}

interface Sheet {
  readonly id: string;
  readonly abilities: readonly Ability[];
  readonly skills?: readonly string[];
  readonly talents?: readonly string[];
}

const isSheet = (value: unknown): value is Sheet =>
  isObject(value) && typeof value.id === 'string' && isList(value.abilities);

const isAbility = (value: unknown): boolean =>
  isObject(value) && [value.name, value.when, value.effect].every((part) => typeof part === 'string');

/** Each rule set keeps its units under keys of its own. */
function sheetsIn(value: unknown): Sheet[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(sheetsIn);
  return isSheet(value) && value.abilities.every(isAbility) ? [value, ...inner] : inner;
}

function ruleOf(kind: FileRule['kind'], holder: Holder, ability: Ability, keys: readonly string[]): FileRule {
  return { kind, name: ability.name, ...holder, condition: ability.if, ability, keys };
}

function definedBy(
  holder: Holder,
  name: string,
  written: readonly Written[] | undefined,
  args: readonly string[],
): FileRule[] {
  const marks = { isHouse: true, ofSkill: holder.skill ?? holder.talent, ofStatus: holder.status };
  const filled = [...new Set(args)].map((argument) => abilitiesIn(name, written, marks, argument));
  return abilitiesIn(name, written, marks).map((ability, index) =>
    ruleOf(
      'ability',
      holder,
      ability,
      filled.map((abilities) => abilityKey(abilities[index] ?? ability)),
    ),
  );
}

function houseRulesOf({ sentences }: RuleSet, scenario: HouseScenario, sheets: readonly Sheet[]): FileRule[] {
  if (!sentences) return [];
  const { flow = [], houseRules = [], statuses = {}, endings = [] } = scenario;
  const skills = sentences.ownSkills(scenario) ?? {};
  const given = sheets
    .flatMap((sheet) => sheet.skills ?? sheet.talents ?? [])
    .map((written) => splitSkill(written, { ...sentences.skills, ...skills }));
  const argumentsOf = (skill: string): string[] =>
    given.flatMap(([name, argument]) => (name === skill ? [argument] : []));
  return [
    ...flow.map(
      (step, index): FileRule => ({
        kind: 'phase',
        name: step.phase,
        ...(flow.filter(({ phase }) => phase === step.phase).length > 1 && { step: index + 1 }),
        condition: step.if,
        keys: [phaseKey(index)],
      }),
    ),
    ...houseRules.map((rule) => ruleOf('house-rule', {}, rule, [abilityKey({ ...rule, isHouse: true })])),
    ...endings.map(
      ({ name, if: condition }): FileRule => ({ kind: 'ending', name, condition, keys: [endingKey(name)] }),
    ),
    ...Object.entries(skills).flatMap(([skill, { abilities }]) =>
      definedBy('talents' in scenario ? { talent: skill } : { skill }, skill, abilities, argumentsOf(skill)),
    ),
    ...Object.entries(statuses).flatMap(([status, { abilities }]) =>
      definedBy({ status }, status, abilities, ['']),
    ),
  ];
}

export function fileRules(ruleSet: RuleSet, scenario: Scenario): FileRule[] {
  const sheets = sheetsIn(scenario);
  const ofUnits = sheets.flatMap(({ id: unit, abilities }) =>
    abilities.map((ability) => ruleOf('ability', { unit }, ability, [abilityKey(ability, unit)])),
  );
  // A ban on grouping does its work as the file is read, and play never asks about it.
  return [...houseRulesOf(ruleSet, scenario, sheets), ...ofUnits].filter(
    ({ ability }) => ability?.forbid !== 'grouping',
  );
}
