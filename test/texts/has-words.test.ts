import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verify } from '../../analysis/index.js';
import { battle, describe } from '../../index.js';
import { defineMachine } from '../../kit.js';
import { load } from '../support/table.js';

const { scenario } = load(readFileSync('scenarios/tiny-duel.yaml', 'utf8'));

function complaintOf(ruleSet) {
  const [{ counterexample }] = verify(ruleSet, {
    scenario,
    only: ['everything-has-words'],
    runs: 5,
  }).properties;
  return counterexample?.complaint;
}

/** The battle with one phrase changed in some languages, or gone from them. */
function reworded(key, changes) {
  const phrases = structuredClone(battle.machine.rulebook.phrases);
  for (const [language, text] of Object.entries(changes)) {
    expect(phrases[language]).toHaveProperty([key]);
    if (text === undefined) delete phrases[language][key];
    else phrases[language][key] = text;
  }
  return { ...battle, machine: defineMachine({ ...battle.machine.rulebook, id: 'reworded', phrases }) };
}

test('the battle has words, and so has an extension that gives English alone', () => {
  expect(complaintOf(battle)).toBeUndefined();
  expect(complaintOf(battle.extend({ phrases: { en: { fed: '{unit} feeds.' } } }))).toBeUndefined();
});

test.each([
  ['a phrase that English stands in for', 'round-started', { ru: undefined }, /round-started in "ru"/],
  ['a choice with no phrase', 'choice.end-turn', { en: undefined, ru: undefined }, /choice.end-turn in "en"/],
  ['a choice with no translation', 'choice.end-turn', { ru: undefined }, /choice.end-turn in "ru"/],
  ['a hole after a letter', 'round-started', { en: 'Round no.{raund}' }, /nothing fills \{raund\}/],
  ['a hole in a translation', 'round-started', { ru: 'Раунд {раунд}.' }, /nothing fills \{раунд\}/],
  ['a hole in a choice', 'choice.end-turn', { en: 'End turn-{turn}' }, /nothing fills \{turn\}/],
  ['a brace left open', 'round-started', { en: 'Round {round' }, /nothing fills \{round/],
])('it catches %s', (_, key, changes, complaint) => {
  expect(complaintOf(reworded(key, changes))).toMatch(complaint);
});

test('it catches a phrase that only another rule set has', () => {
  const { rulebook } = battle.machine;
  const camped = { type: 'camped', rule: 'table.dice', unit: 'ash' };
  const recover = (game, note) => {
    note(camped);
    return rulebook.actions.recover(game, note);
  };
  const machine = defineMachine({ ...rulebook, actions: { ...rulebook.actions, recover } });
  expect(describe(camped)).toBe('ash sits down at the campfire.');
  expect(complaintOf({ ...battle, machine })).toMatch(/no phrase for camped in "en"/);
});

test('it catches a language that an extension has only begun', () => {
  const begun = battle.extend({ phrases: { en: {}, fr: { 'round-started': 'Manche {round}.' } } });
  expect(complaintOf(begun)).toMatch(/no phrase for \S+ in "fr"/);
});
