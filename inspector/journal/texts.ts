import { inLanguage } from '../../model/catalogue.js';
import type { JournalTexts } from '../../texts/en/journal.js';
import { JOURNAL_TEXTS } from '../../texts/index.js';

export function journalTexts(language: string): JournalTexts {
  return inLanguage(JOURNAL_TEXTS, language) ?? JOURNAL_TEXTS.en;
}
