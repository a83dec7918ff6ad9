import { expect, test } from 'vitest';
import { describe, describeChoice } from '../../index.js';
import { fill } from '../../texts/template.js';

const filled = (phrase, values, language = 'en') =>
  fill(phrase, values, language, (text, style) => (style === 'word' ? text.toUpperCase() : text));

test.each([
  ['{a} and {b}', { a: 1, b: ['x', 'y'] }, '1 and x, y'],
  ['{path:route}', { path: ['A1', 'B1'] }, 'A1 → B1'],
  ['{a:word}', { a: 'bane' }, 'BANE'],
  ['{a}', { a: null }, '∞'],
  ['{a#step,steps}, {b#step,steps}', { a: 1, b: 0 }, '1 step, 0 steps'],
  ['hit[ by {a}][ hard{b:if}][ with {c}]', { a: 0, b: false, c: [] }, 'hit by 0'],
  ['{a} falls', { a: '{b} [$&]', b: 'no' }, '{b} [$&] falls'],
])('%s', (phrase, values, text) => {
  expect(filled(phrase, values)).toBe(text);
});

test('Russian has three plural forms', () => {
  expect([1, 2, 5, 21].map((n) => filled('{n#шаг,шага,шагов}', { n }, 'ru'))).toEqual([
    '1 шаг',
    '2 шага',
    '5 шагов',
    '21 шаг',
  ]);
});

test('an entry reads in either language, and in English for any other', () => {
  const entry = { type: 'defeated', rule: 'battle.damage.defeat', unit: 'ash' };
  // Not French: another test defines it, and every machine defined so far is asked.
  expect(['en', 'ru', 'eu', 'constructor'].map((language) => describe(entry, language))).toEqual([
    'ash is defeated.',
    'ash выбывает.',
    'ash is defeated.',
    'ash is defeated.',
  ]);
});

test('what has no phrase is still told in words', () => {
  expect(describe({ type: 'flag-raised', rule: 'mine.flag', state: 'x', unit: 'ash' })).toBe(
    'flag raised: unit ash',
  );
  expect(describeChoice({ rule: 'mine.flag' }, { type: 'raise-flag' })).toBe('raise flag');
});

test('a gate is named in words, and any other id with a dot stays as typed', () => {
  const entry = { type: 'attacked', rule: 'onslaught.attack.targets', unit: 'st.ives', target: 'red.gate' };
  expect(describe(entry)).toBe('st.ives attacks red’s gate.');
});
