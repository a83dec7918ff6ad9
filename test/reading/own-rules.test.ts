import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { parseScenario } from '../../index.js';
import { STOCK_SKILL_DEFINITIONS } from '../../model/battle/skills.js';
import { STOCK_STATUSES as BATTLE_STATUSES } from '../../model/battle/statuses.js';
import { STOCK_STATUSES as WAVE_STATUSES } from '../../model/onslaught/statuses.js';
import { STOCK_TALENT_DEFINITIONS } from '../../model/onslaught/talents.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { scenarioSchema } from '../../scenario/json-schema.js';
import { FORD, ford } from './ford.js';
import { RULED_BATTLE, RULED_WAVE, WAVE } from './ruled.js';

const problemsOf = (text) => parseScenario(text).problems ?? [];
const validate = new Ajv({ strict: false }).compile(scenarioSchema(STOCK_RULE_SETS));
const rule = (keys) => `${FORD}houseRules: [{ ${keys} }]`;
const chief = (keys) => ford(['priority: weakest', `abilities: [{ ${keys} }]`]);

test.each([
  ['battle', RULED_BATTLE],
  ['wave', RULED_WAVE],
])('a %s with rules of its own reads back as itself, and an editor accepts both', (_, text) => {
  expect(problemsOf(text)).toEqual([]);
  const { scenario, warnings } = parseScenario(text);
  expect(warnings).toEqual([]);
  expect(parseScenario(JSON.stringify(scenario)).scenario).toEqual(scenario);
  for (const data of [parse(text), scenario]) expect(validate(data) || validate.errors).toBe(true);
});

test('the short forms become the full ones', () => {
  const { scenario } = parseScenario(RULED_BATTLE);
  expect(scenario.objective).toEqual({});
  expect(scenario.adventurers[0].track).toEqual(['burning']);
  expect(scenario.enemies[0]).toMatchObject({ targets: 999, tags: ['undead'] });
  expect(scenario.enemies[0].abilities).toMatchObject([
    { name: 'defence', when: 'always', effect: 'modify' },
    {
      effect: 'gain-status',
      status: 'burning',
      to: 'targets',
      pay: { hp: 1 },
      afterwards: [{ effect: 'heal', to: 'self' }],
    },
  ]);
  expect(parseScenario(RULED_WAVE).scenario).toMatchObject({
    stepCosts: { f: 2 },
    endings: [{ winner: 'north' }],
  });
});

test('own names are read in any spelling', () => {
  const respelt = RULED_BATTLE.replace('[thorny-hide 2]', '[Thorny Hide 2]')
    .replace('when: dusk', 'when: DUSK')
    .replace('[burning]', '[Burning]');
  expect(parseScenario(respelt).scenario).toEqual(parseScenario(RULED_BATTLE).scenario);
});

test.each([
  ['battle', FORD, { skills: STOCK_SKILL_DEFINITIONS, statuses: BATTLE_STATUSES }],
  ['wave', WAVE, { talents: STOCK_TALENT_DEFINITIONS, statuses: WAVE_STATUSES }],
])('every stock definition of a %s can be pasted in as one’s own', (_, text, stock) => {
  const pasted = JSON.parse(
    JSON.stringify(stock, (key, value) => (key === 'rule' || key === 'reason' ? undefined : value)),
  );
  expect(problemsOf(text + stringify(pasted))).toEqual([]);
});

