import { expect, test } from 'vitest';
import { createEvaluator } from '../../formulas/compile.js';
import { check, evaluator, language } from './row.js';

const units = [
  { id: 'a', at: 'A1', hp: 4, tags: [], stats: { charge: 7 } },
  { id: 'b', at: 'B1', hp: 1, tags: ['undead'] },
  { id: 'c', at: 'D1', hp: 2, tags: [] },
  { id: 'd', at: null, hp: 0, tags: [] },
];
const scope = { units, self: units[0] };
const ids = (some) => some.map(({ id }) => id).join('');

test.each([
  ['0 * -1', 0],
  ['-1000000 * 1000000', -1_000_000],
  ['sum(units, 1000000)', 1_000_000],
  ['if(round < 3, 1, 2)', 2],
  ['self.charge + unit("b").charge + other.charge', 7],
  ['twice(round) + twice(self)', 14],
  ['distance("a1", unit("c"))', 3],
  ['distance(self, unit("d"))', 999],
  ['distance(other, self)', 999],
  ['sum(units, count(units where it.hp > 1) * it.hp)', 14],
  ['count(self.betters) + count(other.betters)', 0],
])('%s comes to %i', (text, value) => {
  expect(check(text, 'number')).toBeTypeOf('number');
  expect(evaluator.number(text, scope)).toBe(value);
});

test.each([
  ['<', [true, false, false]],
  ['<=', [true, true, false]],
  ['=', [false, true, false]],
  ['!=', [true, false, true]],
  ['>=', [false, true, true]],
  ['>', [false, false, true]],
])('%s compares 2, 3 and 4 with round 3', (sign, truths) => {
  expect([2, 3, 4].map((number) => evaluator.holds(`${number} ${sign} round`, scope))).toEqual(truths);
});

test.each([
  ['and', [false, false, false, true]],
  ['or', [false, true, true, true]],
])('%s combines truths', (word, truths) => {
  const pairs = ['false _ false', 'false _ true', 'true _ false', 'true _ true'];
  expect(pairs.map((pair) => evaluator.holds(pair.replace('_', word), scope))).toEqual(truths);
});

test.each([
  ['not false', true],
  ['exists(self)', true],
  ['any(units)', true],
  ['self = unit("a")', true],
  ['self = unit("b")', false],
  ['self = other', false],
  ['other != self', true],
  ['weather = "rain"', false],
  ['weather = "sUN"', true],
  ['other.id = ""', true],
  ['unit("b") has "Undead"', true],
  ['self has "undead"', false],
  ['other has "undead"', false],
  ['self.isSelf', true],
])('%s is %s', (text, value) => {
  expect(check(text, 'truth')).toBeTypeOf('number');
  expect(evaluator.holds(text, scope)).toBe(value);
});

test.each([
  ['self', 'a'],
  ['other', ''],
  ['unit("b").betters', 'ac'],
  ['other.betters', ''],
  ['healthy(2)', 'ac'],
  ['unit("c") + self', 'ac'],
  ['units except (units on forest)', 'c'],
  ['(units except self) within 1', 'b'],
  ['everyone within 9', 'abc'],
  ['units within 2 of "d1"', 'bc'],
  ['units next to "C1"', 'bc'],
  ['units in sight', 'ab'],
  ['units in sight of other', ''],
  ['everyone on p', 'c'],
  ['units on self.at', 'a'],
  ['lowest(units, it.charge)', 'bc'],
  ['highest(units, -it.hp)', 'b'],
  ['weakest(units)', 'b'],
  ['nearest(units, "E1")', 'c'],
  ['nearest(everyone except self)', 'b'],
  ['nearest(units, other)', ''],
])('%s holds %j, whether it is listed or asked about one unit', (text, members) => {
  expect(check(text, 'group')).toBeTypeOf('number');
  const group = evaluator.group(text);
  expect(ids(group.list(scope))).toBe(members);
  expect(ids(units.filter((unit) => group.includes(scope, unit)))).toBe(members);
});

test('a word is given as the game has it, and a plain number as it is', () => {
  expect(evaluator.word('weather', scope)).toBe('Sun');
  expect(evaluator.number(12, scope)).toBe(12);
});

test('the weakest go by the field hp, or by their own HP in a language that has none', () => {
  const weakest = (fields) =>
    ids(
      createEvaluator({ ...language, fields })
        .group('weakest(units)')
        .list(scope),
    );
  expect(weakest({ hp: { type: 'number', read: (_, { hp }) => 9 - hp } })).toBe('a');
  expect(weakest({})).toBe('b');
});

test('a place that is nowhere sees nothing, even where nothing blocks sight', () => {
  const { group } = createEvaluator({ ...language, sees: () => true });
  expect(ids(group('everyone in sight').list(scope))).toBe('abc');
  expect(ids(group('units in sight of other').list(scope))).toBe('');
});

test('a text is compiled once, and 10,000 are kept at most', () => {
  const { group } = createEvaluator(language);
  const first = group('self');
  for (let i = 1; i < 10_000; i++) group(`unit("${i}")`);
  expect(group('self')).toBe(first);
  group('units');
  expect(group('self')).not.toBe(first);
});
