// What a formula comes to in the position on show.
import { FormulaFault } from '../../../formulas/syntax.js';
import type { Game } from '../../../model/game.js';
import { own } from '../../../model/json.js';
import type { Piece } from '../../../model/scene.js';
import { parsed } from '../../../play/sentences/formula.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import { finding, lacks } from '../../../play/sentences/values.js';
import type { Words } from '../words/words.js';
import { type FormulaPlace, withoutN, wordIn } from './place.js';

const A_UNIT = ['self', 'it'];

/** Whether a sound formula can be worked out now, and whether that takes a unit to stand for `self`. */
export function needsOf(place: FormulaPlace, text: string): 'nothing' | 'a unit' | 'its moment' {
  const formula = parsed(wordIn(place, text) ?? text);
  const { language } = place.survey.dialect;
  if (!lacks(formula, language, [])) return 'nothing';
  return lacks(formula, language, A_UNIT) ? 'its moment' : 'a unit';
}

/** The pieces that a sound group holds. */
export function membersOf({ ruleSet }: Words, game: Game, group: string, unit?: string): Piece[] | undefined {
  const holds = (id: string) => `any((${group.replace(/^\s*=/, '')}) where it.id = "${id}")`;
  try {
    return ruleSet.scene(game).pieces.filter(({ id }) => ruleSet.sentences?.number(game, holds(id), unit));
  } catch (error) {
    // The question about a member is longer than the group, and so may be over the limits of a formula.
    if (error instanceof FormulaFault) return undefined;
    throw error;
  }
}

/** The value of a sound formula, with this unit as `self`. A bare number needs no telling, and `N` is not known. */
export function valueNow(
  place: FormulaPlace,
  written: string,
  words: Words,
  game: Game,
  unit?: string,
): { readonly text: string; readonly holds?: boolean } | undefined {
  const { ruleSet, language, t } = words;
  const { sentences } = ruleSet;
  if (/^\s*[+-]?\d+\s*$/.test(written) || withoutN(place, written) !== written) return undefined;
  const word = wordIn(place, written);
  const text = (word && place.type === 'number' && own(sentences?.amounts ?? {}, word)) || (word ?? written);
  if (needsOf(place, text) === 'its moment') return { text: t('formula.later') };
  if (place.type === 'truth') return finding(new Grammar(ruleSet, language), game, text, unit, A_UNIT);
  if (place.type === 'number')
    return { text: t('formula.number', { value: sentences?.number(game, text, unit) }) };
  const members = membersOf(words, game, text, unit)?.map((piece) => words.piece(piece));
  return members && { text: members.length > 0 ? t('formula.group', { members }) : t('formula.nobody') };
}
