import { type Texts, textIn } from './catalogue.js';

/** By language: what to show in place of an id, a name or a text of the scenario. */
export type Names = Readonly<Record<string, Texts>>;

/** Tiles, dice and stats are kept in lower case, so no key depends on its case. */
const inLowerCase = new WeakMap<Names, Names>();

function lowered(names: Names): Names {
  const lower = (texts: Texts): Texts =>
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [key.toLowerCase(), text]));
  const made =
    inLowerCase.get(names) ??
    Object.fromEntries(Object.entries(names).map(([code, texts]) => [code, lower(texts)]));
  inLowerCase.set(names, made);
  return made;
}

/** The name that the scenario gives in this language, or else in English. */
export function givenName(names: Names | undefined, written: string, language: string): string | undefined {
  const find = (book: Names, key: string): string | undefined =>
    textIn(book, language, key) ?? textIn(book, 'en', key);
  return names && (find(names, written) ?? find(lowered(names), written.toLowerCase()));
}

/** An id, a name or a text of a scenario, as a reader of this language sees it. */
export function nameIn({ names }: { readonly names?: Names }, written: string, language: string): string {
  return givenName(names, written, language) ?? written;
}
