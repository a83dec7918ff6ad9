import { own } from '../../model/json.js';

const en = {
  journal: 'Journal',
  empty: 'Nothing has happened yet.',
  earlier: 'Show earlier lines',
  later: 'Show later lines',
  why: 'Why? Show the rule',
  candidates: 'Candidates',
  kept: 'remains.',
};

type JournalTexts = typeof en;

const ru: JournalTexts = {
  journal: 'Журнал',
  empty: 'Пока ничего не произошло.',
  earlier: 'Показать, что было раньше',
  later: 'Показать, что было позже',
  why: 'Почему? Показать правило',
  candidates: 'Кандидаты',
  kept: 'остаётся.',
};

export const JOURNAL_TEXTS: Readonly<Record<string, JournalTexts>> = { en, ru };

export function journalTexts(language: string): JournalTexts {
  return own(JOURNAL_TEXTS, language) ?? en;
}
