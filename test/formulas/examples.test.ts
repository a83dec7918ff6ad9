import { expect, test } from 'vitest';
import { FORMULA_LIMITS } from '../../formulas/syntax.js';
import { formulaCause } from '../../scenario/formula-cause.js';
import { check, evaluator } from './row.js';

const units = [
  { id: 'a', at: 'A1', hp: 4, tags: [] },
  { id: 'b', at: 'B1', hp: 1, tags: ['undead'] },
  { id: 'c', at: 'D1', hp: 1, tags: [] },
  { id: 'd', at: null, hp: 0, tags: [] },
];
const scope = { units, self: units[0] };

test.each([
  ['1 + 2 * 3', 7],
  ['=(1 + 2) × 3', 9],
  ['10 - 3 - 2', 5],
  ['-7 / 2', -4],
  ['7 / 0', 0],
  ['1000000 * 1000000', FORMULA_LIMITS.number],
  ['MIN(4; round; 9) + max(1, 2)', 5],
  ['if(round >= 3, 1, 2)', 1],
  ['count(units)', 3],
  ['sum(units, it.hp * 2)', 12],
  ['distance(self, "D1")', 3],
  ['other.hp', 0],
])('%s is %i', (text, value) => {
  expect(check(text, 'number')).toBeTypeOf('number');
  expect(evaluator.number(text, scope)).toBe(value);
});

test.each([
  ['true or true and false', true],
  ['not round = 3', false],
  ['round <> 3', false],
  ['self.id = “A”', true],
  ['unit("b") has "undead" and unit("b").undead', true],
  ['self in units within 1 of unit("b")', true],
  ['exists(other) or other in units or other = other', false],
  ['any(units on F1)', false],
])('%s is %s', (text, value) => {
  expect(check(text, 'truth')).toBeTypeOf('number');
  expect(evaluator.holds(text, scope)).toBe(value);
});

test.each([
  ['units within 1', 'ab'],
  ['units next to self', 'b'],
  ['units in sight of "E1"', 'c'],
  ['units on forest', 'ab'],
  ['units on d1 + self', 'ac'],
  ['units where it.hp = 1 within 2', 'b'],
  ['units except self', 'bc'],
  ['weakest(units)', 'bc'],
  ['strongest(units)', 'a'],
  ['nearest(units except self)', 'b'],
  ['highest(units, distance(it, self))', 'c'],
  ['units within 9 of other', ''],
  ['unit("d")', ''],
])('%s holds %j', (text, ids) => {
  expect(check(text, 'group')).toBeTypeOf('number');
  expect(
    evaluator
      .group(text)
      .list(scope)
      .map(({ id }) => id),
  ).toEqual([...ids]);
});

test.each([
  ['1 +', 3, /the formula ends/],
  ['1.5', 0, /must be whole/],
  ['1 + units', 4, /count\(…\) gives its size/],
  ['it.hp', 0, /needs "where"/],
  ['1 + hp', 4, /as in self.hp/],
  ['cout(units)', 0, /did you mean "count"/],
  ['distance(self, "forest")', 15, /not known here/],
  ['constructor', 0, /is not known/],
  [`${'1+'.repeat(200)}1`, 400, /limit of 400 characters/],
  [`${'('.repeat(17)}1${')'.repeat(17)}`, 17, /limit of 16 levels/],
  ['sum(units, sum(units, count(units)))', 0, /limit of 500000/],
])('fault %#', (text, offset, cause) => {
  const fault = check(text, 'number');
  expect(fault.offset).toBe(offset);
  expect(formulaCause(fault).cause).toMatch(cause);
});
