import { own } from './json.js';

/** A rule as this product plays it. */
export interface Rule {
  readonly text: string;
  /** The part that is our own reading. A rule without one is `published`. */
  readonly assumed?: string;
  /** At the heart of the game: it has a name in the chart, an example test and a property. */
  readonly core?: true;
  /** A scenario defines it. */
  readonly house?: true;
}

export type Rules = Readonly<Record<string, Rule>>;

/** Texts of one language, by key. */
export type Texts = Readonly<Record<string, string>>;

/** English is the fallback for a text that another language lacks. */
export interface Translations {
  readonly en: Texts;
  readonly [language: string]: Texts | undefined;
}

export function standingOf(rule: Rule): 'published' | 'assumed' {
  return rule.assumed === undefined ? 'published' : 'assumed';
}

export function mergeTranslations(base: Translations, added: Translations = { en: {} }): Translations {
  const languages = Object.keys(added).map((language) => [
    language,
    { ...own(base, language), ...added[language] },
  ]);
  return { ...base, ...Object.fromEntries(languages) };
}

/** The codes to look under, the most exact first: `fr-CA`, then `fr`. */
function codesOf(language: string): string[] {
  return [language, language.replace(/[-_].*/, '').toLowerCase()];
}

export function inLanguage<T>(topic: Readonly<Record<string, T>>, language: string): T | undefined {
  return codesOf(language)
    .map((code) => own(topic, code))
    .find(Boolean);
}

/** With no fallback to English. */
export function textIn(
  book: Readonly<Record<string, Texts | undefined>>,
  language: string,
  key: string,
): string | undefined {
  return codesOf(language)
    .map((code) => own(own(book, code) ?? {}, key))
    .find((text) => text !== undefined);
}
