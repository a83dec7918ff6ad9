import { expect, test } from 'vitest';
import { checkFormula } from '../../formulas/check.js';
import { check, faultOf } from './row.js';

const [NUMBER, TRUTH, GROUP] = ['a number', 'something true or false', 'a group of units'];
test.each([
  ['units', 'number', 0, `${NUMBER}, but units is ${GROUP}; count(…) gives its size`],
  ['units', 'truth', 0, `${TRUTH}, but units is ${GROUP}; any(…) says whether it has a member`],
  [
    'units.hp',
    'number',
    0,
    `one unit, but units is ${GROUP}; for a field of its members, use "where" or sum(…, it.hp)`,
  ],
  ['not self.charge', 'truth', 4, `${TRUTH}, but self.charge is ${NUMBER}; compare it, as in "… > 0"`],
  ['-self.undead', 'number', 1, `${NUMBER}, but self.undead is ${TRUTH}; if(…, 1, 0) turns it into one`],
  ['1 + self', 'number', 4, `${NUMBER}, but self is one unit; name one of its fields, such as .hp`],
  ['true and self', 'truth', 9, `${TRUTH}, but self is one unit; exists(…) says whether it is there`],
  ['"a"', 'group', 0, `${GROUP}, but "a" is a word`],
  ['distance(1, self)', 'number', 9, `one unit or a word, but 1 is ${NUMBER}`],
  ['self + 1', 'group', 7, `${GROUP}, but 1 is ${NUMBER}`],
  ['1 except self', 'group', 0, `${GROUP}, but 1 is ${NUMBER}`],
  ['self - other', 'group', 0, `${NUMBER}, but self is one unit; name one of its fields, such as .hp`],
  ['units = units', 'truth', 0, `${NUMBER}, but units is ${GROUP}; count(…) gives its size`],
  ['"a" < "b"', 'truth', 0, `${NUMBER}, but "a" is a word`],
  ['self != 1', 'truth', 8, `one unit, but 1 is ${NUMBER}`],
  ['self has 1', 'truth', 9, `a word, but 1 is ${NUMBER}`],
  ['units on 1', 'group', 9, `a word, but 1 is ${NUMBER}`],
  ['units within "a"', 'group', 13, `${NUMBER}, but "a" is a word`],
  ['max(1, "a")', 'number', 7, `${NUMBER}, but "a" is a word`],
  ['twice("a")', 'number', 6, `${NUMBER} or one unit, but "a" is a word`],
])('%s is of the wrong kind for a %s', (text, type, offset, expected) => {
  expect(faultOf(text, type)).toEqual([offset, `expected ${expected}`]);
});

test.each([
  ['HP', 0, '"HP" is not known; a field needs a unit, as in self.HP'],
  ['charge', 0, '"charge" is not known; a field needs a unit, as in self.charge'],
  ...['undead', 'Forest', 'sun', 'calm'].map((word) => [
    word,
    0,
    `"${word}" is not known; a word goes in quotes: "${word}"`,
  ]),
  ['rouns', 0, '"rouns" is not known; did you mean "round"?'],
  ['zzzzzz', 0, expect.stringContaining('expected one of: self, it, round, other')],
  ['self.hpp + other.hp', 5, 'a unit has no field "hpp"; did you mean "hp"?'],
  ['self.charg', 5, 'a unit has no field "charg"; did you mean "Charge"?'],
  ['self.undeed', 5, 'a unit has no field "undeed"; did you mean "undead"?'],
  ['twise(1)', 0, 'there is no function "twise"; did you mean "twice"?'],
  ['if(true, 1)', 0, `if takes ${TRUTH}, and then ${NUMBER}, and then ${NUMBER}`],
  ['distance(self)', 0, 'distance takes one unit or a word, and then one unit or a word'],
  ['nearest(units, self, self)', 0, `nearest takes ${GROUP}, and then one unit or a word`],
  ['self has "undeed"', 9, '"undeed" is not known here; did you mean "undead"?'],
  ['units on forst', 9, '"forst" is not known here; did you mean "forest"?'],
  ['self.mood = "crosss"', 12, '"crosss" is not known here; did you mean "cross"?'],
  ['"hurricane" != weather', 0, '"hurricane" is not known here; expected one of: rain, Sun'],
  ['self.id = "nobody"', 10, expect.stringContaining('"nobody" is not known here')],
  ['unit("A")', 5, '"A" is not known here; did you mean "a"?'],
])('%s names something that there is not', (text, offset, message) => {
  expect(faultOf(text, 'truth')).toEqual([offset, message]);
});

