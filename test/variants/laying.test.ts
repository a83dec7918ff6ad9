import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { skirmish } from '../../examples/skirmish/rules.js';
import { formatProblem, parseScenario } from '../../index.js';
import { scenarioText } from '../../scenario/variants/scenario-text.js';
import { MILL, problemsOf, varied, WAVE } from './tables.js';

const variants = (...texts) => ({ with: texts.map((text) => `rules: battle\n${text}`) });
const rule = (name) => `houseRules: [{ name: ${name}, when: start-of-round, effect: heal, to: adventurers }]`;
const ending = (name) => `endings: [{ name: ${name}, if: round = 3, outcome: victory }]`;

test('lists are added to, in the order given', () => {
  const { houseRules, endings } = varied(
    MILL,
    variants(`${rule('a')}\n${ending('x')}`, `${rule('b')}\n${ending('y')}`),
  );
  expect([...houseRules, ...endings].map(({ name }) => name)).toEqual(['drizzle', 'a', 'b', 'x', 'y']);
});

test('claims are added to', () => {
  const claim = (name) => `claims: [{ name: ${name}, possible: fatigue }]`;
  expect(varied(MILL + claim('a'), variants(claim('b'))).claims.map(({ name }) => name)).toEqual(['a', 'b']);
});

test('a flow is replaced', () => {
  const { flow } = varied(`${MILL}flow: [adventurers, enemies]`, variants('flow: [enemies, companions]'));
  expect(flow).toEqual([{ phase: 'enemies' }, { phase: 'companions' }]);
});

test('tables are merged by name in any spelling, and the variant wins', () => {
  const scenario = varied(
    MILL,
    variants('skills: { Thorny: { text: Harmless. }, marked: }\nStep-Costs: { MILL: 3 }'),
  );
  expect(scenario.skills).toEqual({
    lame: varied(MILL).skills.lame,
    Thorny: { text: 'Harmless.' },
    marked: {},
  });
  expect(scenario.enemies[0].skills).toEqual(['Thorny']);
  expect(scenario.stepCosts).toEqual({ bank: 2, mill: 3 });
});

test('an option that the variant does not mention keeps the value that the scenario gave it', () => {
  const { options, name } = varied(MILL, variants('name: Short\noptions: { round limit: 4, fatigueAfter: }'));
  expect(options).toEqual({ ...varied(MILL).options, fatigueAfter: 2, roundLimit: 4 });
  expect(name).toBe('Mill');
});

test('the result is the scenario that one file with it all would give, and has a text', () => {
  const own = `flow: [enemies, adventurers]\n${ending('dawn')}\nstatuses: { wet: }`;
  const scenario = varied(MILL, variants(own));
  expect(scenario).toEqual(varied(MILL + own));
  expect(varied(scenarioText(scenario))).toEqual(scenario);
});

test('a scenario may lean on its variant', () => {
  const leaning = MILL.replace('[thorny]', '[swift]').replace('objective: conquer\n', '');
  expect(problemsOf(leaning)).not.toEqual([]);
  expect(varied(leaning, variants(`skills: { swift: }\n${ending('dawn')}`)).enemies[0].skills).toEqual([
    'swift',
  ]);
});

test("it serves an onslaught, and a user's own rule set", () => {
  const talents = 'rules: onslaught\ntalents: { swift: { abilities: [{ modify: move, add: 1 }] } }';
  expect(Object.keys(varied(WAVE, { with: [talents] }).talents)).toEqual(['swift']);
  const relic = readFileSync('examples/skirmish/relic.yaml', 'utf8');
  const longer = { with: ['rules: skirmish\noptions: { roundLimit: 30 }'] };
  expect(varied(relic, longer, [skirmish]).options).toEqual({ goal: 3, roundLimit: 30 });
  expect(problemsOf(relic, { with: ['rules: skirmish\nflow: [a]'] }, [skirmish])).toEqual([
    'variant 1:2:1: flow: the rules "skirmish" have no such key; expected one of: options',
  ]);
});

