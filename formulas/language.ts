import type { Formula } from './syntax.js';

export type ValueType = 'number' | 'truth' | 'word' | 'unit' | 'group';

export interface Member {
  readonly id: string;
  readonly at: string | null;
  readonly hp: number;
}

/** What a formula is worked out against. A rule set adds the game and whatever else its names read. */
export interface Scope<U> {
  readonly self?: U;
  /** The unit that is being looked at. It is changed, and put back, while a group is gone through. */
  it?: U;
}

interface Described {
  /** What must be at hand for it to mean anything, such as `other` or `hit`. */
  readonly needs?: string;
  /** Every word that it can be. */
  readonly words?: readonly string[];
}

/** A name, or with `[U]` as its arguments a field of a unit. */
export type Reader<S, U, Args extends unknown[] = []> = Described &
  (
    | { readonly type: 'number'; read(scope: S, ...args: Args): number }
    | { readonly type: 'truth'; read(scope: S, ...args: Args): boolean }
    | { readonly type: 'word'; read(scope: S, ...args: Args): string }
    | { readonly type: 'unit'; read(scope: S, ...args: Args): U | undefined }
    | { readonly type: 'group'; includes(scope: S, member: U, ...args: Args): boolean }
  );

/** The argument of a rule set's own function: a number or a word, or else a unit. */
export interface Argument<U> {
  readonly value?: number | string;
  readonly unit?: U;
}

/** The names that a rule set gives to formulas. Keys are written as the manual has them, and read in any case. */
export interface Language<S extends Scope<U>, U extends Member> {
  readonly names: Readonly<Record<string, Reader<S, U>>>;
  readonly fields: Readonly<Record<string, Reader<S, U, [unit: U]>>>;
  /** Each takes one argument, of one of these types. */
  readonly functions: Readonly<
    Record<string, Reader<S, U, [argument: Argument<U>]> & { readonly takes: readonly ValueType[] }>
  >;
  /** Every unit that a group might hold. */
  everyone(scope: S): readonly U[];
  /** A stat of the designer's own; 1 for a skill, tag or status that the unit has; or else 0. */
  ownField(scope: S, unit: U, name: string): number;
  /** The word is in lower case. */
  has(scope: S, unit: U, word: string): boolean;
  /** Where it stands. A unit that has just been defeated may still have a place for its last ability. */
  hexOf(scope: S, unit: U): string | null;
  /** Infinity if either is no hex, or if there is no way between them. */
  distance(scope: S, from: string, to: string): number;
  sees(scope: S, from: string, to: string): boolean;
  /** The map's word for a hex. */
  groundAt(scope: S, hex: string): string | undefined;
  /** The map's words, by other names that they have after `on`. */
  readonly grounds?: Readonly<Record<string, string>>;
}

/** A language as the checker needs it: what its names are, and not how they are read. */
export interface Signatures {
  readonly grounds?: Readonly<Record<string, string>>;
  readonly names: Readonly<Record<string, Signature>>;
  readonly fields: Readonly<Record<string, Signature>>;
  readonly functions: Readonly<Record<string, Signature & { readonly takes: readonly ValueType[] }>>;
}

export type Signature = Described & { readonly type: ValueType };

export function lookUp<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  const key = Object.keys(table).find((one) => one.toLowerCase() === name);
  return key === undefined ? undefined : table[key];
}

/** The functions that every language has. */
export const BUILT_IN: Readonly<Record<string, ValueType>> = {
  min: 'number',
  max: 'number',
  if: 'number',
  count: 'number',
  sum: 'number',
  distance: 'number',
  any: 'truth',
  exists: 'truth',
  weakest: 'group',
  strongest: 'group',
  nearest: 'group',
  lowest: 'group',
  highest: 'group',
};

/** The type of a formula that is taken to be sound. A field that the language lacks is the designer's own. */
export function typeOf(formula: Formula, language: Signatures): ValueType {
  switch (formula.is) {
    case 'number':
    case 'truth':
    case 'word':
      return formula.is;
    case 'minus':
      return 'number';
    case 'not':
      return 'truth';
    case 'name':
      return formula.name === 'it' || formula.name === 'self'
        ? 'unit'
        : (lookUp(language.names, formula.name)?.type ?? 'number');
    case 'field':
      return lookUp(language.fields, formula.name)?.type ?? 'number';
    case 'call':
      return lookUp(BUILT_IN, formula.name) ?? lookUp(language.functions, formula.name)?.type ?? 'number';
    case 'pair': {
      const { operator, left } = formula;
      if (operator === 'except' || (operator === '+' && ['unit', 'group'].includes(typeOf(left, language))))
        return 'group';
      return ['+', '-', '*', '/'].includes(operator) ? 'number' : 'truth';
    }
    default:
      return 'group';
  }
}
