import { createContext, useContext } from 'react';
import { must, type Values } from '../../../model/json.js';
import { givenName } from '../../../model/names.js';
import type { Piece } from '../../../model/scene.js';
import { label } from '../../../play/catalogue.js';
import { describeProblem } from '../../../play/describe-problem.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { tellWord } from '../../../play/tell.js';
import { phrasesOf } from '../../../play/topics.js';
import type { Cause } from '../../../scenario/problem.js';
import type { TextKey } from '../../../texts/en/page.js';
import { PAGE_TEXTS } from '../../../texts/index.js';
import { fill } from '../../../texts/template.js';

export interface Words {
  readonly language: string;
  readonly ruleSet: RuleSet;
  /** A value is shown as a name or a keyword, unless its placeholder is `{value:typed}`. */
  t(key: TextKey, values?: Values): string;
  /** A keyword of the rule set. */
  word(keyword: string): string;
  /** A side, a tile, a die or the like: as the scenario's `names` have it, else as a keyword, else as it was typed. */
  name(id: string): string;
  /** A unit's id, or any name or text that the designer wrote: as the scenario's `names` have it, else as it was typed. */
  own(written: string): string;
  /** The cause of a problem or a warning, without its place. */
  problem(problem: Cause): string;
  /** Its name; but `red.gate` reads as words, and `short` leaves its side out. */
  piece(piece: Pick<Piece, 'id' | 'side' | 'kind'>, form?: 'short'): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
}

export function wordsIn(language: string, ruleSet: RuleSet): Words {
  const word = (keyword: string): string => label(ruleSet, 'word', keyword, language);
  const given = (written: string): string | undefined => givenName(ruleSet.names, written, language);
  const own = (written: string): string => given(written) ?? written;
  const phraseFor = phrasesOf('page', PAGE_TEXTS, language, ruleSet);
  const isKeyword = (id: string): boolean =>
    Object.hasOwn(ruleSet.texts?.[language] ?? {}, `word.${id}`) || tellWord(ruleSet, id, language) !== id;
  return {
    language,
    ruleSet,
    word,
    t(key, values = {}) {
      const phrase = phraseFor(key);
      return fill(phrase.text, values, phrase.language, (text, style) =>
        style === 'typed' ? text : (given(text) ?? word(text)),
      );
    },
    name: (id) => given(id) ?? (isKeyword(id) ? word(id) : id),
    own,
    problem: (problem) => describeProblem(problem, language, ruleSet),
    piece: ({ id, side, kind }, form) =>
      given(id) ??
      (id !== `${side}.${kind}` ? id : form ? word(kind) : `${word(kind)} (${own(String(side))})`),
    number: (value, options = { maximumFractionDigits: 1 }) => value.toLocaleString(language, options),
  };
}

export const WordsContext = createContext<Words | undefined>(undefined);

export function useWords(): Words {
  return must(useContext(WordsContext), 'words for the page');
}
