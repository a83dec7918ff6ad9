/** Hexes, the letters that stand for figures in a sentence, and the program's name are Latin in every language. */
const ALLOWED = /\b([A-Z]{1,2}\d+|[A-Z]|ID|Battlechart)\b/g;

/** The English words in a text that should be Russian. */
export const englishIn = (text) => [
  ...new Set(text.replace(ALLOWED, '').match(/[A-Za-z][A-Za-z'-]*/g) ?? []),
];
