import { expect, test } from 'vitest';
import { formatProblem, parseScenario } from '../../index.js';
import { problemsOf } from '../support/table.js';
import { FORD, ford } from './ford.js';

const located = (text) => parseScenario(text).problems.map((problem) => formatProblem(problem, 'ford.yaml'));

test('every problem comes at once, with file, line, column and cause', () => {
  const text = ford(
    ['name:', 'nme:'],
    ['at: F1', 'at: Z9'],
    ['stamina: 2', 'stamina: two'],
    ['weakest', 'weekest'],
    ['at: A3', 'at: A1'],
  );
  expect(located(text)).toEqual([
    'ford.yaml:3:1: nme: unknown key; did you mean "name"?',
    'ford.yaml:13:20: adventurers[0].at: Z9 is off the map, or a gap in it',
    'ford.yaml:14:44: adventurers[1].stamina: expected a whole number, but found "two"',
    'ford.yaml:18:88: enemies[0].priority: "weekest" is not known; did you mean "weakest"?',
    'ford.yaml:19:33: enemies[1].at: A1 already holds "chief"',
  ]);
});

test('lines and columns are the same behind a byte-order mark and with CRLF', () => {
  const text = ford(['format:', 'formt:'], ['at: F1', 'at: Z9']);
  expect(located(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(located(text));
});

test.each([
  [['health: 3, ', ''], 'companions[0].health: this key is missing'],
  [['health: 5', 'health: 0'], 'adventurers[1].health: expected at least 1, but found "0"'],
  [['health: 5', 'health: 2.5'], 'adventurers[1].health: expected a whole number, but found "2.5"'],
  [['health: 3', 'health: 3, Health: 4'], ': the key "Health" is given twice'],
  [['defence: 1', 'defence: 1, defense: 1'], ': the key "defense" is given twice'],
  [
    ['at: A3', 'at: С3'],
    'enemies[1].at: expected a hex name in Latin letters, such as C2, but found "С3"; it has a Cyrillic "С" in place of a Latin "C"',
  ],
  [['at: A3', 'at: C2'], 'enemies[1].at: C2 is off the map, or a gap in it'],
  [['id: hound', 'id: ash'], 'companions[0].id: the id "ash" is used twice'],
  [['id: hound', 'id: "\\e[2J"'], 'companions[0].id: a name cannot hold control characters'],
  [
    ['firstPlayer: wren', 'firstPlayer: wern'],
    'firstPlayer: there is no adventurer "wern"; did you mean "wren"?',
  ],
  [['conquer', 'conqer'], 'objective: "conqer" is not known; did you mean "conquer"?'],
  [['conquer', '{ survive: 0 }'], 'objective.survive: expected at least 1, but found "0"'],
  [['[combat] }', 'combat }'], 'adventurers[1].dice: expected a list, such as [a, b], but found "combat"'],
  [['bane', 'bain'], 'enemies[0].skills[0]: "bain" is not known; did you mean "bane"?'],
  [['bane', 'bane 2'], 'enemies[0].skills[0]: bane takes nothing after it, but found "2"'],
  [
    ['enfeeble 1', 'enfeeble'],
    'enemies[0].skills[1]: enfeeble needs a number from 0 to 99, as in "enfeeble 1"',
  ],
  [
    ['format: 1', 'format: 2\nwings: 2'],
    'format: format 2 is newer than this program, which reads up to format 1',
  ],
  [['move: 3', 'move: 11'], 'enemies[1].move: "11" is over the limit of 10'],
  [['stamina: 3', 'stamina: 11'], 'adventurers[0].stamina: "11" is over the limit of 10'],
  [['dice: 2', 'dice: 21'], 'enemies[0].dice: "21" is over the limit of 20'],
  [['a a - b b e', 'a '.repeat(101)], 'map: the map is over the limit of 100 × 100 hexes'],
  [
    ['entrance: e', 'entrance: *e'],
    ': the alias "e" has no anchor before it; put a text that starts with "*" in quotes',
  ],
])('%j has one problem', (change, problem) => {
  expect(problemsOf(ford(change))).toEqual([problem]);
});

test('an unknown key is never passed over, not even __proto__', () => {
  expect(problemsOf(ford(['entrance: e', 'entrance: e\n__proto__: { a: 1 }']))).toEqual([
    expect.stringContaining('unknown key'),
  ]);
});

test('a misspelt or missing rule set does not hide the other problems', () => {
  const offMap = 'adventurers[0].at: Z9 is off the map, or a gap in it';
  expect(problemsOf(ford(['battle', 'batle'], ['F1', 'Z9']))).toEqual([
    'rules: "batle" is not known; did you mean "battle"?',
    offMap,
  ]);
  expect(problemsOf(ford(['rules: battle\n', ''], ['F1', 'Z9']))).toEqual([
    expect.stringMatching(/^rules: this key is missing/),
    offMap,
  ]);
  expect(problemsOf(ford(['battle', 'chess']))).toEqual([
    expect.stringMatching(/^rules: "chess" is not known; expected one of: battle/),
  ]);
});

const bomb = ['a0: &a0 [x, x, x, x, x, x, x, x, x]'];
for (let i = 1; i < 12; i++)
  bomb.push(
    `a${i}: &a${i} [${Array(9)
      .fill(`*a${i - 1}`)
      .join(', ')}]`,
  );
const crowd = (count) =>
  Array.from({ length: count }, (_, i) => `  - { id: c${i}, health: 1, dice: 1 }\n`).join('');

test.each([
  ['an empty file', '', /expected a scenario/],
  ['a list', '- 1', /expected a scenario/],
  ['broken YAML', ford(['[combat] }', '[combat }']), /not valid YAML or JSON/],
  ['a tab outside the map', ford(['  - { id: hound', '\t- { id: hound']), /indented with a tab/],
  [
    'a map as a list',
    ford(['map: |\n  a a a b b e\n   a a - b b e\n  a', 'map:\n  - a a\n  - a']),
    /a block of text, after "map: \|"/,
  ],
  ['a # for a wall', ford(['a a - b b e', 'a a # b b e']), /"#" starts a comment.*write "-" for a gap/],
  ['a # for a wall that opens a row', ford(['a a - b b e', '# a - b b e']), /"#" starts a comment/],
  ['a # for a wall that ends a row', ford(['a a - b b e', 'a a - b b #']), /"#" starts a comment/],
  ['an objective with no braces', ford(['conquer', 'survive 8']), /\{ survive: 8 \}/],
  ['two scenarios', `${FORD}---\n${FORD}`, /a second one starts here/],
  ['a Markdown fence', `\`\`\`yaml\n${FORD}\`\`\`\n`, /Markdown code block/],
  ['a file over 1 MB', `${FORD}# ${'я'.repeat(600_000)}`, /limit of 1 MB/],
  ['YAML that expands without bound', bomb.join('\n'), /expands past the limit of 200000/],
  [
    'a flood of keys',
    Array.from({ length: 201 }, (_, i) => `k${i}: 1\n`).join(''),
    /201 keys are over the limit of 200/,
  ],
  ['nesting by indentation', '- '.repeat(5000), /nested past the limit/],
  ['an alias of itself', 'a: &a [*a]', /has no anchor/],
  ['endless nesting', '['.repeat(100_000), /nested past the limit/],
  ['deep nesting with keys', '{a: '.repeat(50_000), /nested past the limit/],
  [
    '201 in one list',
    ford(['companions:\n', `companions:\n${crowd(200)}`]),
    /201 entries are over the limit of 200/,
  ],
  [
    '201 units in all',
    ford(['companions:\n', `companions:\n${crowd(196)}`]),
    /201 units are over the limit of 200/,
  ],
])('%s is refused with its cause', (_, text, cause) => {
  expect(problemsOf(text).join('\n')).toMatch(cause);
});

test('a tab is reported without the errors that follow from it', () => {
  const text = 'rules: onslaught\nfactions:\n\t- id: red\n    control: player\n    units: []\n';
  expect(located(text)).toEqual([
    'ford.yaml:3:1: this line is indented with a tab; outside the map, YAML needs spaces',
  ]);
});
