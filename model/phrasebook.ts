import type { Translations } from './catalogue.js';
import { own } from './json.js';
import { furtherEn, plainEn } from './movement/phrases.en.js';
import { furtherRu, plainRu } from './movement/phrases.ru.js';
import { tableEn } from './table/phrases.en.js';
import { tableRu } from './table/phrases.ru.js';

const shared: Translations = { en: { ...tableEn, ...plainEn }, ru: { ...tableRu, ...plainRu } };

// Each machine brings its phrases when it is defined, so a bundle carries only the rule sets that it uses.
const books = new Map<string, Translations>();

export function mergeTranslations(base: Translations, added: Translations): Translations {
  const languages = Object.keys(added).map((language) => [
    language,
    { ...base[language], ...added[language] },
  ]);
  return { ...base, ...Object.fromEntries(languages) };
}

export function learnPhrases(rules: string, phrases: Translations): void {
  books.set(rules, mergeTranslations(books.get(rules) ?? { en: {} }, phrases));
}

/** For a game with terrain, displacement, rifts or heroes. A battle's bundle does without these. */
export function learnFurtherMovement(): void {
  learnPhrases('move', { en: furtherEn, ru: furtherRu });
}

/** The first of these keys that has a phrase. The book of the rule's own rule set is asked first. */
export function findPhrase(rule: string, keys: readonly string[], language: string): string | undefined {
  const shelf = [books.get(rule.split('.')[0] ?? ''), shared, ...books.values()];
  for (const key of keys) {
    for (const book of shelf) {
      const phrase = book && (own(own(book, language) ?? {}, key) ?? own(book.en, key));
      if (phrase !== undefined) return phrase;
    }
  }
  return undefined;
}
