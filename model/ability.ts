import type { Hex } from '../pathing/hex.js';
import type { Die, Face } from './dice.js';
import type { Note } from './journal.js';
import { must, own } from './json.js';

/** A number, a figure that the rule set names (`round`), or the total of some dice. */
export type Amount = number | string | { readonly roll: number };

/** What an ability, or a face of a die, does. */
export interface EffectSpec {
  readonly effect: string;
  /** Whom it affects. Default `self`. */
  readonly to?: string;
  /** Only those within this many hexes of its owner. */
  readonly range?: number;
  /** It affects one of them, picked by the players. */
  readonly pick?: boolean;
  /** Default 1. */
  readonly amount?: Amount;
  /** The unit that the effect brings in. */
  readonly unit?: string;
}

export interface Ability extends EffectSpec {
  readonly name: string;
  readonly when: string;
  readonly cost?: number;
  /** Uses in a whole game. */
  readonly uses?: number;
  readonly oncePerTurn?: boolean;
  readonly may?: boolean;
  /** Its id in the catalogue, for a stock skill. */
  readonly rule?: string;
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
}

/** An ability that waits on the stack. */
export interface Trigger extends Cause {
  readonly owner: string;
  /** Where the owner stood, for it may have left the map since. */
  readonly at: Hex;
  readonly ability: Ability;
  /** The abilities of which it is a consequence, and last of all itself. */
  readonly chain: readonly string[];
}

/** The ability that is being resolved, with the answers given so far. */
export interface Firing extends Trigger {
  readonly accepted?: boolean;
  readonly picked?: string;
  readonly place?: Hex;
  readonly option?: string;
}

/** All that an effect needs to know. */
export interface Use extends Firing {
  readonly rule: string;
  readonly recipients: readonly string[];
  readonly amount: number;
}

export interface Effect<G> {
  /** When false, the ability does not fire and costs nothing. */
  applies?(game: G, trigger: Trigger): boolean;
  /** Hexes of which the players pick one, as `place`. With none the ability does not fire. */
  places?(game: G, trigger: Trigger): readonly Hex[];
  /** Keywords of which the players pick one, as `option`. With none the ability does not fire. */
  options?(game: G, trigger: Trigger): readonly string[];
  apply(game: G, note: Note, use: Use): G;
}

export type Recipients<G> = (game: G, trigger: Trigger) => readonly string[];

/** A skill or talent: abilities under one name. One with none is a modifier that the guards read. */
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
  /** The side that answers for it. */
  decider(game: G, trigger: Trigger): string;
  /** A "may" that is taken without asking. */
  isAlwaysTaken?(game: G, trigger: Trigger): boolean;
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

/** `enfeeble 1` is the skill `enfeeble` with the argument `1`. */
export function splitSkill(written: string): [name: string, argument: string] {
  const [name = '', ...rest] = written.split(' ');
  return [name, rest.join(' ')];
}

/** The names of a unit's skills, and its own abilities joined by theirs. */
export function equip(
  table: Readonly<Record<string, Skill>>,
  written: readonly string[],
  abilities: readonly Ability[],
): { skills: string[]; abilities: Ability[] } {
  const parts = written.map(splitSkill);
  const granted = parts.flatMap(
    ([name, argument]) => must(own(table, name), `the skill "${name}"`).abilities?.(argument) ?? [],
  );
  return { skills: parts.map(([name]) => name), abilities: [...granted, ...abilities] };
}

/** Makes stock skills of one ability each, whose rule is `<prefix>.<name>`. */
export function skillOf(prefix: string) {
  return (
    name: string,
    parts: (argument: string) => Omit<Ability, 'name' | 'rule'>,
    takes?: Skill['takes'],
  ): Skill => ({ takes, abilities: (argument) => [{ name, rule: `${prefix}.${name}`, ...parts(argument) }] });
}
