// The skills, statuses and abilities that a scenario's pieces have or can come by.
import { type Ability, type EffectSpec, PASSIVE_EFFECTS, splitSkill } from '../../model/ability.js';
import type { Definitions, HouseScenario, StatusDefinition, Written } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import type { HasReadings, InPlay, PieceSheet } from '../../play/readings/parts.js';
import type { RuleSet } from '../../play/rule-set.js';

export interface InUse extends InPlay {
  /** Without what follows their names. */
  readonly skills: ReadonlySet<string>;
}

export function skillName(
  { sentences, readings }: RuleSet & HasReadings,
  scenario: HouseScenario,
  written: string,
) {
  return splitSkill(written, { ...readings?.skills, ...sentences?.ownSkills(scenario) });
}

const stepsOf = (ability: Written): Partial<Omit<EffectSpec, 'range'>>[] => [
  ability,
  ...(ability.afterwards ?? []),
];

/** `effects` are those of the dice's faces, and `phases` those of the chart. */
export function inUse(
  ruleSet: RuleSet & HasReadings,
  scenario: HouseScenario,
  sheets: readonly PieceSheet[],
  effects: readonly Partial<Ability>[],
  phases: readonly string[],
): InUse {
  const ownSkills = ruleSet.sentences?.ownSkills(scenario) ?? {};
  const defined: Definitions<StatusDefinition> = { ...ruleSet.sentences?.statuses, ...scenario.statuses };
  const held = [...new Set(sheets.flatMap(({ skills }) => skills))].map((one) =>
    skillName(ruleSet, scenario, one),
  );
  const granted = held.flatMap(([name, argument]): readonly Written[] => {
    const written = own(ownSkills, name);
    if (written) return written.abilities ?? [];
    return own(ruleSet.readings?.skills ?? {}, name)?.abilities?.(argument) ?? [];
  });
  const givenBy = (some: readonly Written[]): string[] =>
    some
      .flatMap(stepsOf)
      .map(({ effect = '', status = '' }) => (effect === 'gain-status' ? status : effect))
      .filter((name) => Object.hasOwn(defined, name));
  const abilitiesOf = (status: string): readonly Written[] => own(defined, status)?.abilities ?? [];

  const first = [
    ...sheets.flatMap((sheet) => sheet.abilities),
    ...granted,
    ...(scenario.houseRules ?? []),
    ...effects,
  ];
  const statuses = new Set([...sheets.flatMap((sheet) => sheet.statuses), ...givenBy(first)]);
  // A set's loop reaches what is added to it on the way.
  for (const status of statuses) for (const next of givenBy(abilitiesOf(status))) statuses.add(next);

  const abilities = [...first, ...[...statuses].flatMap(abilitiesOf)];
  const anyOf = (found: readonly (string | undefined)[]) => {
    const all = new Set(found);
    return (...wanted: readonly string[]): boolean => wanted.some((one) => all.has(one));
  };
  return {
    skills: new Set(held.map(([name]) => name)),
    statuses,
    abilities,
    isAnyShed: [...statuses].some((status) => own(defined, status)?.shed),
    hasPhase: anyOf(phases),
    hasEffect: anyOf(abilities.flatMap(stepsOf).map(({ effect }) => effect)),
    hasTiming: anyOf(abilities.map(({ when }) => when)),
    hasPassive: anyOf(abilities.flatMap((one) => PASSIVE_EFFECTS.map((kind) => `${kind} ${one[kind]}`))),
  };
}
