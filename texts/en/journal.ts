export const journalTexts = {
  journal: 'Journal',
  empty: 'Nothing has happened yet.',
  earlier: 'Show earlier lines',
  later: 'Show later lines',
  why: 'Why? Show the rule',
  candidates: 'Candidates',
  kept: 'remains.',
};

export type JournalTexts = typeof journalTexts;
