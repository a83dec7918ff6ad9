import { distance } from 'fastest-levenshtein';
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
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'a group of keys';
  const text = String(value);
  return JSON.stringify(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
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
export function hint(written: unknown, words: readonly string[]): string {
  if (words.length === 0) return 'there are none';
  for (const word of words) {
    const letter = lookAlikeIn(String(written).slice(0, word.length + 1), word);
    if (letter) return `${letter}; did you mean ${quote(word)}?`;
  }
  const nearest = nearestWord(written, words);
  if (nearest !== undefined) return `did you mean ${quote(nearest)}?`;
  return `expected one of: ${words.slice(0, 30).join(', ')}${words.length > 30 ? ', …' : ''}`;
}
