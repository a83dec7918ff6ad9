import * as z from 'zod';
import type { Part, Wording, WordingValues } from '../formulas/wording.js';
import { isObject } from '../model/json.js';
import { LIMITS, SCENARIO_FORMAT } from '../model/limits.js';
import { parseHex } from '../pathing/hex.js';
import { upToBadEntries } from './bounded-list.js';
import { type ProblemKey, partOf, wording } from './cause.js';
import { inLatin, lookAlikeIn } from './look-alikes.js';
import { tidyMap, whyNotMap } from './map-block.js';
import type { Flaw } from './problem.js';
import { fold, matchWord, nearestWord, notKnown, quote, shown } from './words.js';
import { packed } from './zod-causes.js';

export type Field<T> = z.ZodType<T>;

/** The checked scenario that a schema reads. */
export type ScenarioOf<Schema extends (fields: Fields) => z.ZodType> = z.output<ReturnType<Schema>>;

type Shape = Readonly<Record<string, z.ZodType>>;

export const NUMBER = /^[+-]?\d+(\.\d+)?$/;
const FLAGS: Readonly<Record<string, boolean>> = { true: true, yes: true, false: false, no: false };
/** Control characters, and the marks that turn text round. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

/** For the editors' JSON Schema, which cannot see what is done to a value before it is read. */
export const SHORT_FORMS = new WeakMap<object, z.ZodType>();

/** Applies `change` to a value that was typed as text or a number. */
export function typed<T>(change: (text: string) => unknown, schema: Field<T>): Field<T> {
  return z.preprocess(
    (value) =>
      typeof value === 'string' || typeof value === 'number' ? change(String(value).trim()) : value,
    schema,
  );
}

function expectedBut(what: Wording, input: unknown, letter?: Wording): string {
  return packed(wording('expected', { what, found: shown(input), letter }));
}

export function expected(
  key: ProblemKey,
  values?: WordingValues,
): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => expectedBut(wording(key, values), input) };
}

function withKnownKeys(value: unknown, keys: readonly string[]): unknown {
  if (!isObject(value)) return value;
  const given = Object.entries(value).map(([key, field]) => [matchWord(key, keys) ?? key, field] as const);
  // zod passes over `__proto__`, which must be refused like any unknown key.
  const safe = given.map(([key, field]) => [key === '__proto__' ? '__proto__ ' : key, field] as const);
  return Object.fromEntries(safe.filter(([key, field]) => field !== null || !keys.includes(key)));
}

/**
 * The parts that a scenario's schema is built from. Each reads a value however people type it.
 * The forgiving kind puts a stand-in for a bad value, so that the rest of a broken file can still be checked.
 */
export class Fields {
  private readonly isForgiving: boolean;

  constructor(isForgiving = false) {
    this.isForgiving = isForgiving;
  }

  /** A field built from strict parts, such as a choice of forms. */
  custom<T>(build: (strict: Fields) => Field<T>, standIn: T): Field<T> {
    const schema = build(new Fields());
    return this.isForgiving ? schema.catch(standIn) : schema;
  }

  whole(least = 0, most: number = LIMITS.stat): Field<number> {
    const number = z
      .number(expected('what.whole'))
      .multipleOf(1, { ...expected('what.whole'), abort: true })
      .min(least, expected('what.at-least', { least }))
      .max(most, { error: ({ input }) => packed(wording('over.number', { input: quote(input), most })) });
    return this.custom(
      () =>
        typed(
          (text) => (NUMBER.test(text.normalize('NFKC')) ? Number(text.normalize('NFKC')) + 0 : text),
          number,
        ),
      least,
    );
  }

  flag(): Field<boolean> {
    const read = (text: string): unknown => FLAGS[matchWord(text, Object.keys(FLAGS)) ?? ''] ?? text;
    return this.custom(() => typed(read, z.boolean(expected('what.flag'))), false);
  }

  /** An id or other name, in any script. */
  name(most: number = LIMITS.nameLength): Field<string> {
    const name = z
      .string(expected('what.name'))
      .min(1, packed(wording('name.empty')))
      .max(most, packed(wording('name.long', { most })))
      .refine((text) => !UNPRINTABLE.test(text), packed(wording('name.unprintable')));
    return this.custom(() => typed((text) => text.normalize('NFC').replace(/\s+/g, ' '), name), '');
  }

  hex(): Field<string> {
    const hex = z
      .string(expected('what.hex'))
      .refine((text) => parseHex(text) !== undefined, {
        error: (issue) => {
          const meant = inLatin(String(issue.input)).toUpperCase();
          const letter = parseHex(meant) && lookAlikeIn(String(issue.input), meant);
          return expectedBut(wording('what.hex'), issue.input, letter);
        },
      })
      .meta({ pattern: '^[A-Za-z]+[0-9]+$' });
    return this.custom(
      () => typed((text) => text.normalize('NFKC').replace(/\s/g, '').toUpperCase(), hex),
      '',
    );
  }

