// The journal entries that rule sets share. Each line is one type of entry, with its fields besides `type` and `rule`.

import type { Hex } from '../pathing/hex.js';
import type { Citation } from './ability.js';
import type { Choice } from './decision.js';
import type { Face } from './dice.js';
import type { Correction } from './game.js';
import type { Entry } from './journal.js';

/** Turns a table of types and their fields into a union that narrows on `type`. */
export type FactsOf<Fields> = {
  [Type in keyof Fields]: Readonly<{ type: Type; rule: string } & Fields[Type]>;
}[keyof Fields];

type FieldOf<Facts> = Facts extends unknown ? keyof Facts : never;

/** What satisfies the field in each of the facts that has it. */
type InAll<Facts, Field> = (
  Facts extends unknown
    ? Field extends keyof Facts
      ? (value: Facts[Field]) => void
      : never
    : never
) extends (value: infer Value) => void
  ? Value
  : never;

/**
 * An entry of a type that an extension adds. Its `type` is any string, so no narrowing removes it from a
 * union. Its fields therefore fit those of every known type, and leave them as they are.
 */
type Unknown<Facts> = Entry & { readonly [Field in Exclude<FieldOf<Facts>, 'type'>]: InAll<Facts, Field> };

/** A journal's entries as an app sees them: they narrow on `type`, and any type or field may still be named. */
export type EntriesOf<Facts> = ((Facts & Entry) | Unknown<Facts>) & { readonly phase?: string };

/** A candidate that an automatic choice ruled out, and why. */
export type Removal = { readonly id: string; readonly rule: string; readonly reason: string };

/** One step of a sum: "less 1 for defence", "at most 1 by thick hide". */
export type Term = {
  readonly type: 'set' | 'add' | 'less' | 'at-most' | 'at-least';
  readonly amount: number;
  readonly rule: string;
  /** `ability` is then a stat, such as defence, or what was prevented. */
  readonly isStat?: true;
} & Omit<Citation, 'text'>;

/** A figure that modifiers have changed: what it was, and each step from there. */
export type Sum = { base?: number; sum?: readonly Term[] /** Dice gave the base. */; rolled?: true };

type Roll = { unit: string; dice: readonly string[]; faces: readonly Face[] };

/** What an `ended` entry may add to its outcome. */
export type Ending = {
  reason?: string;
  winner?: string;
  /** The name of a scenario's own ending, and its words. */
  ending?: string;
  house?: true;
  text?: string;
  /** The limit at which play was stopped, with the abilities and units that ran into it. */
  limit?: number;
  abilities?: readonly string[];
  units?: readonly string[];
};

/** Written by the shared actions, so any rule set's journal has them. */
export interface SharedFields {
  'ability-declined': { unit?: string; table?: true } & Citation;
  /** A house rule that no unit has comes with `table` in place of `unit`. */
  'ability-used': { unit?: string; table?: true; effect: string } & Citation;
  /** A phase with a `text` begins. */
  announced: { text: string };
  corrected: Omit<Correction, 'type'>;
  decided: { question: string; unit?: string; event: Choice };
  ended: { outcome: string; round: number } & Ending;
  healed: { unit: string; amount: number; hp: number };
  modified: { unit: string; stat: string; amount: number } & Sum;
  'stat-changed': { unit: string; stat: string; from: number; amount: number };
  moved: { unit: string; from?: Hex; path: readonly Hex[] };
  passing: { unit: string; at: Hex };
  rerolled: Roll;
  rolled: Roll;
}

/** Written by a rule set's own actions. The board, the story and the statistics understand them in any rule set. */
export interface CommonFields {
  attacked: { unit: string; target: string };
  damaged: { unit: string; amount: number; hp: number; by?: string };
  defeated: { unit: string };
  deployed: { unit: string; at: Hex };
  displaced: { unit: string; to: Hex; by: string };
  ranked: { candidates: readonly string[]; removed: readonly Removal[]; kept: readonly string[] };
  'round-started': { round: number };
  stayed: { unit: string; reason?: string };
  teleported: { unit: string; from: Hex; to: Hex };
  'turn-started': { unit?: string; faction?: string };
  unharmed: { unit: string; by?: string };
}

export type SharedFact = FactsOf<SharedFields>;
export type SharedNote = (fact: SharedFact) => void;
export type CommonFact = FactsOf<CommonFields>;

/** Narrows an entry of any rule set's journal to these shared types. */
export function isOfType<
  Item extends { readonly type: string },
  Type extends (SharedFact | CommonFact)['type'],
>(item: Item, ...types: Type[]): item is Item & Extract<SharedFact | CommonFact, { type: Type }> {
  return types.some((type) => type === item.type);
}
