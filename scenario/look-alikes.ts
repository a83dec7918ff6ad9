const FOREIGN = 'авекмнорстухіјѕαβεζηικμνορτυχ';
const LATIN = 'abekmhopctyxijsabezhikmnoptyx';

const SCRIPTS = { Latin: /\p{sc=Latin}/u, Cyrillic: /\p{sc=Cyrillic}/u, Greek: /\p{sc=Greek}/u };

/** In lower case, with Latin letters for the Cyrillic and Greek ones that look like them. */
export function inLatin(word: string): string {
  return word.toLowerCase().replace(/[\u0370-\u04ff]/g, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter);
}

function named(letter: string): string {
  const script = Object.entries(SCRIPTS).find(([, pattern]) => pattern.test(letter))?.[0];
  return `a ${script} "${letter}"`;
}

/** Names the letter by which a word differs from one that looks the same. */
export function lookAlikeIn(written: string, meant: string): string | undefined {
  if (inLatin(written) !== inLatin(meant)) return undefined;
  const at = written.split('').findIndex((letter, i) => letter.toLowerCase() !== meant[i]?.toLowerCase());
  if (at < 0) return undefined;
  return `it has ${named(written.charAt(at))} in place of ${named(meant.charAt(at))}`;
}
