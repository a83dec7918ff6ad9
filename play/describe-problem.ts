import type { Refusal } from '../model/decision.js';
import type { Cause } from '../scenario/cause.js';
import { PROBLEM_TEXTS } from '../texts/index.js';
import { worded } from '../texts/worded.js';
import { label } from './catalogue.js';
import type { RuleSet } from './rule-set.js';
import { tell } from './tell.js';
import { phrasesOf } from './topics.js';

/**
 * The cause of a problem, a warning or a replay's divergence, in this language. English stands in for
 * a language that lacks it. The rule set is needed for a language that was added to it, and for a divergence.
 */
export function describeProblem(
  { cause, wording, refusal }: Cause & { readonly refusal?: Refusal },
  language = 'en',
  rules?: RuleSet,
): string {
  // `problems.map(describeProblem)` passes an index.
  if (!wording || typeof language !== 'string' || language === 'en') return cause;
  return worded(wording, phrasesOf('problems', PROBLEM_TEXTS, language, rules), (text, style) => {
    if (rules && style === 'refusal' && refusal) return tell(rules, refusal, language);
    return rules && (style === 'word' || style === 'rule') ? label(rules, style, text, language) : text;
  });
}
