import { type HasTexts, textsOf } from '../../play/topics.js';
import type { JournalTexts } from '../../texts/en/journal.js';
import { JOURNAL_TEXTS } from '../../texts/index.js';

export function journalTexts(language: string, rules?: HasTexts): JournalTexts {
  return textsOf('journal', JOURNAL_TEXTS, language, rules);
}
