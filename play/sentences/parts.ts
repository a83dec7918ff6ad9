import type { Signatures } from '../../formulas/language.js';
import { type Ability, ALWAYS } from '../../model/ability.js';
import type { Translations } from '../../model/catalogue.js';
import type { Scenario } from '../../model/game.js';
import type {
  Definitions,
  HouseScenario,
  SkillDefinition,
  StatusDefinition,
} from '../../model/house-rules.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import type { Survey } from '../../scenario/rules/survey.js';

/** A stat that is not as the scenario wrote it. */
export interface ModifiedStat {
  readonly name: string;
  readonly base: number;
  readonly value: number;
  readonly by: readonly { readonly ability: Ability; readonly owner?: string }[];
}

/** What a unit has in one position. */
export interface Holdings {
  readonly skills: readonly string[];
  readonly statuses: readonly string[];
  /** Its own, its skills', its statuses', and the house rules that bear on it. */
  readonly abilities: readonly Ability[];
  readonly stats: readonly ModifiedStat[];
}

/** What a rule set supplies for its abilities to be said as sentences. */
export interface Sentences<G = unknown> {
  /** Keyed as texts/en/sentences.ts says. */
  readonly words: Translations;
  readonly language: Signatures;
  readonly vocabulary: Vocabulary;
  readonly skills: Definitions<SkillDefinition>;
  readonly statuses: Definitions<StatusDefinition>;
  /** Amounts that are a word of their own, each with the formula that it stands for. */
  readonly amounts?: Readonly<Record<string, string>>;
  /** The skills that a scenario defines. */
  ownSkills(scenario: HouseScenario): Definitions<SkillDefinition> | undefined;
  /** The stock statuses that a scenario is without, because it uses their names for something else. */
  takenNames?(scenario: HouseScenario): readonly string[];
  /** What a scenario's rules can name, for the forms in which they are written. */
  survey?(scenario: Scenario): Survey;
  /** A formula's value, with this unit as `self`. A truth is 1 or 0. */
  number(game: G, formula: string, unit?: string): number;
  word(game: G, formula: string, unit?: string): string;
  holdings(game: G, unit: string): Holdings | undefined;
}

/** Such a house rule, without `for`, belongs to every unit. */
export function concernsOneUnit(
  { when = ALWAYS, to = 'self' }: Pick<Partial<Ability>, 'when' | 'to'>,
  vocabulary?: Vocabulary,
): boolean {
  return when === ALWAYS ? to === 'self' : Object.hasOwn(vocabulary?.unitTimings ?? {}, when);
}
