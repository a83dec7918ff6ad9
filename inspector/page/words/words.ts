import { createContext, useContext } from 'react';
import { must, type Values } from '../../../model/json.js';
import type { Piece } from '../../../model/scene.js';
import { label } from '../../../play/catalogue.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { tellWord } from '../../../play/tell.js';
import type { TextKey } from '../../../texts/en/page.js';
import { PAGE_TEXTS } from '../../../texts/index.js';
import type { Language } from '../../../texts/languages.js';
import { fill } from '../../../texts/template.js';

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
    Object.hasOwn(ruleSet.texts?.[language] ?? {}, `word.${id}`) || tellWord(ruleSet, id, language) !== id;
  return {
    language,
    ruleSet,
    word,
    t: (key, values = {}) => fill(PAGE_TEXTS[language][key], values, language, word),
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
