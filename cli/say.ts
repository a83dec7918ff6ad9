// What is wrong with a file, in the language of the running command.
import type { WordingValues } from '../formulas/wording.js';
import { describeProblem } from '../play/describe-problem.js';
import type { RuleSet } from '../play/rule-set.js';
import { because, type Cause, type ProblemKey } from '../scenario/cause.js';
import { formatProblem, type Problem } from '../scenario/problem.js';
import { running } from './running.js';

export function sayProblem(cause: Cause, ruleSet?: RuleSet): string {
  const { language, speaker } = running.getStore() ?? {};
  return describeProblem(cause, language, ruleSet ?? speaker);
}

export function said(key: ProblemKey, values?: WordingValues): string {
  return sayProblem(because(key, values));
}

export function problemLine(problem: Problem, file: string): string {
  return formatProblem({ ...problem, cause: sayProblem(problem) }, file);
}
