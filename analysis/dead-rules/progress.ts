// How near each rule of a file came to applying. It is plain JSON, and that of several runs adds up.
import { parseFormula } from '../../formulas/parse.js';
import type { Formula } from '../../formulas/syntax.js';

/** What can keep a rule from applying, in the order in which it has to get past them. */
export const STAGES = [
  'nobody-had-it',
  'no-timing',
  'cut-off',
  'owner-gone',
  'lost',
  'unbound',
  'condition',
  'skills-forbidden',
  'unpaid',
  'ai-declined',
  'no-recipient',
  'only-weighed',
  'no-effect',
  'overtaken',
  'declined',
  'applied',
] as const;

export type Stage = (typeof STAGES)[number];

export interface Progress {
  /** The furthest that it came. */
  readonly stage: Stage;
  /** For each part of its condition: has that ever held? */
  readonly held: readonly boolean[];
}

export const later = (a: Stage, b: Stage): Stage => (STAGES.indexOf(a) >= STAGES.indexOf(b) ? a : b);

/** Each list has an item for each rule of the file, or is empty. */
export function addProgress(a: readonly Progress[], b: readonly Progress[]): readonly Progress[] {
  if (a.length === 0) return b;
  return a.map((one, index) => {
    const other = b[index] ?? one;
    return {
      stage: later(one.stage, other.stage),
      held: one.held.map((held, part) => held || other.held[part] === true),
    };
  });
}

const joinedByAnd = (formula: Formula): Formula[] =>
  formula.is === 'pair' && formula.operator === 'and'
    ? [...joinedByAnd(formula.left), ...joinedByAnd(formula.right)]
    : [formula];

/** The parts of a condition that must all hold, as they are written. */
export function partsOf(condition: string | undefined): string[] {
  if (condition === undefined) return [];
  return joinedByAnd(parseFormula(condition)).map(({ start, end }) => condition.slice(start, end));
}
