import type { AnyStateMachine } from 'xstate';
import { knownPhrases } from '../machines/known-phrases.js';
import type { Choice, Question } from '../model/decision.js';
import type { RuleSet } from './rule-set.js';
import { type Describable, tell, tellChoice } from './tell.js';

type Rules = Pick<RuleSet, 'machine' | 'names'> | AnyStateMachine;

/** One of a question's events, as the label of a button. `rules` is as for `describe`. */
export function describeChoice(
  question: Pick<Question, 'rule' | 'unit'>,
  event: Choice,
  language = 'en',
  rules?: Rules,
): string {
  return tellChoice(rules ?? knownPhrases(question.rule), question, event, language);
}

/**
 * A journal entry, a refusal or a question, as a sentence. English stands in for a language that lacks it.
 * Given a rule set or a machine, it uses that one's words alone. Otherwise it asks every machine defined so far.
 */
export function describe(item: Describable, language = 'en', rules?: Rules): string {
  // `entries.map(describe)` passes an index and the list.
  if (typeof language !== 'string') return describe(item);
  return tell(rules ?? knownPhrases(item.rule), item, language);
}
