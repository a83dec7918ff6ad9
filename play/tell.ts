import type { AnyStateMachine } from 'xstate';
import { SHARED_PHRASES } from '../machines/phrases.js';
import { RulesMachine } from '../machines/xstate/rules-machine.js';
import { type Translations, textIn } from '../model/catalogue.js';
import type { Choice, Question } from '../model/decision.js';
import { isList, isObject, type Values } from '../model/json.js';
import { givenName, type Names } from '../model/names.js';
import { fill, inWords, type Phrase } from '../texts/template.js';
import { addedText, type HasTexts } from './topics.js';

/** A journal entry, a refusal or a question. */
export interface Describable extends Values {
  readonly type: string;
  readonly rule: string;
}

export interface HasOwnNames {
  /** Keywords of the rule set that its scenario has taken as names, such as a die called `blind`. */
  readonly ownNames?: readonly string[];
  readonly names?: Names;
}

/** Whose words to use: a rule set's, a machine's, or those of some phrasebooks, the first of which is asked first. */
export type Speaker =
  ({ readonly machine: AnyStateMachine } & HasOwnNames & HasTexts) | AnyStateMachine | Translations[];

export function booksOf(speaker: Speaker): Translations[] {
  if (Array.isArray(speaker)) return speaker;
  const machine = 'machine' in speaker ? speaker.machine : speaker;
  return [(machine instanceof RulesMachine && machine.rulebook.phrases) || SHARED_PHRASES, SHARED_PHRASES];
}

function namesOf(speaker: Speaker): Names | undefined {
  return 'names' in speaker ? speaker.names : undefined;
}

/** The first of these keys that has a phrase. */
export function findPhrase(speaker: Speaker, keys: readonly string[], wanted: string): Phrase | undefined {
  for (const key of keys) {
    const added = 'texts' in speaker ? addedText(speaker, 'phrases', wanted, key) : undefined;
    if (added !== undefined) return { text: added, language: wanted };
    for (const book of booksOf(speaker)) {
      for (const language of [wanted, 'en']) {
        const text = textIn(book, language, key);
        if (text !== undefined) return { text, language };
      }
    }
  }
  return undefined;
}

export function isOwnName(speaker: Speaker, word: string): boolean {
  return 'ownNames' in speaker && speaker.ownNames?.includes(word) === true;
}

/** A keyword, such as a status or a form, in this language. One that has no translation stays as it is. */
export function tellWord(speaker: Speaker, keyword: string, language: string): string {
  const given = givenName(namesOf(speaker), keyword, language);
  if (isOwnName(speaker, keyword)) return given ?? keyword;
  const key = `word.${keyword}`;
  // English says its keywords as they are written. Another language has the rest of them among its labels.
  const labels = 'texts' in speaker && !language.startsWith('en') ? speaker.texts : undefined;
  return (
    findPhrase(speaker, [key], language)?.text ??
    given ??
    (labels && textIn(labels, language, key)) ??
    keyword
  );
}

/** The name that the scenario gives. An id such as `red.gate` reads as the phrase `name.gate`, if there is one. */
export function nameOf(speaker: Speaker, id: string, language: string): string {
  const given = givenName(namesOf(speaker), id, language);
  if (given !== undefined) return given;
  const [, owner, part] = /^(.+)\.(\w+)$/.exec(id) ?? [];
  return (part && say(speaker, { keys: [`name.${part}`], values: { owner } }, language)) || id;
}

/** The keys of the phrases that could tell something, the best first, and the values to fill them with. */
export interface Telling {
  readonly keys: readonly string[];
  readonly values: Values;
}

export function say(speaker: Speaker, { keys, values }: Telling, language: string): string | undefined {
  const phrase = findPhrase(speaker, keys, language);
  return (
    phrase &&
    fill(phrase.text, values, phrase.language, (text, style) =>
      (style === 'word' ? tellWord : nameOf)(speaker, text, language),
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

export function tellingOfChoice({ unit }: Pick<Question, 'unit'>, event: Choice): Telling {
  return { keys: [`choice.${event.type}`], values: { unit, ...event } };
}

/** A correction's lists and groups of figures in words. An empty list is news too, so it must not be dropped. */
function spelledOut(speaker: Speaker, correction: Values, language: string): Values {
  const word = (part: unknown): string =>
    isObject(part) ? `${word(part.die)} ${part.value}` : tellWord(speaker, String(part), language);
  return Object.fromEntries(
    Object.entries(correction).map(([name, value]) => {
      if (isList(value)) return [name, value.map(word).join(', ') || word('none')];
      return [name, isObject(value) ? Object.entries(value).map((pair) => pair.join(' ')) : value];
    }),
  );
}

/** Nobody is hurt by itself, and a skill's later abilities go by its name, without the number that tells them apart. */
function asSaid(item: Describable): Values {
  const { type, rule, unit, by, ability } = item;
  const [, skill] = /^(.+) \d+$/.exec(typeof ability === 'string' ? ability : '') ?? [];
  const isOfSkill = skill !== undefined && rule.endsWith(`.${skill}`);
  const isOwnDoing = ['damaged', 'unharmed'].includes(type) && by === unit;
  return { ...item, ...(isOfSkill && { ability: skill }), ...(isOwnDoing && { by: undefined }) };
}

export function tellingOf(speaker: Speaker, item: Describable, language: string): Telling {
  if (item.type === 'corrected' && item.rule === 'table.correction')
    return { keys: [item.type], values: spelledOut(speaker, item, language) };
  const variant = item.reason ?? item.kind ?? item.outcome;
  const unit = typeof item.unit === 'string' ? item.unit : undefined;
  return {
    keys: variant === undefined ? [item.type] : [`${item.type}.${variant}`, item.type],
    values: isChoice(item.event)
      ? { ...item, choice: tellChoice(speaker, { unit }, item.event, language) }
      : asSaid(item),
  };
}

/** One of a question's events, as the label of a button. */
export function tellChoice(
  speaker: Speaker,
  question: Pick<Question, 'unit'>,
  event: Choice,
  language = 'en',
): string {
  return say(speaker, tellingOfChoice(question, event), language) ?? plainly(event);
}

/** What any entry or refusal may carry beside its own sentence: a sum, the mark of a house rule, and the designer's words. */
function remarksOn(speaker: Speaker, item: Describable, language: string): string[] {
  const remark = (key: string, values: Values): string[] =>
    [say(speaker, { keys: [key], values }, language) ?? []].flat();
  const terms = (isList(item.sum) ? item.sum : [])
    .filter(isChoice)
    .flatMap((term) => remark(`term.${term.type}${term.isStat ? '.stat' : ''}`, term));
  return [
    ...(terms.length > 0 ? remark(item.rolled ? 'sum.rolled' : 'sum', { base: item.base, terms }) : []),
    ...(item.house ? remark('house-rule', { text: item.text }) : []),
    ...(!item.house && item.ability && item.text ? remark('own-words', { text: item.text }) : []),
  ];
}

/** A journal entry, a refusal or a question, as a sentence. */
export function tell(speaker: Speaker, item: Describable, language = 'en'): string {
  const sentence = say(speaker, tellingOf(speaker, item, language), language) ?? plainly(item);
  return [sentence, ...remarksOn(speaker, item, language)].join(' ');
}
