import type { Part, Wording } from '../formulas/wording.js';
import { wording } from './cause.js';

const FOREIGN = 'авекмнорстухіјѕαβεζηικμνορτυχ';
const LATIN = 'abekmhopctyxijsabezhikmnoptyx';

const SCRIPTS = [
  ['letter.latin', /\p{sc=Latin}/u],
  ['letter.cyrillic', /\p{sc=Cyrillic}/u],
  ['letter.greek', /\p{sc=Greek}/u],
] as const;

/** In lower case, with Latin letters for the Cyrillic and Greek ones that look like them. */
export function inLatin(word: string): string {
  return word.toLowerCase().replace(/[\u0370-\u04ff]/g, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter);
}

function named(letter: string): Part {
  const key = SCRIPTS.find(([, pattern]) => pattern.test(letter))?.[0];
  return key ? wording(key, { letter }) : `"${letter}"`;
}

/** Names the letter by which a word differs from one that looks the same. */
export function lookAlikeIn(written: string, meant: string): Wording | undefined {
  if (inLatin(written) !== inLatin(meant)) return undefined;
  const at = written.split('').findIndex((letter, i) => letter.toLowerCase() !== meant[i]?.toLowerCase());
  if (at < 0) return undefined;
  return wording('letter.wrong', { written: named(written.charAt(at)), meant: named(meant.charAt(at)) });
}
