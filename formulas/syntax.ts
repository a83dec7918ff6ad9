import type { Wording } from './wording.js';

/** Where a part of a formula stands in its text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';
export type Operator = Comparison | '+' | '-' | '*' | '/' | 'and' | 'or' | 'in' | 'has' | 'except';

/** A parsed formula. Names are in lower case. */
export type Formula = Span &
  (
    | { readonly is: 'number'; readonly value: number }
    | { readonly is: 'truth'; readonly value: boolean }
    | { readonly is: 'word'; readonly value: string }
    | { readonly is: 'name'; readonly name: string }
    | { readonly is: 'field'; readonly of: Formula; readonly name: string }
    | { readonly is: 'call'; readonly name: string; readonly args: readonly Formula[] }
    | { readonly is: 'not' | 'minus'; readonly of: Formula }
    | { readonly is: 'pair'; readonly operator: Operator; readonly left: Formula; readonly right: Formula }
    | { readonly is: 'within'; readonly group: Formula; readonly range: Formula; readonly of?: Formula }
    | { readonly is: 'next-to' | 'in-sight'; readonly group: Formula; readonly of?: Formula }
    | { readonly is: 'on'; readonly group: Formula; readonly place: Formula }
    | { readonly is: 'where'; readonly group: Formula; readonly test: Formula }
  );

export type FormulaOf<Is extends Formula['is']> = Formula & { readonly is: Is };

/** Something wrong in a formula, at an offset in its text. */
export class FormulaFault extends Error {
  readonly offset: number;
  readonly wording: Wording;

  constructor(text: string, offset: number, wording: Wording) {
    super(`The formula ${JSON.stringify(text)} is wrong at character ${offset + 1}`);
    this.offset = offset;
    this.wording = wording;
  }
}

export const FORMULA_LIMITS = {
  length: 400,
  /** Brackets, and other parts that stand inside one another. */
  depth: 16,
  /** Every number, and every result on the way, is held within this. */
  number: 1_000_000,
  /** The parts that are worked out, at worst, on a map with 200 units. */
  steps: 500_000,
} as const;
