// The catalogue tells each rule for every scenario. A reading tells it for one: its figures, its options, its flow.
import type { Ability, EffectSpec, Skill } from '../../model/ability.js';
import type { Rules, Translations } from '../../model/catalogue.js';
import type { Scenario } from '../../model/game.js';
import type { Definitions } from '../../model/house-rules.js';
import type { Values } from '../../model/json.js';
import type { Hex } from '../../pathing/hex.js';

/** A piece as the scenario sets it up. */
export interface PieceSheet {
  readonly id: string;
  readonly at?: Hex;
  /** In words, by the keyword that heads the column. */
  readonly cells: Readonly<Record<string, string | number | undefined>>;
  /** As written, such as `riposte 2`. */
  readonly skills: readonly string[];
  readonly statuses: readonly string[];
  readonly abilities: readonly Ability[];
  /** Nobody may know more of it than its hex, until it is turned up. */
  readonly isFaceDown?: boolean;
}

export interface Roster {
  readonly title: string;
  readonly text?: string;
  readonly sheets: readonly PieceSheet[];
}

export interface DieInPlay {
  readonly name: string;
  readonly faces: readonly string[];
  /** Who rolls it, or when. */
  readonly use: string;
  readonly effects?: readonly (EffectSpec & { readonly name: string })[];
}

/** What can come up in a game of one scenario. Each question is whether any of these can. */
export interface InPlay {
  readonly statuses: ReadonlySet<string>;
  /** Those of the pieces, their skills and statuses, and the house rules. */
  readonly abilities: readonly Partial<Omit<Ability, 'range'>>[];
  hasPhase(...phases: readonly string[]): boolean;
  hasEffect(...effects: readonly string[]): boolean;
  hasTiming(...timings: readonly string[]): boolean;
  /** Some status says when it ends. */
  readonly isAnyShed: boolean;
  /** Modifiers and restrictions, as in `allow passing`. */
  hasPassive(...passives: readonly string[]): boolean;
}

/** The words of one language. */
export interface Phrasing {
  say(key: string, values?: Values): string;
  /** A keyword of the rule set. */
  word(keyword: string): string;
  /** A name or a text of the scenario's own, as its `names` have it. */
  own(written: string): string;
}

/** Rule ids in the order of their printing, each with whether it can come up. */
export type Contents = Readonly<Record<string, boolean>>;

/** Stands among the endings for those of the scenario's own. */
export const OWN_ENDINGS = 'own endings';

export interface Chapter {
  /** Its title is the phrase `chapter.<key>`. */
  readonly key: string;
  /** It stands where the first of these comes in the flow. Without them, it holds at all times. */
  readonly phases?: readonly string[];
  readonly rules: Contents;
}

export interface Reading {
  /** What the phrases are filled with. */
  readonly facts: Values;
  readonly setUp: Contents;
  readonly chapters: readonly Chapter[];
  /** In the order in which they are checked. */
  readonly endings: Contents;
  /** Whether each option bears on play. */
  readonly options: Contents;
  /** Phases of the flow in which nothing can happen. */
  readonly idlePhases: readonly string[];
}

/** What a rule set supplies for its rules to be printed as one scenario plays them. */
export interface Readings<S extends Scenario = Scenario> {
  /** Keyed as texts/en/rulebook.ts says. */
  readonly words: Translations;
  /** The catalogue that they are readings of. A rule that code has added or reworded is printed as it stands. */
  readonly catalogue: Rules;
  /** The phases of a scenario that has no flow of its own. */
  readonly flow: readonly string[];
  readonly skills: Definitions<Skill>;
  /** The id under which a skill is told. A stock skill that code has replaced has none. */
  skillRule(name: string): string | undefined;
  /** The values of the options that a scenario may be without. */
  readonly defaults: Scenario['options'];
  /** For each option that has one, the reading that is the publisher's. */
  readonly published: Readonly<Record<string, string>>;
  rosters(scenario: S, words: Phrasing): Roster[];
  dice(scenario: S, words: Phrasing): DieInPlay[];
  read(scenario: S, inPlay: InPlay, words: Phrasing): Reading;
}

export interface HasReadings<S extends Scenario = Scenario> {
  readonly readings?: Readings<S>;
}
