import { expect, test } from 'vitest';
import { parseFormula } from '../../formulas/parse.js';
import { check, faultOf } from './row.js';

/** The formula with a bracket round each part that has parts. */
function shape({ is, start: _, end: __, operator, ...parts }) {
  const inner = Object.values(parts)
    .flat()
    .filter((part) => part !== undefined)
    .map((part) => (typeof part === 'object' ? shape(part) : part));
  if (is === 'word') return `"${inner}"`;
  return ['number', 'truth', 'name'].includes(is) ? `${inner}` : `(${operator ?? is} ${inner.join(' ')})`;
}

test.each([
  ['a == b', '(= a b)'],
  ['a ≠ b', '(!= a b)'],
  ['a != b', '(!= a b)'],
  ['a ≤ b', '(<= a b)'],
  ['a ≥ b', '(>= a b)'],
  ['a < b', '(< a b)'],
  ['a > b', '(> a b)'],
  ['a ÷ b − c – d', '(- (- (/ a b) c) d)'],
  ['+ + 12', '12'],
  ['  A\n +\tБ_2  ', '(+ a б_2)'],
  ["'two words' = ‘x’", '(= "two words" "x")'],
  ['„low“ = «Angle»', '(= "low" "Angle")'],
  ['""', '""'],
  ['"not" = "("', '(= "not" "(")'],
  ['1000000', '1000000'],
  ['2.00', '2'],
])('a spreadsheet’s and a word processor’s habits: %j is read as %s', (text, read) => {
  expect(shape(parseFormula(text))).toBe(read);
});

test.each([
  ['not not a = b', '(not (not (= a b)))'],
  ['a or b and not c or d', '(or (or a (and b (not c))) d)'],
  ['- - a * b', '(* (minus (minus a)) b)'],
  ['a + b within 1 + 2 on x', '(+ a (on (within b (+ 1 2)) "x"))'],
  ['a within b.c of d.e except f', '(except (within a (field b c) (field d e)) f)'],
  ['a where b or c next to d', '(next-to (where a (or b c)) d)'],
  ['a where (b next to d)', '(where a (next-to b d))'],
  ['a where any(b on x)', '(where a (call any (on b "x")))'],
  ['a where (b) on x', '(on (where a b) "x")'],
  ['a where it in b in sight', '(in-sight (where a (in it b)))'],
  ['a where it in sight', '(in-sight (where a it))'],
  ['a on Swamp', '(on a "Swamp")'],
  ['a on "deep water"', '(on a "deep water")'],
  ['a on b.at', '(on a (field b at))'],
  ['a on f(b)', '(on a (call f b))'],
  ['HIT.Amount + hits.amount', '(+ hit.amount (field hits amount))'],
  ['a.hit.b', '(field (field a hit) b)'],
])('what binds to what: %s is read as %s', (text, read) => {
  expect(shape(parseFormula(text))).toBe(read);
});

test('each part knows where it stands in the text', () => {
  const text = ' (1 + 2)  * -self.hp ';
  const { left, right } = parseFormula(text);
  expect([left, right, right.of].map(({ start, end }) => text.slice(start, end))).toEqual([
    '(1 + 2)',
    '-self.hp',
    'self.hp',
  ]);
});

const VALUE = 'expected a number, a name or a word in quotes, but';

test.each([
  ['', 0, `${VALUE} the formula ends`],
  ['1 + * 2', 4, `${VALUE} found "*"`],
  ['"open', 0, `${VALUE} found "\\""`],
  ['(1 + 2', 6, 'expected ")", but the formula ends'],
  ['min(1 2)', 6, 'expected ")", but found "2"'],
  ['self. 3', 6, 'expected the name of a field, but found "3"'],
  ['1 < 2 < 3', 6, 'expected the end of the formula, but found "<"'],
  ['1 "+" 2', 2, 'expected the end of the formula, but found "\\"+\\""'],
  ['units next self', 6, 'expected the end of the formula, but found "next"'],
  ['1000001', 0, 'a number must be whole, and at most 1000000'],
  ['1 + 2.25', 4, 'a number must be whole, and at most 1000000'],
  ...['and', 'or', 'not', 'in', 'has', 'except', 'within', 'of', 'on', 'where', 'next'].map((word) => [
    `1 + ${word}`,
    4,
    `${VALUE} found "${word}"`,
  ]),
])('%j is no formula, and the fault is at %i', (text, offset, message) => {
  expect(faultOf(text, 'number')).toEqual([offset, message]);
});

test('a formula may be exactly as long and as deep as the limits, and depth is not length', () => {
  expect(check('1'.padEnd(400), 'number')).toBe(1);
  expect(check(`${'('.repeat(16)}1${')'.repeat(16)}`, 'number')).toBe(1);
  expect(check(Array(20).fill('(1)').join('+'), 'number')).toBe(39);
});
