// The kinds of value that only rules have.

import * as z from 'zod';
import { isList } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { expected, type Field, type Fields, NUMBER, typed } from '../fields.js';
import { matchWord } from '../words.js';

/** Its text is judged later, when the scenario's own names are known. `words` are read in any spelling. */
export function formula(f: Fields, words: readonly string[] = []): Field<string> {
  const text = z.string(expected('what.formula')).meta(words.length > 0 ? { examples: [...words] } : {});
  const tidy = typed((written) => matchWord(written, words) ?? written.normalize('NFC'), text);
  return f.custom(
    () => z.preprocess((value) => (typeof value === 'boolean' ? String(value) : value), tidy),
    '',
  );
}

export function numberForms(f: Fields, least = 0, most: number = LIMITS.stat, words: readonly string[] = []) {
  return [
    f.whole(least, most),
    formula(f, words).refine((text) => !NUMBER.test(text.normalize('NFKC'))),
  ] as const;
}

export function numberOrFormula(f: Fields, least?: number, most?: number): Field<number | string> {
  return f.custom<number | string>((g) => z.union(numberForms(g, least, most)), 1);
}

/** One of `words`, or a name that the scenario defines under the key `definedBy`. It too is judged later. */
export function openWord(f: Fields, words: readonly string[], definedBy: string): Field<string> {
  return f
    .name()
    .transform((name) => matchWord(name, words) ?? name)
    .meta({ stockWords: [...words], definedBy });
}

export function oneOrMore<T>(f: Fields, item: Field<T>, most: number, least = 0): Field<T[]> {
  return f.withShortForm(f.list(item, most, least), item, (value) =>
    isList(value) || value === undefined ? value : [value],
  );
}

/** A section that may be written as the value of its main key alone. */
export function orBare<T>(f: Fields, section: Field<T>, key: string, bare: Field<string>): Field<T> {
  return f.withShortForm(section, bare, (value) => (typeof value === 'string' ? { [key]: value } : value));
}
