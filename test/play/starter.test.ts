import { describe, expect, it } from 'vitest';
import { skirmish } from '../../examples/skirmish/rules.js';
import { battle, onslaught, Session } from '../../index.js';
import { starterText } from '../../play/starter.js';
import { readScenario } from '../../scenario/read-scenario.js';
import { shapeAt } from '../../scenario/shape.js';

describe.each([battle, onslaught, skirmish, { ...battle, id: 'mine' }])(
  'a new scenario of $id',
  (ruleSet) => {
    it.each(['en', 'ru'])('has no problem or warning, and two sides to play, in %s', (language) => {
      const read = readScenario(starterText(ruleSet, language), [ruleSet]);
      expect(read).toMatchObject({ ok: true, warnings: [] });
      const { context } = new Session(read.ruleSet, { scenario: read.scenario }).getSnapshot();
      expect(new Set(ruleSet.scene(context).pieces.map(({ side }) => side)).size).toBe(2);
    });
  },
);

it.each([
  [['enemies', 0, 'move'], { is: 'number', least: 0, most: 10, byDefault: 2, isRequired: false }],
  [['enemies', 0, 'Health'], { is: 'number', least: 1, isRequired: true }],
  [['enemies', 0, 'at'], { is: 'hex', isRequired: true }],
  [['adventurers', 0, 'at'], { is: 'hex', isRequired: false }],
  [['enemies', 0, 'skills', 0], { is: 'text', definedBy: 'skills' }],
  [['enemies', 0, 'statuses', 0], { is: 'text', definedBy: 'statuses' }],
  [['enemies', 0, 'stats'], { is: 'table', entry: { is: 'number' } }],
  [['enemies', 0, 'targets'], { is: 'either', byDefault: 1 }],
  [['objective', 'eliminate'], { is: 'list', least: 1 }],
  [['entrance'], { is: 'text', isRequired: true }],
  [['dice', 0, 'faces', 0, 'effect'], { is: 'text', isRequired: true }],
  [['options'], { is: 'group', isRequired: false }],
])('the schema gives the shape of %j', (path, shape) => {
  expect(shapeAt(battle, path)).toMatchObject(shape);
});
