import { type Texts, type Translations, textIn } from '../model/catalogue.js';
import { LANGUAGES } from '../texts/languages.js';
import type { Phrase } from '../texts/template.js';

/** A rule set, as far as its words go. */
export interface HasTexts {
  readonly texts?: Translations;
}

/**
 * Looks up the phrases of a topic in a language. A rule set's `texts` come first, where each key has the
 * topic's name before it, as in `page.close`. English stands in for what is missing.
 */
export function phrasesOf(
  name: string,
  topic: Readonly<Record<string, Texts>>,
  language: string,
  rules?: HasTexts,
): (key: string) => Phrase {
  return (key) => {
    const text = textIn(rules?.texts ?? {}, language, `${name}.${key}`) ?? textIn(topic, language, key);
    return text === undefined
      ? { text: textIn(topic, 'en', key) ?? key, language: 'en' }
      : { text, language };
  };
}

/** Ours, and those that were added to the rule set. */
export function languagesOf({ texts }: HasTexts): string[] {
  return [...new Set([...LANGUAGES, ...Object.keys(texts ?? {})])];
}
