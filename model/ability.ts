import type { Hex } from '../pathing/hex.js';
import type { Die, Face } from './dice.js';
import type { Note } from './journal.js';
import { must, own } from './json.js';

/** A number, a formula such as `round`, or the total of some dice. */
export type Amount = number | string | { readonly roll: number };

/** What an ability, or a face of a die, does. */
export interface EffectSpec {
  readonly effect: string;
  /** A formula that must hold. On an ability it decides for all of its effects. */
  readonly if?: string;
  /** Whom it affects, as a formula. Default `self`. */
  readonly to?: string;
  /** Only those within this many hexes of its owner. */
  readonly range?: number;
  /** It affects one of them, picked by the players. */
  readonly pick?: boolean;
  /** Default 1. */
  readonly amount?: Amount;
  /** The unit that the effect brings in. */
  readonly unit?: string;
  /** The amount is the total of this many dice. */
  readonly dice?: number | string;
  /** It resolves once for each of those that it affects. */
  readonly each?: boolean;
  /** With `pick`: those among whom the AI picks, where there are any. */
  readonly aiPicks?: string;
  /** The hex that a unit arrives on, or as near to it as there is room. */
  readonly at?: Hex;
  /** Those from whom it pushes, or towards whom it pulls, as a formula. Default its owner. */
  readonly source?: string;
  readonly status?: string;
  /** One of the designer's own stats. */
  readonly stat?: string;
  /** The kind of blow that its damage counts as. Default `effect`. */
  readonly as?: HitKind;
  /** A kind of die, or of upgrade. */
  readonly which?: string;
  /** Where dice or upgrades are taken from, and where dice are put. */
  readonly from?: string;
  readonly into?: string;
}

export const HIT_KINDS = ['attack', 'retaliation', 'shot', 'effect', 'fatigue'] as const;
export type HitKind = (typeof HIT_KINDS)[number];

/** A blow, as formulas read it. */
export type Hit = {
  readonly kind: HitKind;
  /** So far, while it is being worked out, and afterwards what it dealt. */
  readonly amount: number;
  /** Before any modifier or defence. */
  readonly rolled: number;
  readonly form?: string;
  readonly faces?: readonly Face[];
  readonly isTrue?: boolean;
};

/** What an ability takes from its owner, besides tenacity. */
export interface Price {
  readonly hp?: number | string;
  /** The owner is defeated. */
  readonly life?: boolean;
  readonly move?: boolean;
  readonly attack?: boolean;
  readonly retaliation?: boolean;
}

/** The timing of a modifier or a restriction, which holds for as long as its `if` does. */
export const ALWAYS = 'always';

export const PASSIVE_EFFECTS = ['modify', 'forbid', 'allow', 'compel', 'prefer'] as const;
export type PassiveEffect = (typeof PASSIVE_EFFECTS)[number];

/** A modifier or a restriction has one of these effects, and under the key of that name what it bears on. */
export interface Passive extends Partial<Readonly<Record<PassiveEffect, string>>> {
  readonly set?: number | string;
  readonly add?: number | string;
  readonly atMost?: number | string;
  readonly atLeast?: number | string;
}

export interface Ability extends EffectSpec, Passive {
  readonly name: string;
  readonly when: string;
  /** The designer's own words for it. */
  readonly text?: string;
  /** Of a house rule: the units that have it, as a formula. */
  readonly for?: string;
  /** It works only on these hexes. */
  readonly hexes?: readonly Hex[];
  /** Further effects, in order. */
  readonly afterwards?: readonly EffectSpec[];
  readonly pay?: Price;
  /** With `may`: the AI uses it only if this formula holds. */
  readonly aiIf?: string;
  readonly evenIfDefeated?: boolean;
  /** In tenacity. */
  readonly cost?: number;
  /** Uses in a whole game. */
  readonly uses?: number;
  readonly oncePerTurn?: boolean;
  readonly may?: boolean;
  /** Its id in the catalogue, for a skill, a status or a house rule. */
  readonly rule?: string;
  /** For a stock restriction with words of its own: the `reason` of its refusals. */
  readonly reason?: string;
  /** The skill or the status that grants it. */
  readonly ofSkill?: string;
  readonly ofStatus?: string;
  /** The scenario defines it, as a house rule, or as part of a skill or a status of its own. */
  readonly isHouse?: boolean;
}

