import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { anyNumber, nth, several } from '../../analysis/arbitraries/common.js';
import { isList, isObject } from '../../model/json.js';
import { FORMULA_KEYS, formulaSlips } from './formulas.js';

/** One thing done to a file. Its text is not known beforehand, so `anyNumber` picks the place. */
type Damage = (text: string) => string;

const oneOfWords = (words: string): fc.Arbitrary<string> => fc.constantFrom(...words.split(' '));

const numbers = fc.oneof(fc.nat(21).map(String), oneOfWords('99 999 1000'));
const hexes = fc.stringMatching(/^[A-G][1-4]$/);
const words = fc.oneof(
  numbers,
  oneOfWords('-1 1.5 1e99 .inf .nan 0x10 null true ~ "" - .'),
  oneOfWords('A1 B2 c1 A0 Z99 AAAAAAAAAAAAAAAAAAAA1 w ai hero red.gate'),
  oneOfWords(`__proto__ constructor toString <b> Кузнец 🎲 ${'x'.repeat(200)}`),
  fc.string({ unit: 'grapheme' }),
);
const marks = fc.oneof(
  fc.constantFrom(...':,[]{}"\'#|>%\\', '- ', '? ', '&a ', '*a ', '!!set ', '!!binary ', '<<: '),
  fc.constantFrom(...'\n\r\t \0\ufeff\u00a0\u2028\ud800', '\r\n', '\n---\n', '\x1b[2J'),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
);
const values = fc.oneof(
  fc.nat(10),
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom<unknown[]>(null, true, [], {}, [[]], [null], '', ' ', { roll: 20 }, 2 ** 53, -0.5),
);

const formulas = fc.oneof(
  fc.constantFrom(
    'round',
    'round > 1',
    'self.hp <= self.health / 2',
    'hit.amount',
    'it.hp',
    'true',
    'min(1, 2',
  ),
  fc.constantFrom(
    'units',
    'other',
    'those',
    'fallen',
    'opponents within 2',
    'weakest(units)',
    'count(units)',
  ),
);
const abilityKeys = fc.oneof(
  fc.tuple(oneOfWords('if to amount dice for by set add atMost aiIf aiPicks'), formulas),
  fc.tuple(oneOfWords('each pick may evenIfDefeated'), fc.boolean()),
  fc.tuple(
    oneOfWords('effect afterwards'),
    oneOfWords('damage heal defeat push pull teleport extra-attack extra-move gain-hp'),
  ),
  fc.tuple(
    fc.constant('when'),
    oneOfWords('arriving targeting targeted dealing-damage other-defeated after-move start-of-round'),
  ),
  fc.tuple(fc.constant('pay'), oneOfWords('life move attack')),
);
const rules = fc.constantFrom<[string, unknown]>(
  ['houseRules', [{ name: 'toll', when: 'end-of-turn', if: 'round > 1', effect: 'damage', to: 'units' }]],
  ['houseRules', [{ for: 'units', modify: 'move', if: 'self.hp < self.health', add: -1 }]],
  ['houseRules', [{ for: 'units', forbid: 'attack', if: 'round = 2' }]],
  ['statuses', { wet: { shed: 'end-of-turn', abilities: [{ modify: 'damage-taken', add: 1 }] } }],
  ['flow', ['enemies', { phase: 'turns', by: 'it.hp' }]],
  ['flow', ['attack', { phase: 'movement', if: 'round < 3' }, 'spires']],
  ['endings', [{ name: 'late', if: 'round > 2', outcome: 'defeat' }]],
  ['stepCosts', { '.': 2 }],
);

function splice(text: string, where: number, length: number, inserted = ''): string {
  const start = where % (text.length + 1);
  return text.slice(0, start) + inserted + text.slice(start + length);
}

function damage<T>(
  what: fc.Arbitrary<T>,
  change: (text: string, where: number, what: T) => string,
): fc.Arbitrary<Damage> {
  return fc.tuple(anyNumber, what).map((drawn) => (text) => change(text, ...drawn));
}

function onWord<T>(
  pattern: RegExp,
  what: fc.Arbitrary<T>,
  change: (what: T, word: string, all: string[]) => string | undefined,
): fc.Arbitrary<Damage> {
  return damage(what, (text, where, drawn) => {
    const matches = [...text.matchAll(pattern)];
    const found = nth(matches, where);
    const all = matches.map(([word]) => word);
    return found ? splice(text, found.index, found[0].length, change(drawn, found[0], all)) : text;
  });
}

