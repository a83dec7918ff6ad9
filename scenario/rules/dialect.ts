import type { Signatures } from '../../formulas/language.js';
import type { Kit, Skill } from '../../model/ability.js';
import type { Definitions, SkillDefinition } from '../../model/house-rules.js';
import type { Vocabulary } from '../../model/vocabulary.js';

/** The words in which one of our rule sets lets a scenario write rules. */
export interface Dialect {
  readonly words: Vocabulary;
  readonly language: Signatures;
  readonly effects: readonly string[];
  /** The names of what a designer has added in code. */
  readonly added: { readonly effects: readonly string[]; readonly skills: readonly string[] };
  /** Its word for skills, which is also their key. */
  readonly skillsKey: 'skills' | 'talents';
  /** The stock skills, and those added in code. */
  readonly skills: Definitions<Skill>;
  readonly stockSkills: Definitions<SkillDefinition>;
  readonly statuses: readonly string[];
  readonly phases: readonly string[];
  /** The types of event that a ruling can play, each with the keys that it takes. */
  readonly events: Readonly<Record<string, readonly string[]>>;
  /** Those that a modifier can change. */
  readonly stats: readonly string[];
  readonly kinds: readonly string[];
  /** The words that are a whole `to`, in any spelling. */
  readonly recipients: readonly string[];
  /** The words that are a whole `amount`, in any spelling. */
  readonly amounts: readonly string[];
  /** What `from` and `into` can be. */
  readonly from: readonly string[];
  readonly into: readonly string[];
}

export const SHARED_EVENTS = {
  start: [],
  correct: [
    'unit',
    'hp',
    'at',
    'counter',
    'dice',
    'statuses',
    'track',
    'slots',
    'ready',
    'tenacity',
    'bonusHp',
    'upgrades',
    'stats',
    'reserve',
  ],
  move: ['path'],
  stay: [],
  roll: ['face'],
  target: ['target'],
  'effect.first': ['unit', 'ability', 'other'],
  'effect.accept': [],
  'effect.decline': [],
  'effect.pick': ['target'],
  'effect.place': ['at'],
  'effect.option': ['option'],
  'effect.roll': ['face'],
};

/** What a rule set's guards say of its units and formulas. */
export interface Terms {
  readonly language: Signatures;
  readonly rules: {
    readonly words: Vocabulary;
    readonly kinds: readonly string[];
    readonly stats: Definitions<unknown>;
    readonly stockSkills: Definitions<SkillDefinition>;
    readonly stockStatuses: Definitions<unknown>;
  };
}

export function sharedPartsOf<G>(
  { effects, skills }: Kit<G>,
  { language, rules }: Terms,
  added: Partial<Kit<G>> = {},
) {
  const { words, kinds, stockSkills } = rules;
  return {
    words,
    language,
    kinds,
    stockSkills,
    skills,
    effects: Object.keys(effects),
    added: { effects: Object.keys(added.effects ?? {}), skills: Object.keys(added.skills ?? {}) },
    stats: Object.keys(rules.stats),
    statuses: Object.keys(rules.stockStatuses),
  };
}

export function timingsOf({ words }: Dialect): string[] {
  return [...new Set([...words.tableTimings, ...Object.keys(words.unitTimings)])];
}

/** Far above any table, like the limits of the rest of a file. */
export const RULE_LIMITS = {
  flow: 30,
  houseRules: 100,
  endings: 30,
  claims: 100,
  claimName: 200,
  rulings: 200,
  /** The events of one ruling, the parts of its answer, and the characters of its answer in words. */
  play: 1000,
  expectations: 50,
  answer: 2000,
  /** Of skills, and again of statuses. */
  definitions: 100,
  /** Abilities, skills, statuses, tags or stats, on one unit or in one definition. */
  ofAKind: 20,
  /** Different stats and tags in the whole scenario. */
  traits: 200,
  effects: 10,
  text: 500,
  stepCost: 10,
  /** The steps that it may take to work out every modifier and restriction once, for all who have it. */
  steps: 20_000_000,
} as const;