test('a variant that is given twice counts once, in its last place', () => {
  const [first, second] = [`${rule('a')}\noptions: { roundLimit: 3 }`, 'options: { roundLimit: 4 }'];
  const { scenario, warnings } = parseScenario(MILL, [], variants(first, second, first));
  expect(scenario).toEqual(varied(MILL, variants(first)));
  expect(warnings.map((one) => formatProblem(one))).toEqual([
    'variant 1:1:1: this variant is given twice, and counts once',
  ]);
});

test.each([
  [
    'rules: onslaught\nflow: [attack]',
    /^variant 1:1:8: rules: this variant is for "onslaught", but .* are "battle"$/,
  ],
  ['flow: [enemies]', /^variant 1:1:1: rules: this key is missing/],
  ['rules: batle\nflow: [enemies]', /^variant 1:1:8: rules: .*did you mean "battle"/],
  ['rules: battle\nformat: 2', /^variant 1:2:9: format: format 2 is newer/],
  [
    'rules: battle\nmap: road',
    /^variant 1:2:1: map: "map" belongs in a scenario; a variant has only rules: options, /,
  ],
  ['rules: battle\nEnemies: []', /^variant 1:2:1: Enemies: "Enemies" belongs in a scenario/],
  ['rules: battle\nhouseRule: []', /^variant 1:2:1: houseRule: unknown key; did you mean "houseRules"\?$/],
  ['rules: battle\nhouseRules: { name: a }', /^variant 1:2:13: houseRules: expected a list/],
  ['rules: battle\noptions: { fatigueAftr: 3 }', /^variant 1:2:12: options.fatigueAftr: .*"fatigueAfter"\?$/],
  ['rules: battle\nflow: [enemies\n', /^variant 1:2:7: not valid YAML/],
  ['', /^variant 1:1:1: expected a variant/],
  [
    `rules: battle\n${rule('drizzle')}`,
    /^variant 1:2:22: houseRules\[0\].name: this is a second .*\(when laid over the scenario\)$/,
  ],
  [
    'rules: battle\nhouseRules:\n  - { when: start-of-round, effect: bring-in, unit: wulf, at: B1 }',
    /^variant 1:3:53: houseRules\[0\].unit: .*did you mean "wolf"\? \(when laid over the scenario\)$/,
  ],
  [
    'rules: battle\nendings:\n  - { name: a, if: round = 1 and fatige, outcome: defeat }',
    /^variant 1:3:34: endings\[0\].if: .*"fatigue"/,
  ],
  [
    'rules: battle\nendings: [{ name: a, if: round >, outcome: defeat }]',
    /^variant 1:2:\d+: (?!.*laid over)/,
  ],
  ['rules: battle\nstepCosts: { swamp: 2 }', /^variant 1:2:14: stepCosts.swamp: the map has no "swamp"/],
])('the problem of %j is placed in the variant', (text, said) => {
  expect(problemsOf(MILL, { with: [text] })).toEqual([expect.stringMatching(said)]);
});

test("a problem is placed in the right one of several files, and the scenario's own blames no variant", () => {
  const bad = 'houseRules:\n  - { name: b, when: dusk, effect: heal, to: enemies }';
  expect(problemsOf(MILL.replace('end-of-round', 'dawn'), variants(rule('a'), bad, rule('c')))).toEqual([
    expect.stringMatching(/^mill.yaml:18:28: houseRules\[0\].when: "dawn" [^(]*$/),
    expect.stringMatching(/^variant 2:3:22: houseRules\[0\].when: "dusk" /),
  ]);
});

test("a rule of the scenario that a variant's flow leaves without its phase names the variant", () => {
  const tidal = `${MILL.replace('end-of-round', 'tide')}flow: [tide, adventurers, enemies]`;
  expect(problemsOf(tidal, variants('flow: [enemies, adventurers]'))).toEqual([
    expect.stringMatching(/^mill.yaml:18:28: .*"tide" is not known.*\(with variant 1\)$/),
  ]);
});

test('a warning is placed in its variant too', () => {
  const idle = 'skills:\n  idle: { text: Unused. }';
  const { warnings } = parseScenario(MILL, [], variants(idle));
  expect(warnings).toMatchObject([{ variant: 'variant 1', line: 3, path: 'skills.idle' }]);
});
