import { expect, test } from 'vitest';
import {
  battle,
  choices,
  createBot,
  formatProblem,
  formatRecord,
  onslaught,
  parseRecord,
  parseScenario,
  Session,
} from '../../index.js';
import { load, problemsOf, sampleText } from '../support/table.js';
import { FORD, ford } from './ford.js';

const said = (list = []) => list.map((one) => formatProblem(one));

test('a list of merges is merged: the first wins, and a written key wins over all', () => {
  const text = ford(
    ['- { id: chief', '- &chief { id: chief'],
    ['- { id: runner', '- &runner { id: runner'],
    ['mark: F3 }', 'mark: F3 }\n  - { <<: [*runner, *chief], id: third, at: B1, move: 1 }'],
  );
  expect(load(text).scenario.enemies[2]).toMatchObject({ id: 'third', health: 2, range: 2, move: 1 });
});

test.each([
  [['The ford', '!Boss fight'], /^3:7: YAML drops a word that starts with "!".*in quotes$/],
  [['The ford', '! fight'], /^3:7: YAML drops a word/],
  [['The ford', '!Boss'], /^3:7: YAML drops a word/],
  [['The ford', 'Part 2: the ford'], /^3:7: .*put a text with ":" in quotes/],
  [['The ford', '@home'], /^3:7: .*must be put in quotes/],
  [['The ford', '[draft] ford'], /^3:15: .*put all of it in quotes/],
  [['id: hound', 'id: null'], /^16:11: companions\[0\].id: null means "no value".*in quotes: "null"$/],
  [['id: hound', 'id: ~'], /^16:11: .*in quotes: "~"$/],
  [['conquer', '{ eliminate: [Null] }'], /^10:26: .*in quotes: "Null"$/],
  [['id: hound', '<<: [wolf], id: hound'], /^16:7: "<<" merges groups of keys/],
  [['[combat] }', '[сombat] }'], /it has a Cyrillic "с" in place of a Latin "c"; did you mean "combat"\?$/],
  [['entrance:', 'cοunter: 1\nentrance:'], /unknown key; it has a Greek "ο" in place of a Latin "o"/],
  [['dice: 1 }', 'dice: 1'], /^16:5: .*this "\{" has no "\}" to close it; add it/],
  [
    [', mark: F3 }\n', ', ma'],
    /^19:5: .*this "\{" has no "\}" to close it; the file may have been cut short$/,
  ],
])('%j is refused in plain words', (change, problem) => {
  expect(said(parseScenario(ford(change)).problems)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  ['"!Boss fight"', '!Boss fight'],
  ['!!str 12', '12'],
  ['Boss fight!', 'Boss fight!'],
  ['The ford # a draft', 'The ford'],
])('the name %s is %s', (written, name) => {
  const read = parseScenario(ford(['The ford', written]));
  expect([read.scenario.name, read.warnings]).toEqual([name, []]);
});

test.each(['Dear Bob', 'Dear Bob,\n\nthe file: is attached.\n', 'Dear Bob {'])(
  '%j is not a scenario',
  (text) => {
    expect(said(parseScenario(text).problems)).toEqual([
      '1:1: expected a scenario, with keys such as rules and map',
    ]);
  },
);

test.each([
  ['before', ['The ford', 'Part 2: the ford'], [3, 16]],
  ['after', ['mark: F3 }', 'mark: F3'], [16, 19]],
])('a syntax error %s a tab is reported with it', (_, change, lines) => {
  const { problems } = parseScenario(ford(change, ['  - { id: hound', '\t- { id: hound']));
  expect(problems.map(({ line }) => line)).toEqual(lines);
});

test.each([
  [['conquer', '{ survive: 150 }'], /^10:23: objective.survive: this battle cannot be won.*limit of 100/],
  [['The ford', 'Room #3'], /^3:12: "#" starts a comment, so the name ends before it/],
  [['The ford', '&Co camp'], /^3:7: "&Co" is read as an anchor/],
])('%j is a warning', (change, warning) => {
  const read = parseScenario(ford(change));
  expect([read.ok, said(read.warnings)]).toEqual([true, [expect.stringMatching(warning)]]);
});

test('surviving to the very round limit can be won', () => {
  expect(parseScenario(ford(['conquer', '{ survive: 100 }'])).warnings).toEqual([]);
});

test("a rule set's own warnings are located, and it may have none", () => {
  const fussy = { ...battle, warn: () => [{ path: ['entrance'], cause: 'too narrow' }] };
  expect(said(parseScenario(FORD, [fussy]).warnings)).toEqual(['9:11: entrance: too narrow']);
  expect(parseScenario(FORD, [{ ...battle, warn: undefined }]).warnings).toEqual([]);
});

const landmarkWith = (effect) =>
  `${sampleText('tiny-wave.yaml')}landmarks: [{ id: well, at: C2, health: 1, abilities: [{ when: damaged, effect: ${effect} }] }]\n`;

test('a spire or a landmark that would teleport is refused, but not in a saved game', () => {
  const spire = 'spires: [{ id: top, at: B2, abilities: [{ when: start-of-turn, effect: teleport }] }]';
  expect(problemsOf(sampleText('tiny-wave.yaml').replace('- id: red', `- ${spire}\n    id: red`))).toEqual([
    'factions[0].spires[0].abilities[0].effect: a spire never moves, so it cannot teleport',
  ]);
  expect(problemsOf(landmarkWith('teleport'))).toEqual([expect.stringMatching(/a landmark never moves/)]);
  const saved = formatRecord(new Session(onslaught, load(landmarkWith('heal'))).record());
  const { record } = parseRecord(saved.replace('"effect":"heal"', '"effect":"teleport"'));
  expect(record.scenario.landmarks[0].abilities[0].effect).toBe('teleport');
});

test('a landmark that would gain an upgrade is warned of', () => {
  expect(said(parseScenario(landmarkWith('upgrade')).warnings)).toEqual([
    expect.stringMatching(/landmarks\[0\].abilities\[0\].effect: .* never fires$/),
  ]);
});

test.each(['teleport', 'upgrade'])('a talent that would let a spire %s is warned of', (effect) => {
  const wave = sampleText('tiny-wave.yaml').replace(
    '- id: red',
    '- spires: [{ id: top, at: B2, talents: [hop] }]\n    id: red',
  );
  const talents = `talents: { hop: { abilities: [{ when: start-of-turn, effect: ${effect} }] } }`;
  expect(said(parseScenario(`${wave}\n${talents}`).warnings)).toEqual([
    expect.stringMatching(/spires\[0\].talents\[0\]: .* never fires$/),
  ]);
});

test('a battle that outlasts the round limit is warned of, unless an ending of its own can win it', () => {
  const warnings = (outcome) => {
    const endings = `endings: [{ name: dawn, if: round > 3, outcome: ${outcome} }]`;
    return said(parseScenario(`${ford(['conquer', '{ survive: 150 }'])}\n${endings}`).warnings);
  };
  expect(warnings('defeat')).toEqual([expect.stringMatching(/cannot be won/)]);
  expect(warnings('victory')).toEqual([]);
});

test.each(['blind', 'fear', 'stealth'])(
  'a die called %s is no status on a track, and is warned of',
  (die) => {
    const { scenario, warnings } = parseScenario(`rules: battle
map: a a a a
entrance: a
objective: conquer
dice: [{ id: ${die}, forms: [ranged], faces: [1, 1] }]
adventurers:
  - { id: ann, at: A1, health: 9, stamina: 3, magicka: 0, cooldown: 0, dice: [${die}, ${die}], track: [${die}] }
enemies: [{ id: orc, level: 1, at: D1, health: 9, dice: 1, move: 0, range: 3 }]`);
    expect(said(warnings)).toEqual([expect.stringMatching(/^5:14: dice\[0\].id: .* rename the die$/)]);
    const session = new Session(battle, { scenario });
    session.send({ type: 'start' });
    const bot = createBot('greedy', battle);
    const isOver = () => choices(session.getSnapshot()).kind === 'retreat';
    // Blind would shorten her range, fear forbid her die, and stealth hide her from the orc.
    expect(session.send({ type: 'engage', form: 'ranged' })).toBeUndefined();
    while (!isOver()) session.send(bot(session.getSnapshot()));
    const entries = (type) => session.journal().filter((entry) => entry.type === type);
    expect(entries('damaged')[0]).toMatchObject({ unit: 'orc', amount: 1 });
    expect(entries('attacked').map(({ unit }) => unit)).toContain('orc');
    expect(entries('status-shed')).toEqual([]);
  },
);

test('a long list reports only its first twenty bad entries', () => {
  const problems = problemsOf(ford(['[combat] }', `[${Array(200).fill('{}')}] }`]));
  expect(problems).toHaveLength(20);
  expect(problems[19]).toMatch(/^adventurers\[1\].dice\[19\]: expected a name/);
});
