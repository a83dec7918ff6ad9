import { distance } from 'fastest-levenshtein';
import type { Part, Wording } from '../formulas/wording.js';
import { isObject } from '../model/json.js';
import { inEnglish, type ProblemKey, wording } from './cause.js';
import { lookAlikeIn } from './look-alikes.js';

const LONGEST_SHOWN = 40;

/** One form for every way of typing a key or keyword: case, spaces, hyphens, and the two spellings of English. */
export function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-\u2010-\u2015\u200b\ufeff]/g, '')
    .replace('defense', 'defence')
    .replace('armour', 'armor');
}

export function matchWord<W extends string>(written: string, words: readonly W[]): W | undefined {
  const exact = words.find((word) => word === written);
  if (exact !== undefined) return exact;
  const folded = fold(written);
  return words.find((word) => fold(word) === folded);
}

/** A user's value as a message quotes it: short, and on one line. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return inEnglish(shown(value));
  const text = String(value);
  return JSON.stringify(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
}

/** The same, for a value that may be a list or a group of keys, which each language names in its own way. */
export function shown(value: unknown): Part {
  if (Array.isArray(value)) return wording('value.list');
  if (value === null) return wording('value.nothing');
  return typeof value === 'object' ? wording('value.keys') : quote(value);
}

/** The valid word that this is a slip for, if one is close enough. */
export function nearestWord(written: unknown, words: readonly string[]): string | undefined {
  const folded = fold(String(written).slice(0, LONGEST_SHOWN));
  const [nearest] = words
    .map((word) => ({ word, gap: distance(folded, fold(word)) }))
    .sort((a, b) => a.gap - b.gap);
  const isClose = nearest && nearest.gap <= Math.max(2, folded.length / 3) && nearest.gap < folded.length;
  return isClose ? nearest.word : undefined;
}

/** The end of a message about a wrong word: the nearest valid one, or else a list. */
export function suggestion(written: unknown, words: readonly string[]): Wording {
  if (words.length === 0) return wording('hint.none');
  for (const word of words) {
    const letter = lookAlikeIn(String(written).slice(0, word.length + 1), word);
    if (letter) return wording('hint.look-alike', { letter, word: quote(word) });
  }
  const nearest = nearestWord(written, words);
  if (nearest !== undefined) return wording('hint.nearest', { word: quote(nearest) });
  return wording('hint.one-of', { words: words.length > 30 ? [...words.slice(0, 30), '…'] : words });
}

export function hasHint({ values }: Wording, key: ProblemKey): boolean {
  return isObject(values?.hint) && 'key' in values.hint && values.hint.key === key;
}

/** The same in English, for an error that is thrown. */
export function hint(written: unknown, words: readonly string[]): string {
  return inEnglish(suggestion(written, words));
}

export function notKnown(written: unknown, words: readonly string[], otherwise?: Part): Wording {
  return wording('not-known', { word: shown(written), hint: suggestion(written, words), otherwise });
}

export const isOpen = (text: string): boolean => text.split('(').length > text.split(')').length;

export function inQuotes(text: string): string {
  if (text.length > 80) return "'…'";
  return text.includes("'") ? JSON.stringify(text) : `'${text}'`;
}