/** Anything that has abilities. */
export interface Bearer {
  readonly id: string;
  readonly at: Hex | null;
  readonly abilities: readonly Ability[];
  /** The pattern that it is a copy of. Copies count as one for effects.order. */
  readonly origin?: string;
}

/** What set an ability off. */
export interface Cause {
  /** Who dealt the damage, or entered the hex. */
  readonly other?: string;
  readonly targets?: readonly string[];
  readonly hit?: Hit;
}

/** The owner of a house rule that no unit has. No unit has this id. */
export const TABLE = '';

/** An ability that waits on the stack. */
export interface Trigger extends Cause {
  readonly owner: string;
  /** Where the owner stood, for it may have left the map since. */
  readonly at: Hex;
  readonly ability: Ability;
  /** The abilities of which it is a consequence, and last of all itself. */
  readonly chain: readonly string[];
  /** The one recipient, once it has been picked or its turn has come. */
  readonly picked?: string;
  /** Whom the ability's previous effect affected, and the HP that its effects have taken so far. */
  readonly those?: readonly string[];
  readonly hpTaken?: number;
  /** The total of the last dice that one of its effects rolled. */
  readonly rolled?: number;
}

/** The ability that is being resolved, with the answers given so far. */
export interface Firing extends Trigger {
  readonly accepted?: boolean;
  /** An earlier effect of the ability has resolved, so it is paid for and in the journal. */
  readonly isSequel?: boolean;
  /** Of an effect that resolves once for each recipient: all of them. */
  readonly among?: readonly string[];
  readonly place?: Hex;
  readonly option?: string;
}

/** All that an effect needs to know. */
export interface Use extends Firing {
  readonly rule: string;
  readonly recipients: readonly string[];
  readonly amount: number;
  /** What the dice showed, if they gave the amount. */
  readonly faces?: readonly Face[];
  /** The skills of the extension whose effect this is, for a stock effect that it calls. */
  readonly knownSkills?: Kit<never>['skills'];
}

export interface Effect<G> {
  /** It resolves once for each recipient, as `picked`, so that each can have a hex or an option of its own. */
  readonly oneByOne?: boolean;
  /** When false, the ability does not fire and costs nothing. */
  applies?(game: G, trigger: Trigger): boolean;
  /** Hexes of which the players pick one, as `place`. With none the ability does not fire. */
  places?(game: G, trigger: Trigger): readonly Hex[];
  /** Keywords of which the players pick one, as `option`. With none the ability does not fire. */
  options?(game: G, trigger: Trigger): readonly string[];
  apply(game: G, note: Note, use: Use): G;
}

export type Recipients<G> = (game: G, trigger: Trigger) => readonly string[];

/** A skill or talent: abilities under one name. One with none is only a mark, for formulas to ask about. */
export interface Skill {
  /** What follows its name in a scenario, as in `enfeeble 1`. */
  readonly takes?: 'number' | 'unit';
  abilities?(argument: string): readonly Ability[];
}

/** The parts that a designer can add to in code. */
export interface Kit<G> {
  readonly effects: Readonly<Record<string, Effect<G>>>;
  readonly skills: Readonly<Record<string, Skill>>;
}

