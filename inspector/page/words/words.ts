import { createContext, useContext } from 'react';
import { must, type Values } from '../../../model/json.js';
import type { Piece } from '../../../model/scene.js';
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
  /** A side, a die or the like. A name that the scenario made up stays as it was typed. */
  name(id: string): string;
  /** Its id; but `red.gate` reads as words, and `short` leaves its side out. */
  piece(piece: Pick<Piece, 'id' | 'side' | 'kind'>, form?: 'short'): string;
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
    name: (id) => (isKeyword(id) ? word(id) : id),
    piece: ({ id, side, kind }, form) =>
      id !== `${side}.${kind}` ? id : form ? word(kind) : `${word(kind)} (${side})`,
    number: (value, options = { maximumFractionDigits: 1 }) => value.toLocaleString(language, options),
  };
}

export const WordsContext = createContext<Words | undefined>(undefined);

export function useWords(): Words {
  return must(useContext(WordsContext), 'words for the page');
}
