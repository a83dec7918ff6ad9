// The rules that a scenario may define for itself. The stock skills and statuses are written in the same forms.

import { type Ability, ALWAYS, PASSIVE_EFFECTS, type Skill } from './ability.js';
import type { ClaimingScenario } from './claims.js';
import type { Ending } from './entries.js';

/** An ability in a definition. It is named for its skill or status, and a modifier or a restriction needs no timing. */
export type Written = Partial<Omit<Ability, 'range'>> & { readonly range?: number | 'N' };

export interface SkillDefinition {
  readonly text?: string;
  /** What follows its name. A number stands for `N` in its abilities, and an id for `unit: ID`. */
  readonly takes?: 'number' | 'unit';
  /** The only kinds of unit that may have it. */
  readonly only?: readonly string[];
  readonly abilities?: readonly Written[];
}

export interface StatusDefinition {
  readonly text?: string;
  /** Without this, it stays for as long as the rule set keeps a status. */
  readonly shed?: { readonly when: string; readonly if?: string };
  readonly abilities?: readonly Written[];
}

export type Definitions<D> = Readonly<Record<string, D>>;

/** A place in the flow. */
export interface FlowStep {
  readonly phase: string;
  readonly if?: string;
  readonly text?: string;
  /** Of the phase `turns`: who takes one, and by which number, highest first. */
  readonly for?: string;
  readonly by?: string;
}

export interface HouseEnding {
  readonly name: string;
  readonly if: string;
  readonly text?: string;
  /** A battle's ending has an outcome, and a wave's the team that wins. */
  readonly outcome?: string;
  readonly winner?: string;
}

/** The keys that both of our rule sets have for rules. Each is absent from a scenario that does not use it. */
export interface HouseScenario extends ClaimingScenario {
  readonly flow?: readonly FlowStep[];
  readonly houseRules?: readonly Ability[];
  readonly statuses?: Definitions<StatusDefinition>;
  readonly endings?: readonly HouseEnding[];
  /** By the map's word. Any other hex costs 1. */
  readonly stepCosts?: Readonly<Record<string, number>>;
}

/** What any unit of our rule sets may have of the designer's own. */
export interface OwnTraits {
  readonly stats?: Readonly<Record<string, number>>;
  readonly tags?: readonly string[];
}

export function ownTraits({ stats, tags }: OwnTraits): OwnTraits {
  return { ...(stats && { stats }), ...(tags && { tags }) };
}

/** The id in the catalogue of something that a scenario defines. */
export function houseRuleId(ruleSet: string, name: string, kind?: 'skill' | 'status' | 'phase'): string {
  return `${ruleSet}.house.${kind ? `${kind}.` : ''}${name}`;
}

const FORMULA_KEYS = [
  'if',
  'to',
  'amount',
  'dice',
  'range',
  'set',
  'add',
  'atMost',
  'atLeast',
  'aiIf',
  'aiPicks',
  'source',
  'hp',
];

/** The value with a skill's argument in place of `N` and `ID`. */
function filled<T>(value: T, argument: string, key?: string): T;
function filled(value: unknown, argument: string, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => filled(item, argument));
  if (typeof value === 'object' && value !== null)
    return Object.fromEntries(
      Object.entries(value).map(([name, part]) => [name, filled(part, argument, name)]),
    );
  if (key === 'unit' && value === 'ID') return argument;
  if (typeof value !== 'string' || !FORMULA_KEYS.includes(key) || !/^\d+$/.test(argument)) return value;
  return value === 'N'
    ? Number(argument)
    : value.replace(/"[^"]*"|'[^']*'|(?<![.\p{L}\p{N}_])N(?![\p{L}\p{N}_])/gu, (word) =>
        word === 'N' ? argument : word,
      );
}

/** The abilities of a definition, each with its name, its timing, and the marks by which it is cited. */
export function abilitiesIn(
  name: string,
  written: readonly Written[] = [],
  marks: Partial<Ability> = {},
  argument = '',
): Ability[] {
  let timed = 0;
  return filled(written, argument).map(({ range, ...one }) => {
    const passive = PASSIVE_EFFECTS.find((effect) => one[effect] !== undefined);
    // Abilities that wait on the stack are told apart by their names.
    const number = passive ? 1 : ++timed;
    const reach = range === undefined ? {} : { range: Number(range) };
    return {
      name: number > 1 ? `${name} ${number}` : name,
      when: ALWAYS,
      effect: passive ?? '',
      ...marks,
      ...one,
      ...reach,
    };
  });
}

/** `marksOf` gives the rule by which each is cited. */
export function skillsFrom(
  definitions: Definitions<SkillDefinition>,
  marksOf: (name: string) => Partial<Ability>,
): Record<string, Skill> {
  return Object.fromEntries(
    Object.entries(definitions).map(([name, { takes, text, abilities }]): [string, Skill] => [
      name,
      {
        takes,
        abilities: (argument) =>
          abilitiesIn(name, abilities, { ...marksOf(name), ...(text !== undefined && { text }) }, argument),
      },
    ]),
  );
}

/** The table with a scenario's own skills, which win over others of their names. */
export function withOwnSkills(
  ruleSet: string,
  table: Definitions<Skill>,
  own: Definitions<SkillDefinition> | undefined,
): Definitions<Skill> {
  return own
    ? {
        ...table,
        ...skillsFrom(own, (name) => ({ rule: houseRuleId(ruleSet, name, 'skill'), isHouse: true })),
      }
    : table;
}

/** What the `ended` entry says of a scenario's own ending. */
export function ownEnding(ending: string, text: string | undefined): Ending {
  return { reason: 'own-ending', ending, house: true, ...(text !== undefined && { text }) };
}
