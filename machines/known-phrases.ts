// `describe(entry)` may name no rule set, so each machine leaves its phrases here as it is defined.
// Only that call reads them. Everything else asks the rule set.
import { mergeTranslations, type Translations } from '../model/catalogue.js';
import { SHARED_PHRASES } from './phrases.js';

const books = new Map<string, Translations>();

/** An extension only fills gaps, so that it changes the words of no other rule set. */
export function learnPhrases(id: string, phrases: Translations, isExtension: boolean): void {
  const known = books.get(id) ?? { en: {} };
  books.set(id, isExtension ? mergeTranslations(phrases, known) : mergeTranslations(known, phrases));
}

/** The book of the rule's own rule set comes first. */
export function knownPhrases(rule: string): Translations[] {
  return [books.get(rule.split('.')[0] ?? '') ?? SHARED_PHRASES, SHARED_PHRASES, ...books.values()];
}
