import { expect, test } from 'vitest';
import { searchExhaustively } from '../../analysis/exhaustive/search.js';
import { stockInvariantsOf } from '../../analysis/stock.js';
import { allRules } from '../../play/catalogue.js';
import { eachUnit, planted } from '../analysis/verify/plant.js';
import { load, sampleText, sitDown } from '../support/table.js';
import { duel } from './cases.js';

const ended = (outcome) => (game) => ({ ...game, outcome });
const late = (game) => ({ ...game, round: game.scenario.options.roundLimit + 1 });
const onMap = (change) => eachUnit((unit) => (unit.at ? change : {}));

const BREAKS = {
  'tiny-duel.yaml': {
    'hp-is-within-bounds': [onMap({ hp: 9 }), onMap({ hp: -1 }), onMap({ hp: 1.5 })],
    'the-defeated-leave-the-map': [onMap({ hp: 0 })],
    'no-hex-is-shared': [onMap({ at: 'A1' }), eachUnit(({ at }) => ({ at: `${at}9` }))],
    'adventurers-keep-their-limits': [
      onMap({ tenacity: 6 }),
      onMap({ tenacity: -1 }),
      onMap({ slots: Array(5) }),
      onMap({ track: Array(14) }),
    ],
    'rounds-keep-their-limits': [late, (game) => ({ ...game, counter: 7 })],
    'a-victory-has-a-survivor': [(game) => ended('victory')(onMap({ hp: 0 })(game))],
  },
  'tiny-wave.yaml': {
    'hp-is-within-bounds': [onMap({ hp: 99 })],
    'the-defeated-leave-the-map': [eachUnit(() => ({ hp: 0 })), onMap({ place: 'defeated' })],
    'no-hex-is-shared': [onMap({ at: 'A1' }), eachUnit(({ at }) => ({ at: at && `${at}9` }))],
    'rounds-keep-their-limits': [late],
    'a-fallen-gate-has-no-hp': [ended('gate-fallen')],
  },
};

test.each(Object.entries(BREAKS))(
  'each invariant holds in %s, and not once it is spoiled',
  (sample, breaks) => {
    const { game, session } = sitDown(sampleText(sample));
    const invariants = stockInvariantsOf(session.ruleSet);
    expect(invariants.map(({ name }) => name)).toEqual(Object.keys(breaks));
    for (const { name, rules, holds } of invariants) {
      expect(Object.keys(allRules(session.ruleSet))).toEqual(expect.arrayContaining(rules));
      expect(holds(game), name).toBe(true);
      for (const spoil of breaks[name]) expect(holds(spoil(game)), name).toBe(false);
    }
  },
);

test('a bug that overheals is refuted, and a rule that passes Health is not', () => {
  const statusOf = (ruleSet, scenario) =>
    searchExhaustively(ruleSet, scenario).properties.find(({ name }) => name === 'hp-is-within-bounds')
      .status;
  const { ruleSet, scenario } = load(duel());
  const overheal =
    (act) =>
    (...args) =>
      onMap({ hp: 3 })(act(...args));
  expect(statusOf(planted(ruleSet, { actions: { holdGround: overheal } }), scenario)).toBe('failed');
  const feast = load(
    duel({ houseRules: [{ name: 'feast', when: 'start-of-round', effect: 'gain-hp', to: 'enemies' }] }),
  );
  expect(statusOf(feast.ruleSet, feast.scenario)).toBe('proved');
});
