import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { scenarioSchema } from '../../scenario/json-schema.js';
import { sampleNames, sampleText } from '../support/table.js';
import { FORD, ford } from './ford.js';

const validate = new Ajv({ strict: false }).compile(scenarioSchema(STOCK_RULE_SETS));
const errorsOf = (text) => (validate(parse(text, { merge: true })) ? [] : validate.errors);

test.each([...sampleNames().map((name) => [name, sampleText(name)]), ['the ford', FORD]])(
  'an editor accepts %s',
  (_, text) => {
    expect(errorsOf(text)).toEqual([]);
  },
);

test.each([
  ['health: 3, ', ''],
  ['health: 3', 'helth: 3, health: 3'],
  ['move: 3', 'move: 11'],
  ['weakest', 'nearest'],
  ['at: A3', 'at: 3A'],
  ['entrance: e\n', ''],
  ['rules: battle', 'rules: chess'],
])('an editor flags %j changed to %j', (from, to) => {
  expect(errorsOf(ford([from, to]))).not.toEqual([]);
});

test.each([
  ['claims: [{ name: a, always: round > 0 }]', true],
  ['claims: [{ name: a }]', false],
  ['claims: [{ name: a, always: fatigue, possible: fatigue }]', false],
  [
    'rulings: [{ question: Q, play: [stay, { type: roll, face: 2 }], expect: [fatigue, { refused: stay }] }]',
    true,
  ],
  ['rulings: [{ question: Q }]', false],
  ['rulings: [{ question: Q, expect: [{ refuse: stay }] }]', false],
])('an editor judges %s', (keys, isValid) => {
  expect(errorsOf(`${FORD}\n${keys}`).length === 0).toBe(isValid);
});
