import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseScenario } from '../../rulesets/parse.js';
import { BATTLE, WAVE } from '../manual/examples.js';

const BASES = { battle: BATTLE, wave: WAVE };

/** Each problem and warning of a file with this house rule, as the text that it points at and its cause. */
function remarks(game, rule) {
  const line = `houseRules: [{ name: odd, ${rule} }]`;
  const { problems = [], warnings } = parseScenario(`${line}\n${stringify(BASES[game])}`);
  return [...problems, ...warnings].map(({ column, cause }) => [
    line.slice(column - 1).split(/,| }/)[0],
    cause,
  ]);
}

test.each([
  ['battle', 'when: damaged, effect: bring-in, unit: wolf, amount: 3', '3', '"amount" changes nothing'],
  ['battle', 'when: damaged, effect: daze, dice: 2', '2', 'use the effect roll'],
  ['battle', 'when: damaged, effects: [heal, { effect: defeat, amount: 4 }]', '4', 'defeat makes no use'],
  ['battle', 'when: damaged, effect: heal, range: 2', '2', 'only the owner'],
  ['battle', 'when: damaged, effect: heal, may: true, aiIf: round > 1', 'round > 1', 'the party answers'],
  ['battle', 'when: damaged, effect: heal, to: side, pick: true, aiPicks: self', 'self', 'the party picks'],
  ['battle', 'for: enemies, when: action, effect: heal', 'action', 'only adventurers take actions'],
  ['wave', 'for: heroes, when: fired, effect: heal', 'fired', 'a hero has no such moment'],
  ['wave', 'when: damaged, effect: heal, unit: pike', 'pike', '"unit" changes nothing'],
  ['wave', 'when: damaged, effect: teleport, amount: 2', '2', '"amount" changes nothing'],
  ['wave', 'forbid: grouping, if: round > 1', 'round > 1', 'when the file is read'],
  ['battle', 'when: damaged, effects: [heal, { effect: heal, amount: rolled }]', 'rolled', 'that rolls dice'],
  ['battle', 'when: damaged, effect: heal, amount: hpTaken', 'hpTaken', 'none before this one'],
  ['wave', 'when: damaged, effect: heal, source: allies', 'allies', 'heal makes no use of "source"'],
  ['wave', 'when: damaged, effect: push, source: alies', 'alies', 'did you mean "allies"'],
])('in a %s, { %s } is pointed out at %s', (game, rule, place, cause) => {
  expect(remarks(game, rule)).toEqual([[place, expect.stringContaining(cause)]]);
});

test.each([
  ['battle', 'when: damaged, effect: teleport, amount: 2'],
  ['battle', 'when: opponent-entering, range: 2, effect: heal'],
  ['wave', 'when: damaged, effect: teleport, range: 2'],
  ['wave', 'when: damaged, effect: heal, may: true, aiIf: round > 1'],
  [
    'wave',
    'when: start-of-round, effects: [{ effect: roll, dice: 2 }, { effect: heal, to: gates, amount: rolled }]',
  ],
])('in a %s, every key of { %s } counts', (game, rule) => {
  expect(remarks(game, rule)).toEqual([]);
});
