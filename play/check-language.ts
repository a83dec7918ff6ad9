import type { Texts, Translations } from '../model/catalogue.js';
import { own } from '../model/json.js';
import * as stock from '../texts/index.js';
import { LANGUAGES } from '../texts/languages.js';
import { inWords, pluralRules } from '../texts/template.js';
import { allRules } from './catalogue.js';
import type { Language } from './languages.js';
import type { HasReadings } from './readings/parts.js';
import type { RuleSet } from './rule-set.js';
import { neededIn } from './sentences/grammar.js';
import { booksOf } from './tell.js';
import { TOPICS, type Topic } from './topics.js';

/** A phrase that a language lacks, has to no purpose, or has written wrongly. */
export interface LanguageFault {
  readonly topic: Topic;
  readonly key: string;
  readonly kind: 'missing' | 'unknown' | 'placeholder' | 'plural';
  /** The phrase to translate. An unknown key has none. */
  readonly english?: string;
  /** The placeholder that is wrong, or left out. */
  readonly placeholder?: string;
}

const [, TRANSLATED] = LANGUAGES;

/** The first book that has a key gives its phrase. */
function booksFor(ruleSet: RuleSet & HasReadings): Record<Topic, readonly (Translations | undefined)[]> {
  return {
    phrases: booksOf(ruleSet),
    labels: [ruleSet.texts, stock.SHARED_TEXTS],
    sentences: [ruleSet.sentences?.words, stock.SENTENCE_WORDS],
    problems: [stock.PROBLEM_TEXTS],
    rulings: [stock.RULING_TEXTS],
    rulebook: [ruleSet.readings?.words, stock.RULEBOOK_WORDS],
    chart: [stock.CHART_TEXTS],
    journal: [stock.JOURNAL_TEXTS],
    page: [stock.PAGE_TEXTS],
    starter: [ruleSet.starter?.texts],
  };
}

function textsIn(books: readonly (Translations | undefined)[], language: string): Texts {
  return Object.fromEntries(books.toReversed().flatMap((book) => Object.entries(book?.[language] ?? {})));
}

/** English needs no entry for a keyword, a rule or a description, so only another language has the full list of keys. */
function unlisted(topic: Topic, translated: Texts): Texts {
  const keys = Object.keys(translated).filter((key) => topic === 'labels' || key.startsWith('word.'));
  const english = (key: string): string => {
    const name = key.slice(key.indexOf('.') + 1);
    return key.startsWith('description.') ? name : inWords(name);
  };
  return Object.fromEntries(keys.map((key) => [key, english(key)]));
}

function rulesInEnglish(ruleSet: RuleSet): Texts {
  return Object.fromEntries(
    Object.entries(allRules(ruleSet)).flatMap(([id, { text, assumed }]) => [
      [`rule.${id}`, text],
      ...(assumed === undefined ? [] : [[`assumed.${id}`, assumed]]),
    ]),
  );
}

const PLACEHOLDER = /\{([^\s{}#:?]+)(?:([#:?])([^{}]*))?(\}?)/g;

function placeholdersIn(phrase = '') {
  return Array.from(phrase.matchAll(PLACEHOLDER), ([whole, name = '', mark, style = '', end]) => ({
    whole,
    name,
    isClosed: end === '}',
    isShown: style !== 'if' && mark !== '?',
    forms: mark === '#' ? style.split('|').map((nouns) => nouns.split(',').length) : [],
  }));
}

type Wrong = Pick<LanguageFault, 'kind' | 'placeholder'>;

/** A value may be left out if our own translation does without it too, and may be used if that or English has it. */
function wrongIn(
  phrase: string,
  [english, translated = english]: readonly (string | undefined)[],
  code: string,
): Wrong[] {
  const [given, first, second] = [
    placeholdersIn(phrase),
    placeholdersIn(english),
    placeholdersIn(translated),
  ];
  const has = (all: typeof given, name: string): boolean => all.some((one) => one.name === name);
  const rules = pluralRules(code);
  const most = rules.resolvedOptions().pluralCategories.length;
  const least = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count))).size;
  const wrong = (kind: Wrong['kind'], { whole }: { whole: string }): Wrong => ({ kind, placeholder: whole });
  return [
    ...given
      .filter(({ name, isClosed }) => !isClosed || !has([...first, ...second], name))
      .map((one) => wrong('placeholder', one)),
    ...first
      .filter(({ name, isShown }) => isShown && has(second, name) && !has(given, name))
      .map((one) => wrong('placeholder', one)),
    ...given
      .filter(({ forms }) => forms.some((count) => count < least || count > most))
      .map((one) => wrong('plural', one)),
  ];
}

/** What a language still needs for this rule set. With no phrases yet, that is the list of all there is to translate. */
export function checkLanguage(ruleSet: RuleSet, language: Language): LanguageFault[] {
  const books = booksFor(ruleSet);
  return TOPICS.flatMap((topic) => {
    const translated = textsIn(books[topic], TRANSLATED);
    const wanted = {
      ...unlisted(topic, translated),
      ...(topic === 'labels' && rulesInEnglish(ruleSet)),
      ...textsIn(books[topic], 'en'),
    };
    const ofSentences = books.sentences.flatMap((book) => (book ? neededIn(book) : []));
    const isNeeded = (key: string): boolean => topic !== 'sentences' || ofSentences.includes(key);
    const given = language[topic] ?? {};
    const faults = Object.entries(wanted).flatMap(([key, english]): LanguageFault[] => {
      const phrase = own(given, key);
      if (phrase === undefined) return isNeeded(key) ? [{ topic, key, kind: 'missing', english }] : [];
      const wrong = topic === 'labels' ? [] : wrongIn(phrase, [english, own(translated, key)], language.code);
      return wrong.map((one) => ({ topic, key, ...one, english }));
    });
    const unknown = Object.keys(given).filter(
      (key) => !Object.hasOwn(wanted, key) && !Object.hasOwn(translated, key),
    );
    return [...faults, ...unknown.map((key): LanguageFault => ({ topic, key, kind: 'unknown' }))];
  });
}
