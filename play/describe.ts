import type { Choice, Question } from '../model/decision.js';
import { isObject, type Values } from '../model/json.js';
import { findPhrase } from '../model/phrasebook.js';
import { fill, inWords } from '../model/template.js';

/** A journal entry, a refusal or a question. */
export interface Describable extends Values {
  readonly type: string;
  readonly rule: string;
}

/** A keyword, such as a status or a form, in this language. One that has no translation stays as it is. */
export function describeWord(keyword: string, language = 'en', rule = ''): string {
  return findPhrase(rule, [`word.${keyword}`], language) ?? keyword;
}

/** An id such as `red.gate` reads as the phrase `name.gate`, if there is one. */
function nameOf(id: string, language: string, rule: string): string {
  const [, owner, part] = /^(.+)\.(\w+)$/.exec(id) ?? [];
  return (part && say(rule, [`name.${part}`], { owner }, language)) || id;
}

function say(rule: string, keys: readonly string[], values: Values, language: string): string | undefined {
  const phrase = findPhrase(rule, keys, language);
  return (
    phrase &&
    fill(phrase, values, language, (text, style) =>
      (style === 'word' ? describeWord : nameOf)(text, language, rule),
    )
  );
}

/** For a rule set that has no phrase for it. */
function plainly({
  type,
  rule: _rule,
  state: _state,
  events: _events,
  pass: _pass,
  ...values
}: Choice): string {
  const details = Object.entries(values).map(([name, value]) => `${inWords(name)} ${String(value)}`);
  return [inWords(type), details.join(', ')].filter(Boolean).join(': ');
}

function isChoice(value: unknown): value is Choice {
  return isObject(value) && typeof value.type === 'string';
}

/** One of a question's events, as the label of a button. */
export function describeChoice(
  question: Pick<Question, 'rule' | 'unit'>,
  event: Choice,
  language = 'en',
): string {
  return (
    say(question.rule, [`choice.${event.type}`], { unit: question.unit, ...event }, language) ??
    plainly(event)
  );
}

/** A journal entry, a refusal or a question, as a sentence. English stands in for a language that lacks it. */
export function describe(item: Describable, language = 'en'): string {
  const variant = item.reason ?? item.kind ?? item.outcome;
  const unit = typeof item.unit === 'string' ? item.unit : undefined;
  const values = isChoice(item.event)
    ? { ...item, choice: describeChoice({ rule: item.rule, unit }, item.event, language) }
    : item;
  return say(item.rule, [`${item.type}.${variant}`, item.type], values, language) ?? plainly(item);
}
