// Each topic names its languages one by one, because only then can a bundler drop the topics that an app does not use.
import type { Texts } from '../model/catalogue.js';
import * as en from './en/index.js';
import type { Language } from './languages.js';
import * as ru from './ru/index.js';

type Topic = Readonly<Record<Language, Texts>>;

// Journal entries, questions, choices and refusals.
export const TABLE_PHRASES = { en: en.tablePhrases, ru: ru.tablePhrases } satisfies Topic;
export const PLAIN_MOVEMENT_PHRASES = {
  en: en.plainMovementPhrases,
  ru: ru.plainMovementPhrases,
} satisfies Topic;
export const FURTHER_MOVEMENT_PHRASES = {
  en: en.furtherMovementPhrases,
  ru: ru.furtherMovementPhrases,
} satisfies Topic;
export const BATTLE_PHRASES = { en: en.battlePhrases, ru: ru.battlePhrases } satisfies Topic;
export const ONSLAUGHT_PHRASES = { en: en.onslaughtPhrases, ru: ru.onslaughtPhrases } satisfies Topic;

// Labels, and the translations of rules and state descriptions.
export const SHARED_TEXTS = { en: en.sharedTexts, ru: ru.sharedTexts } satisfies Topic;
export const BATTLE_TEXTS = { en: en.battleTexts, ru: ru.battleTexts } satisfies Topic;
export const ONSLAUGHT_TEXTS = { en: en.onslaughtTexts, ru: ru.onslaughtTexts } satisfies Topic;

// Problems and warnings in a file.
export const PROBLEM_TEXTS = { en: en.problemTexts, ru: ru.problemTexts } satisfies Topic;

// What is said of a ruling.
export const RULING_TEXTS = { en: en.rulingTexts, ru: ru.rulingTexts } satisfies Topic;

// The parts from which abilities are said.
export const SENTENCE_WORDS = { en: en.sentenceWords, ru: ru.sentenceWords } satisfies Topic;
export const BATTLE_SENTENCE_WORDS = {
  en: en.battleSentenceWords,
  ru: ru.battleSentenceWords,
} satisfies Topic;
export const ONSLAUGHT_SENTENCE_WORDS = {
  en: en.onslaughtSentenceWords,
  ru: ru.onslaughtSentenceWords,
} satisfies Topic;

// A new scenario, and what its keys mean.
export const BATTLE_STARTER = { en: en.battleStarter, ru: ru.battleStarter } satisfies Topic;
export const ONSLAUGHT_STARTER = { en: en.onslaughtStarter, ru: ru.onslaughtStarter } satisfies Topic;

// The printed rulebook.
export const RULEBOOK_WORDS = { en: en.rulebookWords, ru: ru.rulebookWords } satisfies Topic;
export const BATTLE_READINGS = { en: en.battleReadings, ru: ru.battleReadings } satisfies Topic;
export const ONSLAUGHT_READINGS = { en: en.onslaughtReadings, ru: ru.onslaughtReadings } satisfies Topic;

// The inspector.
export const PAGE_TEXTS = { en: en.pageTexts, ru: ru.pageTexts } satisfies Topic;
export const CHART_TEXTS = { en: en.chartTexts, ru: ru.chartTexts } satisfies Topic;
export const JOURNAL_TEXTS = { en: en.journalTexts, ru: ru.journalTexts } satisfies Topic;
