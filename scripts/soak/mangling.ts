import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { anyNumber, nth, several } from '../../analysis/arbitraries/common.js';
import { isList, isObject } from '../../model/json.js';

/** One thing done to a file. The numbers say where, and with what. */
export interface Damage {
  readonly kind: string;
  readonly where: number;
  readonly what: number;
}

const WORDS = [
  ...[
    '0',
    '1',
    '2',
    '3',
    '7',
    '10',
    '11',
    '13',
    '21',
    '99',
    '999',
    '1000',
    '-1',
    '1.5',
    '1e99',
    '.inf',
    '.nan',
    '0x10',
  ],
  ...[
    'A1',
    'B2',
    'c1',
    'A0',
    'Z99',
    'AAAAAAAAAAAAAAAAAAAA1',
    'null',
    'true',
    '~',
    '""',
    '-',
    '.',
    'w',
    'ai',
    'hero',
  ],
  ...['__proto__', 'constructor', 'toString', '<b>', 'Кузнец', '🎲', 'red.gate', 'x'.repeat(200)],
];
const MARKS = [
  ...[
    ':',
    ',',
    '[',
    ']',
    '{',
    '}',
    '"',
    "'",
    '#',
    '|',
    '>',
    '- ',
    '? ',
    '&a ',
    '*a ',
    '!!set ',
    '!!binary ',
    '<<: ',
    '%',
  ],
  ...[
    '\n',
    '\r\n',
    '\r',
    '\t',
    ' ',
    '\n---\n',
    '\0',
    '\x1b[2J',
    '\ufeff',
    '\u00a0',
    '\u2028',
    '\ud800',
    '\\',
  ],
];
const VALUES: readonly unknown[] = [
  null,
  true,
  [],
  {},
  [[]],
  [null],
  '',
  ' ',
  { roll: 20 },
  2 ** 53,
  -0.5,
  0,
  1,
  2,
  5,
  10,
];

type Change = (text: string, where: number, what: number) => string;

const at = (text: string, where: number): number => where % (text.length + 1);

function splice(text: string, start: number, length: number, inserted = ''): string {
  return text.slice(0, start) + inserted + text.slice(start + length);
}

function onWord(
  pattern: RegExp,
  change: (word: string, what: number, all: string[]) => string | undefined,
): Change {
  return (text, where, what) => {
    const words = [...text.matchAll(pattern)];
    const found = nth(words, where);
    const all = words.map(([word]) => word);
    return found ? splice(text, found.index, found[0].length, change(found[0], what, all)) : text;
  };
}

function onLines(change: (lines: string[], index: number, what: number) => string[]): Change {
  return (text, where, what) => {
    const lines = text.split('\n');
    return change(lines, where % lines.length, what).join('\n');
  };
}

type Slot = readonly [holder: object, key: string];

function slotsOf(value: unknown): Slot[] {
  if (!isObject(value) && !isList(value)) return [];
  return Object.entries(value).flatMap(([key, part]): Slot[] => [[value, key], ...slotsOf(part)]);
}

/** Damage that leaves the syntax whole, and so gets past the parser. */
function onData(change: (slot: Slot, what: number, all: Slot[]) => void): Change {
  return (text, where, what) => {
    const isJson = text.startsWith('{');
    try {
      const data: unknown = isJson ? JSON.parse(text) : parse(text, { logLevel: 'error' });
      const slots = slotsOf(data);
      const slot = nth(slots, where);
      if (slot) change(slot, what, slots);
      return isJson ? JSON.stringify(data, null, 1) : stringify(data);
    } catch {
      // Earlier damage has left no data to work on.
      return text;
    }
  };
}

const valueIn = (slot: Slot | undefined): unknown => slot && structuredClone(Reflect.get(...slot));

const WORD = /[\p{L}\d-]+/gu;

const CHANGES: Readonly<Record<string, Change>> = {
  cut: (text, where) => text.slice(0, at(text, where)),
  erase: (text, where, what) => splice(text, at(text, where), 1 + (what % 12)),
  mark: (text, where, what) => splice(text, at(text, where), what % 2, nth(MARKS, what >> 1)),
  word: onWord(WORD, (_, what) => nth(WORDS, what)),
  echo: onWord(WORD, (_, what, all) => nth(all, what)),
  shout: onWord(WORD, (word) => word.toUpperCase()),
  number: onWord(/\b\d+\b/g, (_, what) => nth(WORDS.slice(0, 12), what)),
  hex: onWord(/\b[A-Z]\d\b/g, (_, what) => `${nth([...'ABCDEFG'], what)}${1 + ((what >> 3) % 4)}`),
  dropLine: onLines((lines, index) => lines.toSpliced(index, 1)),
  copyLine: onLines((lines, index, what) =>
    lines.toSpliced(index, 0, nth(lines, what % 2 ? index : what >> 1) ?? ''),
  ),
  indent: onLines((lines, index, what) =>
    lines.with(index, ' '.repeat(what % 5) + lines[index]?.trimStart()),
  ),
  value: onData(([holder, key], what) => Reflect.set(holder, key, structuredClone(nth(VALUES, what)))),
  graft: onData(([holder, key], what, all) => Reflect.set(holder, key, valueIn(nth(all, what)))),
  swap: onData(([holder, key], what, all) =>
    Reflect.set(
      holder,
      key,
      valueIn(
        nth(
          all.filter(([, other]) => other === key),
          what,
        ),
      ),
    ),
  ),
  prune: onData(([holder, key]) =>
    Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key),
  ),
};

export const damages: fc.Arbitrary<Damage[]> = several(
  fc.record({ kind: fc.constantFrom(...Object.keys(CHANGES)), where: anyNumber, what: anyNumber }),
  1,
  3,
);

export function mangle(text: string, done: readonly Damage[]): string {
  return done.reduce((left, { kind, where, what }) => CHANGES[kind]?.(left, where, what) ?? left, text);
}
