import type { JournalTexts } from '../en/journal.js';

export const journalTexts: JournalTexts = {
  journal: 'Журнал',
  empty: 'Пока ничего не произошло.',
  earlier: 'Показать, что было раньше',
  later: 'Показать, что было позже',
  why: 'Почему? Показать правило',
  candidates: 'Кандидаты',
  kept: 'остаётся.',
};
