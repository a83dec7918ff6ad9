import { checkFormula } from '../../formulas/check.js';
import { createEvaluator } from '../../formulas/compile.js';
import { hint } from '../../scenario/words.js';

// A small language of its own: units stand on the row A1 to F1, and sight reaches two hexes.

export const HEXES = ['A1', 'B1', 'C1', 'D1', 'E1', 'F1'];

const distance = (_, a, b) =>
  HEXES.includes(a) && HEXES.includes(b) ? Math.abs(HEXES.indexOf(a) - HEXES.indexOf(b)) : Infinity;
const has = (_, unit, word) => unit.tags.includes(word);

const language = {
  names: {
    round: { type: 'number', read: () => 3 },
    other: { type: 'unit', needs: 'other', read: ({ other }) => other },
    units: { type: 'group', includes: (_, { at }) => at !== null },
  },
  fields: {
    hp: { type: 'number', read: (_, { hp }) => hp },
    id: { type: 'word', read: (_, { id }) => id },
  },
  functions: {
    unit: {
      takes: ['word'],
      type: 'unit',
      read: ({ units }, { value }) => units.find(({ id }) => id === value),
    },
  },
  grounds: { forest: 'f' },
  everyone: ({ units }) => units,
  ownField: (scope, unit, name) => Number(has(scope, unit, name)),
  has,
  hexOf: (_, { at }) => at,
  distance,
  sees: (scope, a, b) => distance(scope, a, b) <= 2,
  groundAt: (_, hex) => (hex < 'C' ? 'f' : 'p'),
};

export const evaluator = createEvaluator(language);

export const check = (text, type, atHand = ['self', 'other']) =>
  checkFormula(text, type, {
    language,
    atHand,
    place: 'here',
    stats: [],
    marks: ['undead'],
    hexes: HEXES,
    places: ['f', 'p', 'forest', ...HEXES],
    words: {},
    hint,
  });