  /** `otherwise` ends the error message, where the value may take another form too. */
  keyword<const W extends string>(words: readonly W[], otherwise?: Part): Field<W> {
    const word = z.enum(words, {
      error: ({ input }) => {
        const isSlip = typeof input === 'string' && nearestWord(input, words) !== undefined;
        return packed(notKnown(input, words, isSlip ? undefined : otherwise));
      },
    });
    const schema = typed<W>((text) => matchWord(text, words) ?? text, word);
    return this.custom(() => schema, schema.parse(words[0]));
  }

  list<T>(item: Field<T>, most: number = LIMITS.listLength, least = 0): Field<T[]> {
    const items = z.array(item, expected('what.list'));
    if (this.isForgiving)
      return z.preprocess((value) => (Array.isArray(value) && value.length <= most ? value : []), items);
    // The length comes first, so that a list far over the limit is refused quickly.
    return z.preprocess(
      (value, context) => {
        const isLong = Array.isArray(value) && value.length > most;
        if (isLong) context.addIssue(packed(wording('over.entries', { count: value.length, most })));
        return isLong ? value : upToBadEntries(value, item);
      },
      items.min(least, packed(wording('list.short', { least }))).max(most),
    );
  }

  /** Entries under names that the designer gives them. */
  named<T>(entry: Field<T>, most: number, longest?: number): Field<Record<string, T>> {
    const name = new Fields().name(longest);
    const entries = z.record(z.string(), entry, expected('what.named'));
    return z.preprocess(
      (value, context) => {
        const refuse = (why: Part, path: string[] = []): [] => {
          if (!this.isForgiving) context.addIssue({ code: 'custom', message: packed(why), path });
          return [];
        };
        if (!isObject(value)) return this.isForgiving ? {} : value;
        const given = Object.entries(value);
        if (given.length > most) return { ...refuse(wording('over.entries', { count: given.length, most })) };
        const seen = new Set<string>();
        return Object.fromEntries(
          given.flatMap(([key, field]) => {
            const { data = '', error } = name.safeParse(key);
            if (error) return refuse(error.issues[0]?.message ?? '', [key]);
            if (data === '__proto__') return refuse(wording('name.proto'), [key]);
            if (seen.has(fold(data))) return refuse(wording('key.twice', { key: quote(key) }), [key]);
            seen.add(fold(data));
            return [[data, field]];
          }),
        );
      },
      entries.meta({ maxProperties: most }),
    );
  }

  /** A field whose parts must agree. It is judged even if some of them are bad, so `value` may be anything. */
  agreeing<T>(
    field: Field<T>,
    flawsOf: (value: Readonly<Record<string, unknown>>) => readonly Flaw[],
  ): Field<T> {
    if (this.isForgiving) return field;
    return field.superRefine(
      (value, context) => {
        for (const flaw of isObject(value) ? flawsOf(value) : [])
          context.addIssue({ code: 'custom', path: [...flaw.path], message: packed(partOf(flaw)) });
      },
      { when: () => true },
    );
  }

  /** A value that may be written in a short form too, which `expand` turns into the full one. */
  withShortForm<T>(full: Field<T>, short: z.ZodType, expand: (value: unknown) => unknown): Field<T> {
    const field = z.preprocess(expand, full);
    SHORT_FORMS.set(field, short);
    return field;
  }

  /** A group of keys. An unknown one is an error. */
  section<S extends Shape>(shape: S): Field<z.output<z.ZodObject<S>>> {
    const keys = Object.keys(shape);
    if (this.isForgiving)
      return z.preprocess((value) => (isObject(value) ? withKnownKeys(value, keys) : {}), z.object(shape));
    const wrong = expected('what.keys', { list: keys.slice(0, 3) });
    // The message of an unknown key carries the valid ones, for the reader to make a hint of.
    const object = z.strictObject(shape, {
      error: (issue) => (issue.code === 'unrecognized_keys' ? keys.join(' ') : wrong.error(issue)),
    });
    return z.preprocess((value) => withKnownKeys(value, keys), object);
  }

  /** The keys that every scenario starts with. */
  header<const R extends string>(rules: R) {
    const map = z.string(expected('what.map')).superRefine((text, context) => {
      const cause = whyNotMap(text);
      if (cause) context.addIssue(packed(cause));
    });
    const names = this.named(this.name(LIMITS.textLength), LIMITS.names, LIMITS.textLength);
    return {
      format: this.whole(1, SCENARIO_FORMAT).default(SCENARIO_FORMAT),
      // The reader has matched `rules` already, perhaps to a copy of this rule set under another id.
      rules: typed(() => rules, this.keyword([rules])),
      name: this.name(200).optional(),
      description: this.name(LIMITS.textLength).optional(),
      map: this.custom(() => typed(tidyMap, map), ''),
      names: this.named(names, LIMITS.languages).optional(),
    };
  }
}
