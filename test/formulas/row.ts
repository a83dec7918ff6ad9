import { checkFormula } from '../../formulas/check.js';
import { createEvaluator } from '../../formulas/compile.js';
import { formulaCause } from '../../scenario/formula-cause.js';
import { hint } from '../../scenario/words.js';

// A small language of its own: units stand on the row A1 to F1, and sight reaches two hexes.

export const HEXES = ['A1', 'B1', 'C1', 'D1', 'E1', 'F1'];
const IDS = [...'abcdefgh'];

const distance = (_, a, b) =>
  HEXES.includes(a) && HEXES.includes(b) ? Math.abs(HEXES.indexOf(a) - HEXES.indexOf(b)) : Infinity;
const has = (_, unit, word) => unit.tags.includes(word);

export const language = {
  names: {
    round: { type: 'number', read: () => 3 },
    other: { type: 'unit', needs: 'other', read: ({ other }) => other },
    units: { type: 'group', includes: (_, { at }) => at !== null },
    everyone: { type: 'group', includes: () => true },
    weather: { type: 'word', words: ['', 'rain', 'Sun'], read: () => 'Sun' },
    'hit.amount': { type: 'number', needs: 'hit', read: () => 5 },
    those: { type: 'group', needs: 'those', includes: () => false },
    rolled: { type: 'number', needs: 'rolled', read: () => 0 },
  },
  fields: {
    hp: { type: 'number', read: (_, { hp }) => hp },
    id: { type: 'word', read: (_, { id }) => id },
    at: { type: 'word', read: (_, { at }) => at ?? '' },
    mood: { type: 'word', words: ['calm', 'cross'], read: () => 'calm' },
    isSelf: { type: 'truth', needs: 'self', read: ({ self }, { id }) => id === self.id },
    betters: { type: 'group', includes: (_, member, { hp }) => member.hp > hp },
  },
  functions: {
    unit: {
      takes: ['word'],
      type: 'unit',
      read: ({ units }, { value }) => units.find(({ id }) => id === value),
    },
    twice: {
      takes: ['number', 'unit'],
      type: 'number',
      read: (_, { value, unit }) => 2 * (value ?? unit.hp),
    },
    healthy: {
      takes: ['number'],
      type: 'group',
      needs: 'other',
      includes: (_, { hp }, { value }) => hp >= value,
    },
  },
  grounds: { forest: 'f' },
  everyone: ({ units }) => units,
  ownField: (scope, unit, name) => unit.stats?.[name] ?? Number(has(scope, unit, name)),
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
    stats: ['Charge'],
    marks: ['undead'],
    hexes: HEXES,
    places: ['f', 'p', 'forest', ...HEXES],
    words: { id: IDS, unit: IDS },
    hint,
  });

/** Where a formula is wrong, and why in English. */
export function faultOf(...args) {
  const fault = check(...args);
  return [fault.offset, formulaCause(fault).cause];
}
