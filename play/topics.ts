// Where the words of a language that was added to a rule set are kept: in its `texts`, with the name of
// their topic before each key, as in `page.close`. Labels have no such prefix.
import { type Texts, type Translations, textIn } from '../model/catalogue.js';
import { LANGUAGE_NAMES } from '../texts/languages.js';
import type { Phrase } from '../texts/template.js';

export const TOPICS = [
  'phrases',
  'labels',
  'sentences',
  'problems',
  'rulings',
  'rulebook',
  'chart',
  'journal',
  'page',
  'starter',
] as const;

export type Topic = (typeof TOPICS)[number];

export const LANGUAGE_NAME = 'language.name';

/** A rule set, as far as its words go. */
export interface HasTexts {
  readonly texts?: Translations;
}

export function addedText(
  rules: HasTexts | undefined,
  topic: Topic,
  language: string,
  key: string,
): string | undefined {
  return rules?.texts && textIn(rules.texts, language, `${topic}.${key}`);
}

/** Looks up the phrases of a topic in a language. English stands in for what is missing. */
export function phrasesOf(
  topic: Topic,
  stock: Readonly<Record<string, Texts>>,
  language: string,
  rules?: HasTexts,
): (key: string) => Phrase {
  return (key) => {
    const text = addedText(rules, topic, language, key) ?? textIn(stock, language, key);
    return text === undefined
      ? { text: textIn(stock, 'en', key) ?? key, language: 'en' }
      : { text, language };
  };
}

/** All the texts of a small topic that has no placeholders. */
export function textsOf<T extends Texts>(
  topic: Topic,
  stock: { readonly en: T },
  language: string,
  rules?: HasTexts,
): T {
  const phrase = phrasesOf(topic, stock, language, rules);
  return { ...stock.en, ...Object.fromEntries(Object.keys(stock.en).map((key) => [key, phrase(key).text])) };
}

/** Ours, and those that were added to the rule set: the name of each, by its code. */
export function languagesOf({ texts = { en: {} } }: HasTexts): Readonly<Record<string, string>> {
  const added = Object.entries(texts).flatMap(([code, own]) =>
    own?.[LANGUAGE_NAME] ? [[code, own[LANGUAGE_NAME]]] : [],
  );
  return { ...LANGUAGE_NAMES, ...Object.fromEntries(added) };
}
