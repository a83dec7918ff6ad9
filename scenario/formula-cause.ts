import type { FormulaFault } from '../formulas/syntax.js';
import { asCause, type Cause } from './cause.js';

export function formulaCause({ wording }: FormulaFault): Cause {
  return asCause(wording);
}