// "§" marks where the one problem is.
test.each([
  [chief('when: damaged, effect: heal, if: self.hp < §helth'), /"helth" is not known/],
  [
    chief('when: damaged, effect: heal, if: "self.kind = \\"enemy\\" and self.§helth > 1"'),
    /did you mean "health"/,
  ],
  [chief(`when: damaged, effect: heal, if: 'self.kind = ''enemy'' and §rond > 1'`), /did you mean "round"/],
  [
    `${FORD}endings:\n  - name: late\n    outcome: defeat\n    if: >\n      round > 1 and\n      §fatige`,
    /did you mean "fatigue"/,
  ],
  [chief('when: damaged, effect: heal, if: §round'), /expected something true or false/],
  [
    chief('when: start-of-turn, effect: heal, amount: 1 + §hit.amount'),
    /does not exist at the timing start-of-turn/,
  ],
  [
    chief('when: damaged, effect: heal, amount: §min(1, self.hp), may: true'),
    /put it in quotes, as in amount: 'min\(1, self.hp\)'/,
  ],
  [chief('when: damaged, effect: heal, if: §"enemy" = self.kind'), /single quotes/],
  [chief('when: damaged, effect: heal, if: §distance(self, "C2") > 1'), /single quotes/],
  [chief('when: damaged, effect: heal, to: §atacker'), /^"atacker" is not known; did you mean "attacker"\?$/],
  [chief('when: damaged, effect: heal, amount: §lots'), /round, adventurers, a number, or \{ roll: 2 \}$/],
  [chief('when: §damagd, effect: heal, to: attacker'), /did you mean "damaged"/],
  [chief('when: damaged, effects: [heal, { effect: heal, to: §thos }]'), /did you mean "those"/],
  [chief('when: damaged, effects: [§heel, heal]'), /did you mean "heal"/],
  [chief('when: damaged, effect: heal, cost: { hp: 1 + §rond }'), /did you mean "round"/],
  [chief('when: damaged, effect: heal, status: §bane'), /heal makes no use of "status"/],
  [chief('when: damaged, effect: heal, if: exists(unit(§"Ash"))'), /did you mean "ash"/],
  [chief('when: damaged, effect: heal, amount: §N'), /takes: number/],
  [chief('modify: §defnce, add: 1'), /did you mean "defence"/],
  [chief('modify: move, add: 1, when: §damaged'), /no timing/],
  [chief('forbid: §targting, if: other.hp > 1'), /did you mean "targeting"/],
  [ford(['priority: weakest', 'abilities: [§{ modify: move }]']), /needs one of set, add/],
  [ford(['priority: weakest', 'stats: { §hp: 1 }']), /a field that every unit has/],
  [ford(['priority: weakest', 'statuses: [§constructor]']), /"constructor" is not known/],
  [`${FORD}houseRules: [§{ when: start-of-round, effect: heal }]`, /say whom it affects/],
  [rule('when: start-of-round, effect: heal, to: enemies, if: §self.hp > 1'), /"self" does not exist/],
  [`${FORD}flow: [adventurers, §enemys]`, /did you mean "enemies"/],
  [`${FORD}flow: [adventurers, §end-of-round]`, /is a timing/],
  [`${rule('when: dusk, effect: heal, to: enemies')}\nflow: §[dusk]`, /nobody acts/],
  [`${FORD}stepCosts: { §swamp: 2 }`, /the map has no "swamp"/],
  [`${FORD}skills: { __proto__: §{} }`, /cannot be a name/],
  [`${FORD}statuses: { §combat: {} }`, /is a die/],
  [`${WAVE}endings: [{ name: late, if: round > 2, winner: §gray }]`, /did you mean "grey"/],
])('bad rule %#: one problem, at its place', (marked, cause) => {
  const before = marked.slice(0, marked.indexOf('§')).split('\n');
  expect(problemsOf(marked.replace('§', ''))).toMatchObject([
    { line: before.length, column: before.at(-1).length + 1, cause: expect.stringMatching(cause) },
  ]);
});

test('200 units may each have an aura and a condition, but not a very costly one', () => {
  const crowd = (condition) =>
    JSON.stringify({
      ...parse(FORD),
      map: Array(11).fill(Array(20).fill('e').join(' ')).join('\n'),
      firstPlayer: 'ash',
      companions: [],
      adventurers: [{ id: 'ash', health: 1, stamina: 1, magicka: 0, cooldown: 0 }],
      enemies: Array.from({ length: 199 }, (_, i) => ({
        id: `e${i}`,
        at: `${String.fromCharCode(65 + (i % 20))}${1 + Math.floor(i / 20)}`,
        level: 1,
        health: 1,
        dice: 1,
        abilities: [
          { modify: 'defence', to: 'allies within 1', add: 1 },
          { modify: 'dice', if: condition, add: 1 },
        ],
      })),
    });
  expect(problemsOf(crowd('any(opponents within 2)'))).toEqual([]);
  expect(
    problemsOf(crowd('any(allies where any(units within 1 of it) and any(units next to it))')),
  ).toMatchObject([{ cause: expect.stringContaining('the modifiers and restrictions of all units') }]);
});

test('a definition that nothing uses gets a warning', () => {
  const { warnings } = parseScenario(`${FORD}skills: { idle: }\nstatuses: { wet: }`);
  expect(warnings.map(({ path }) => path)).toEqual(['skills.idle', 'statuses.wet']);
});

test.each([
  ford(['enfeeble 1', 'enfeebel 1']),
  ford(['priority: weakest', 'statuses: [baen]']),
  chief('when: damagd, effect: heal'),
  chief('when: damaged, effects: [heal, heel]'),
  chief('effect: heal'),
  ford(['objective: conquer\n', '']),
])('an editor flags slip %# in a file that defines nothing', (text) => {
  expect(validate(parse(text))).toBe(false);
});
