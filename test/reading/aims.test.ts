import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseScenario } from '../../rulesets/parse.js';
import { dummy, scenario, spire } from '../onslaught/wave.js';
import { drawn, fight } from '../support/fight.js';

const said = (remarks = []) => remarks.map(({ path, cause }) => `${path}: ${cause}`);
function remarks(source) {
  const { problems, warnings } = parseScenario(stringify(source));
  return { problems: said(problems), warnings: said(warnings) };
}

const ruled = (rule) => ({ houseRules: [{ name: 'odd', when: 'end-of-turn', ...rule }] });
const battle = (rule) => drawn('ash hound orc', {}, ruled(rule));
const wave = (rule) =>
  scenario({ red: { units: [dummy('a', 'C1')], spires: [spire('top', 'B1')] }, ...ruled(rule) });

test.each([
  [wave, { for: 'spires', effect: 'teleport' }, /effect: only heroes and minions move, so for a spire/],
  [wave, { for: 'Spires on B1 + weakest(landmarks)', effect: 'teleport' }, /a spire or a landmark/],
  [wave, { for: 'unit("top")', effects: ['heal', 'teleport'] }, /this teleport never fires/],
  [wave, { for: 'spires', effect: 'heal', pay: 'move' }, /pay: only heroes and minions move/],
  [wave, { for: 'minions', effect: 'upgrade' }, /only a hero can gain an upgrade/],
  [wave, { for: 'minions', effect: 'push', to: 'gates' }, /for a gate this push/],
  [wave, { effect: 'remove-upgrade', to: 'minions' }, /only heroes and spires have upgrades/],
  [battle, { for: 'enemies', effect: 'heal', cost: 1 }, /cost: only adventurers have tenacity to pay/],
  [battle, { for: 'enemies + companions', effect: 'bonus-hp' }, /an enemy or a companion/],
  [battle, { effect: 'gain-tenacity', to: 'enemies except adventurers' }, /only adventurers have tenacity/],
  [battle, { for: 'adventurers', effect: 'light-fatigue', to: 'opponents within 2' }, /cooldown track/],
  [battle, { for: 'enemies', effect: 'recover-dice', to: 'allies' }, /for an enemy/],
])('a rule that is aimed only where it cannot work is pointed out (%#)', (game, rule, cause) => {
  expect(remarks(game(rule)).warnings).toEqual([expect.stringMatching(cause)]);
});

test.each([
  [wave, { for: 'spires + minions', effect: 'teleport' }],
  [wave, { for: 'units', effect: 'upgrade' }],
  [wave, { for: 'spires', effect: 'push', to: 'opponents' }],
  [battle, { for: 'units', effect: 'heal', cost: 1 }],
  [battle, { for: 'enemies', effect: 'lose-tenacity', to: 'opponents' }],
  [battle, { for: 'companions', effect: 'bonus-hp', to: 'allies' }],
  [battle, { for: 'units', effect: 'overfatigue', to: 'opponents' }],
])('one that can work for some is read without a word (%#)', (game, rule) => {
  expect(remarks(game(rule))).toEqual({ problems: [], warnings: [] });
});

const TIRING = { when: 'after-engage', effect: 'light-fatigue', to: 'targets' };
const DEAR = { skills: { dear: { abilities: [{ when: 'end-of-turn', effect: 'heal', cost: 1 }] } } };

test.each([
  [battle({ for: 'adventurers', ...TIRING }), 'houseRules[0].effect'],
  [battle({ for: 'enemies where it.hp > 1', when: 'action', effect: 'heal' }), 'houseRules[0].when'],
  [drawn('ash orc', { ash: { abilities: [TIRING] } }), 'adventurers[0].abilities[0].effect'],
  [drawn('ash orc', { orc: { skills: ['dear'] } }, DEAR), 'enemies[0].skills[0]'],
])('what is idle only for its holder, or for its usual targets, is warned of (%#)', (source, path) => {
  const { problems, warnings } = remarks(source);
  expect(problems).toEqual([]);
  expect(warnings.map((one) => [one.split(': ')[0], one.includes('never fires')])).toEqual([[path, true]]);
});

test.each([
  ['a house rule', {}, ruled({ effect: 'heal', cost: 1 })],
  ['a skill', { skills: ['dear'] }, DEAR],
  ['a status', { statuses: ['dear'] }, { statuses: DEAR.skills }],
])('ability.price: only an adventurer can pay the cost of %s', (_, has, rules) => {
  const sheet = { hp: 1, ...has };
  const t = fight('ash hound post', { ash: { ...sheet, tenacity: 1 }, hound: sheet, post: sheet }, rules);
  t.passUntil('retreat');
  expect(t.entries('healed').map(({ unit }) => unit)).toEqual(['ash']);
});