/** How one rule set plugs into the shared ability mechanism. */
export interface AbilityRules<G> {
  /** The rule for ordering and declining. */
  readonly orderRule: string;
  /** The rule for an ability that names none. */
  readonly abilityRule: string;
  readonly effects: Kit<G>['effects'];
  readonly recipients: Readonly<Record<string, Recipients<G>>>;
  readonly amounts: Readonly<Record<string, (game: G) => number>>;
  /** The die for an amount that is rolled. */
  die(game: G): Die;
  /** Is its owner still in play, and able to pay? */
  ownerCanFire(game: G, trigger: Trigger): boolean;
  pay?(game: G, note: Note, trigger: Trigger): G;
  /** An effect has rolled at least one die. */
  afterRoll?(game: G): G;
  /** The side that answers for it. */
  decider(game: G, trigger: Trigger): string;
  /** A "may" that is taken without asking. */
  isAlwaysTaken?(game: G, trigger: Trigger): boolean;
  /** Without these, `to` and `amount` are only the words of `recipients` and `amounts`. */
  readonly formulas?: TriggerFormulas<G>;
}

/** Works out the formulas of an ability that has been set off. */
export interface TriggerFormulas<G> {
  /** Its owner still has it: the status that grants it has not been shed, nor the skill forbidden. */
  isHeld(game: G, trigger: Trigger): boolean;
  holds(game: G, trigger: Trigger, formula: string): boolean;
  /** With the unit of this id as `it`. */
  number(game: G, trigger: Trigger, formula: string | number, it?: string): number;
  /** The group's ids, within the ability's range. */
  group(game: G, trigger: Trigger, formula: string): readonly string[];
  hpOf(game: G, ids: readonly string[]): number;
}

export type EffectEvent =
  | {
      readonly type: 'effect.first';
      readonly unit: string;
      readonly ability: string;
      readonly other?: string;
    }
  | { readonly type: 'effect.accept' }
  | { readonly type: 'effect.decline' }
  | { readonly type: 'effect.pick'; readonly target: string }
  | { readonly type: 'effect.place'; readonly at: Hex }
  | { readonly type: 'effect.option'; readonly option: string }
  | { readonly type: 'effect.roll'; readonly face: Face };

export function usageKey({ owner, ability }: Trigger): string {
  return `${owner}#${ability.name}`;
}

/** `enfeeble 1` is the skill `enfeeble` with the argument `1`. A name in the table may have spaces of its own. */
export function splitSkill(written: string, table: object = {}): [name: string, argument: string] {
  const words = written.split(' ');
  const last = Math.max(
    0,
    words.findLastIndex((_, i) => Object.hasOwn(table, words.slice(0, i + 1).join(' '))),
  );
  return [words.slice(0, last + 1).join(' '), words.slice(last + 1).join(' ')];
}

/** The names of a unit's skills, and its own abilities joined by theirs. */
export function equip(
  table: Readonly<Record<string, Skill>>,
  written: readonly string[],
  abilities: readonly Ability[],
): { skills: string[]; abilities: Ability[] } {
  const parts = written.map((skill) => splitSkill(skill, table));
  const granted = parts.flatMap(([name, argument]) =>
    (must(own(table, name), `the skill "${name}"`).abilities?.(argument) ?? []).map((ability) => ({
      ...ability,
      ofSkill: name,
    })),
  );
  return { skills: parts.map(([name]) => name), abilities: [...granted, ...abilities] };
}

/** How the journal and refusals name an ability, beside its rule. */
export type Citation = { readonly ability: string; readonly house?: true; readonly text?: string };

export function citation({ name: ability, isHouse, text }: Ability): Citation {
  return { ability, ...(isHouse && { house: true }), ...(text !== undefined && { text }) };
}

/** A house rule with no `for` is nobody's doing, even where it concerns one unit. */
export function belongsToTable({ isHouse, for: group, ofSkill, ofStatus }: Ability): boolean {
  return isHouse === true && group === undefined && ofSkill === undefined && ofStatus === undefined;
}

export function rollsDice({ amount, dice }: EffectSpec): boolean {
  return typeof amount === 'object' || dice !== undefined;
}
