// The folder rulings/, held against the stock rules and against each other reading of them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runRulings } from '../../analysis/rulings/run.js';
import { parseScenario } from '../../rulesets/parse.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { schemasOf } from '../../scenario/findings.js';
import { readVariant } from '../../scenario/variants/read-variant.js';
import { parseSetting } from '../../scenario/variants/setting.js';
import { varyScenario } from '../../scenario/variants/vary.js';
import { keysAt } from '../../scenario/variants/written.js';

const files = STOCK_RULE_SETS.flatMap(({ id }) =>
  readdirSync(`rulings/${id}`).map((file) => ({
    name: `${id}/${file.replace('.yaml', '')}`,
    ...parseScenario(readFileSync(`rulings/${id}/${file}`, 'utf8')),
  })),
);

/** The rules that decide what a change breaks in one file. */
function decided(name, change) {
  const { ruleSet, scenario } = files.find((file) => file.name === name);
  const varied = varyScenario(ruleSet, scenario, [change]);
  const results = runRulings(varied.ruleSet, varied.scenario, { before: scenario });
  return results.flatMap(({ differences }) => differences.map(({ rule }) => rule));
}

test('every file reads with no warning, and is in the folder of its game', () => {
  expect(files.length).toBeGreaterThan(100);
  const isSound = ({ ok, warnings, name, scenario }) =>
    ok && warnings.length === 0 && name.startsWith(scenario.rules);
  expect(files.filter((file) => !isSound(file)).map(({ name }) => name)).toEqual([]);
});

test('every ruling holds, has its answer in words, and can be said in Russian', () => {
  const results = files.flatMap(({ ruleSet, scenario }) => runRulings(ruleSet, scenario, { language: 'ru' }));
  expect(results.length).toBeGreaterThanOrEqual(180);
  expect(results.filter(({ ok, answer }) => !ok || !answer)).toEqual([]);
  const said = results.flatMap(({ expected }) => expected);
  expect(said.filter((text) => !/[а-я]/.test(text) || /[{}]|undefined|(^|\s)\?/.test(text))).toEqual([]);
  expect(new Set(results.map(({ question }) => question)).size).toBe(results.length);
});

const READINGS = [
  ['maimedTrueDamage=halved', 'battle/maim', 'battle.status.hold'],
  ['questStatuses=gained', 'battle/quest-enemy', 'battle.status.hold'],
  ['lowerNewcomers=wait', 'battle/newcomers', 'battle.round.enemies'],
  ['dicelessEngage=refused', 'battle/engage-with-no-dice', 'battle.turn.engage'],
  ['endCheck=turn', 'battle/end-of-the-battle', 'battle.end.check'],
  ['fatigueAfter=3', 'battle/fatigue', 'battle.fatigue.round'],
  ['listedRoute=first-found', 'battle/a-straight-walk', 'battle.turn.steps'],
  ['routePauses=for-any-ability', 'battle/a-route-past-a-trap', 'move.triggers'],
  ['displacement=full-move', 'onslaught/displacing-to-go-farther', 'move.displace-duty'],
  ['displacement=last-resort', 'onslaught/displacing-to-end-nearer', 'move.displace-duty'],
  ['displaceMinions=friendly', 'onslaught/a-friend-in-the-lane', 'move.displace'],
  ['aiPriority=progress', 'onslaught/ai-steps-or-nearness', 'move.ai-nearest'],
  ['aiHeroStops=mark', 'onslaught/ai-hero-stops', 'move.ai-hero'],
  ['aiMoveOrder=leading', 'onslaught/ai-order', 'onslaught.movement.ai-order'],
  ['blockedMinions=stay', 'onslaught/head-on', 'onslaught.movement.swap'],
];

test.each(READINGS)('%s changes %s, by %s', (setting, name, rule) => {
  expect([...new Set(decided(name, parseSetting(setting)))]).toEqual([rule]);
});

test('every option but the limits has a ruling that it changes', () => {
  const options = STOCK_RULE_SETS.flatMap((ruleSet) => keysAt(ruleSet, {}, ['options']));
  const tried = READINGS.map(([setting]) => setting.split('=')[0]);
  expect(new Set(options.filter((option) => !option.endsWith('Limit')))).toEqual(new Set(tried));
});

test.each([
  ['battle/order-of-turns', 'flow: [enemies, adventurers, companions]', 'battle.round.enemies'],
  ['onslaught/order-of-a-turn', 'flow: [spires, movement, exploration, attack]', 'onslaught.spires.fire'],
  [
    'battle/fatigue',
    'houseRules: [{ name: weary foes, when: start-of-round, if: fatigue, effect: true-damage, to: enemies }]',
    'battle.house.weary foes',
  ],
  [
    'battle/two-targets',
    'houseRules: [{ name: thick hide, modify: damage-taken, for: adventurers, atMost: 1 }]',
    'battle.house.thick hide',
  ],
  [
    'battle/riposte',
    'skills: { riposte: { takes: number, abilities: { modify: defence, add: N } } }',
    'battle.house.skill.riposte',
  ],
  [
    'battle/surviving',
    'endings: [{ name: cleared, if: count(enemies) = 0, outcome: victory }]',
    'battle.house.cleared',
  ],
  [
    'onslaught/no-progress',
    'houseRules: [{ name: rooted, for: minions, modify: move, set: 0 }]',
    'onslaught.house.rooted',
  ],
])('%s is changed by %s', (name, rules, rule) => {
  const { variant } = readVariant(`rules: ${name.split('/')[0]}\n${rules}`, STOCK_RULE_SETS, 'variant');
  expect([...new Set(decided(name, variant))]).toEqual([rule]);
});

test.each(STOCK_RULE_SETS)('a ruling of $id can name every event of its machine', (ruleSet) => {
  const { scenario } = files.find(({ name }) => name.startsWith(ruleSet.id));
  const expected = ruleSet.machine.events
    .filter((type) => !type.endsWith('*'))
    .map((type) => ({ refused: { type } }));
  expect(expected.length).toBeGreaterThan(12);
  const read = schemasOf(ruleSet)[0].parse({
    ...scenario,
    rulings: [{ question: 'Which?', expect: expected }],
  });
  expect(ruleSet.check(read)).toEqual([]);
});
