import type { Cause } from '../scenario/problem.js';
import type { RuleSet } from './rule-set.js';

/** The cause of a problem or a warning, in this language. */
export function describeProblem({ cause }: Cause, _language = 'en', _rules?: RuleSet): string {
  return cause;
}