function onLines<T>(
  what: fc.Arbitrary<T>,
  change: (lines: string[], index: number, what: T) => string[],
): fc.Arbitrary<Damage> {
  return damage(what, (text, where, drawn) => {
    const lines = text.split('\n');
    return change(lines, where % lines.length, drawn).join('\n');
  });
}

type Slot = readonly [holder: object, key: string];

function slotsOf(value: unknown): Slot[] {
  if (!isObject(value) && !isList(value)) return [];
  return Object.entries(value).flatMap(([key, part]): Slot[] => [[value, key], ...slotsOf(part)]);
}

/** Damage that leaves the syntax whole, and so gets past the parser. */
function onData<T>(
  what: fc.Arbitrary<T>,
  change: (slot: Slot, what: T, all: Slot[]) => void,
): fc.Arbitrary<Damage> {
  return damage(what, (text, where, drawn) => {
    const isJson = text.startsWith('{');
    try {
      const data: unknown = isJson ? JSON.parse(text) : parse(text, { logLevel: 'error' });
      const slots = slotsOf(data);
      const slot = nth(slots, where);
      const whole = JSON.stringify(data);
      if (slot) change(slot, drawn, slots);
      if (JSON.stringify(data) === whole) return text;
      return isJson ? JSON.stringify(data, null, 1) : stringify(data);
    } catch {
      // Earlier damage has left no data to work on.
      return text;
    }
  });
}

const valueIn = (slot: Slot | undefined): unknown => slot && structuredClone(Reflect.get(...slot));

const WORD = /[\p{L}\d-]+/gu;
const nothing = fc.constant(undefined);

const DAMAGES = {
  cut: damage(nothing, (text, where) => splice(text, where, text.length)),
  erase: damage(fc.integer({ min: 1, max: 12 }), splice),
  mark: damage(fc.tuple(fc.nat(1), marks), (text, where, drawn) => splice(text, where, ...drawn)),
  word: onWord(WORD, words, String),
  echo: onWord(WORD, anyNumber, (other, _, all) => nth(all, other)),
  shout: onWord(WORD, nothing, (_, word) => word.toUpperCase()),
  number: onWord(/\b\d+\b/g, numbers, String),
  hex: onWord(/\b[A-Z]\d\b/g, hexes, String),
  dropLine: onLines(nothing, (lines, index) => lines.toSpliced(index, 1)),
  copyLine: onLines(fc.option(anyNumber, { freq: 2 }), (lines, index, other) =>
    lines.toSpliced(index, 0, nth(lines, other ?? index) ?? ''),
  ),
  indent: onLines(fc.nat(4), (lines, index, depth) =>
    lines.with(index, ' '.repeat(depth) + lines[index]?.trimStart()),
  ),
  value: onData(values, (slot, value) => Reflect.set(...slot, structuredClone(value))),
  graft: onData(anyNumber, (slot, other, all) => Reflect.set(...slot, valueIn(nth(all, other)))),
  swap: onData(anyNumber, ([holder, key], other, all) => {
    const namesakes = all.filter(([, name]) => name === key);
    Reflect.set(holder, key, valueIn(nth(namesakes, other)));
  }),
  ability: onData(fc.tuple(anyNumber, abilityKeys), (_, [which, [key, value]], all) => {
    const [ability] = nth(
      all.filter(([, name]) => name === 'effect'),
      which,
    ) ?? [{}];
    Reflect.set(ability, key, value);
  }),
  rule: onData(rules, (_, [key, value], all) => {
    const [scenario] = all.find(([, name]) => name === 'rules') ?? [{}];
    Reflect.set(scenario, key, structuredClone(value));
  }),
  formula: onData(fc.tuple(anyNumber, formulaSlips), (_, [which, slip], all) => {
    const lists = all.filter(([, key]) => key === 'expect').map((slot) => Reflect.get(...slot));
    const formulas = all.filter(
      ([holder, key]) =>
        (FORMULA_KEYS.includes(key) || lists.includes(holder)) &&
        typeof Reflect.get(holder, key) !== 'object',
    );
    const slot = nth(formulas, which);
    if (slot) Reflect.set(...slot, slip(String(Reflect.get(...slot))));
  }),
  prune: onData(nothing, ([holder, key]) =>
    Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key),
  ),
};

/** Does up to three kinds of damage to a file's text. Some find nothing to work on, and leave it as it was. */
export const manglings: fc.Arbitrary<Damage> = several(
  fc.oneof(...Object.values(DAMAGES), { arbitrary: DAMAGES.formula, weight: 4 }),
  1,
  3,
).map((damages) => (text) => damages.reduce((left, damaged) => damaged(left), text));