const FROM_SELF = 'this is measured from "self", which does not exist here';

test.each([
  ['self', '"self" does not exist here'],
  ['Other', '"Other" does not exist here'],
  ['hit.amount', '"hit.amount" does not exist here'],
  ['healthy(1)', '"healthy(1)" does not exist here'],
  ['sum(it, 1)', '"it" means a member of a group, so it needs "where" before it'],
  ['distance(unit("a"), it)', '"it" means a member of a group, so it needs "where" before it'],
  ['if(true, it.hp, 0)', '"it" means a member of a group, so it needs "where" before it'],
  ['those', '"those" tells of an earlier effect of the ability, and there is none before this one'],
  [
    'rolled',
    '"rolled" needs an earlier effect of the ability that rolls dice, such as { effect: roll, dice: 1 }',
  ],
  ['units where it.isSelf', '"it.isSelf" is judged from "self", which does not exist here'],
  ['units within 1', FROM_SELF],
  ['units in sight', FROM_SELF],
  ['nearest(units)', FROM_SELF],
])('%s needs something that is not at hand', (text, message) => {
  expect(faultOf(text, 'group', [])[1]).toBe(message);
});

test('a place that is named needs no self', () => {
  expect(check('nearest(units within 1 of "A1", "b1")', 'group', [])).toBeTypeOf('number');
});

test.each([
  ['true', 'truth', 1],
  ['-1 + 2', 'number', 4],
  ['min(1, 2, self.hp)', 'number', 5],
  ['if(true, 1, 2)', 'number', 4],
  ['self.mood = ""', 'truth', 4],
  ['weather = "SUN" or "a" = "z"', 'truth', 7],
  ['self.at = "anywhere"', 'truth', 4],
  ['self.mood = weather', 'truth', 4],
  ['self has self.id', 'truth', 4],
  ['self.undead = true', 'truth', 4],
  ['exists(self)', 'truth', 2],
  ['distance(self, "A1")', 'number', 3],
  ['self in units', 'truth', 202],
  ['self.betters', 'group', 201],
  ['count(units)', 'number', 201],
  ['twice(1)', 'number', 201],
  ['self + other', 'group', 203],
  ['weakest(units)', 'group', 400],
  ['nearest(units, self)', 'group', 401],
  ['units on f', 'group', 401],
  ['units in sight', 'group', 400],
  ['units within 1 of other', 'group', 402],
  ['units where it.hp > self.hp', 'group', 1200],
  ['sum(units, it.hp + self.hp)', 'number', 1201],
])('going through a group takes a step for each of 200 units: %s, a %s, takes %i', (text, type, steps) => {
  expect(check(text, type)).toBe(steps);
});

test('a formula may take exactly 500,000 steps', () => {
  const test = `${'any(units) and '.repeat(12)}${'1 + '.repeat(36)}1 > 0`;
  expect(check(`units where ${test}`, 'group')).toBe(500_000);
  expect(faultOf(`any(units where ${test})`, 'truth')).toEqual([
    0,
    'on 200 units this formula could take 500001 steps, which is over the limit of 500000; put fewer groups inside "where"',
  ]);
});

test('a bug in a language is thrown, and not blamed on the formula', () => {
  expect(() => checkFormula('round', 'number', { language: {} })).toThrow(TypeError);
});
