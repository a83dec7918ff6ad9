import { createContext, useContext } from 'react';
import { must, type Values } from '../../../model/json.js';
import { fill } from '../../../model/template.js';
import { label } from '../../../play/catalogue.js';
import { describeWord } from '../../../play/describe.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { en, type TextKey } from './en.js';
import { ru } from './ru.js';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Words {
  readonly language: Language;
  readonly ruleSet: RuleSet;
  t(key: TextKey, values?: Values): string;
  /** A keyword of the rule set. */
  word(keyword: string): string;
  /** A side's name. One that the scenario made up stays as it was typed. */
  side(id: string): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
}

export function wordsIn(language: Language, ruleSet: RuleSet): Words {
  const word = (keyword: string): string => label(ruleSet, 'word', keyword, language);
  const isKeyword = (id: string): boolean =>
    Object.hasOwn(ruleSet.texts?.[language] ?? {}, `word.${id}`) ||
    describeWord(id, language, ruleSet.id) !== id;
  return {
    language,
    ruleSet,
    word,
    t: (key, values = {}) => fill({ en, ru }[language][key], values, language, word),
    side: (id) => (isKeyword(id) ? word(id) : id),
    number: (value, options = { maximumFractionDigits: 1 }) => value.toLocaleString(language, options),
  };
}

export const WordsContext = createContext<Words | undefined>(undefined);

export function useWords(): Words {
  return must(useContext(WordsContext), 'words for the page');
}
