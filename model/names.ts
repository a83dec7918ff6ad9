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
    Object.fromEntries(Object.entries(names).map(([code, texts]) => [code.toLowerCase(), lower(texts)]));
  inLowerCase.set(names, made);
  return made;
}

function nameInOne(names: Names, written: string, language: string): string | undefined {
  const exact = textIn(names, language, written);
  // The hex A1 is not the archer a1.
  if (exact !== undefined || /^[A-Z]+\d+$/.test(written)) return exact;
  const name = textIn(lowered(names), language, written.toLowerCase());
  return name && /^\p{Lu}/u.test(written) ? name.charAt(0).toUpperCase() + name.slice(1) : name;
}

/**
 * The name that the scenario gives in this language, or else in English.
 * A copy, `wolf-2`, and a face of a die, `barb (arrow)`, are named by their parts.
 */
export function givenName(names: Names | undefined, written: string, language: string): string | undefined {
  if (!names) return undefined;
  const find = (key: string): string | undefined =>
    nameInOne(names, key, language) ?? nameInOne(names, key, 'en');
  const [, first = '', copy, die] = /^(.+)(?:-(\d+)| \((.+)\))$/.exec(written) ?? [];
  const [ofFirst, ofDie] = [first && find(first), die && find(die)];
  if (!ofFirst && !ofDie) return find(written);
  return find(written) ?? `${ofFirst ?? first} ${copy ?? `(${ofDie ?? die})`}`;
}

/** An id, a name or a text of a scenario, as a reader of this language sees it. */
export function nameIn({ names }: { readonly names?: Names }, written: string, language: string): string {
  return givenName(names, written, language) ?? written;
}
