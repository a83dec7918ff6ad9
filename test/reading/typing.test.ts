import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { load, sampleNames, sampleText } from '../support/table.js';
import { FORD, ford } from './ford.js';

const clean = load(FORD).scenario;

test.each([
  ['a byte-order mark', `\ufeff${FORD}`],
  ['CRLF line ends', FORD.replaceAll('\n', '\r\n')],
  ['tabs between hexes', ford(['a a - b b e', 'a\ta\t-\tb b\te'])],
  ['a row indented with a tab', ford(['   a a - b b e', '\ta a - b b e'])],
  ['a first row set in farther than the rest', ford(['|\n  a a a', '|\n        a a a'])],
  [
    'blank lines and comments in the map',
    ford(['   a a - b b e', '\n  # the stream\n   a a - b b e  # deep\n']),
  ],
  ['a row that is commented out', ford(['   a a - b b e', '  # a a a b b e\n   a a - b b e'])],
  ['a folded block for the map', ford(['map: |', 'map: >'])],
  ['a map with no |', ford(['map: |', 'map:'])],
  ['a row with no indentation', ford(['   a a - b', 'a a - b'])],
  ['a dash for a gap', ford(['a a - b', 'a a – b'])],
  [
    'another case in keys',
    ford(['rules:', 'RULES:'], ['fatigueAfter', 'fatigueafter'], ['health: 6', 'Health: 6']),
  ],
  ['spaces in keys', ford(['firstPlayer:', 'first player :'], ['cooldown: 2', '" cooldown ": 2'])],
  [
    'another case in keywords',
    ford(['battle', 'Battle'], ['conquer', 'CONQUER'], ['bane', 'Bane'], ['[combat]', '[Combat]']),
  ],
  ['another case in tiles', ford(['entrance: e', 'entrance: E'], ['a a - b b e', 'A A - B B E'])],
  ['stray spaces in keywords', ford(['weakest', '" weakest "'], ['enfeeble 1', 'enfeeble   1'])],
  ['hex names however typed', ford(['F1', 'f1'], ['A3', '" a 3"'], ['F3', 'Ｆ３'])],
  ['numbers in quotes', ford(['health: 6', 'health: "6"'], ['format: 1', "format: ' 1'"])],
  ['defense', ford(['defence', 'defense'])],
  ['no-break spaces', ford(['level: 5', 'level:\u00a05'])],
  ['a key left empty', ford(['entrance: e', 'entrance: e\nreserves:\ntokens: ~'])],
  [
    'anchors and merges',
    ford(
      ['{ id: ash,', '&one { id: ash,'],
      ['stamina: 2, magicka: 3, cooldown: 2', 'stamina: 2, magicka: 3, <<: { cooldown: 2, stamina: 9 }'],
    ),
  ],
  [
    'JSON, with a note for the editor',
    JSON.stringify({ $schema: 'scenario.schema.json', ...parse(FORD) }, null, '\t'),
  ],
])('%s reads as the clean file does', (_, text) => {
  expect(load(text).scenario).toEqual(clean);
});

test('optional stats take their defaults', () => {
  expect(clean.enemies[1]).toMatchObject({ range: 1, targets: 1, defence: 0, priority: 'weakest' });
});

test.each(['Кузнец', '勇者', '007', 'no', '1e3', '__proto__', '<b>&'])('the id %s stays as typed', (id) => {
  expect(load(ford(['id: hound', `id: ${id}`])).scenario.companions[0].id).toBe(id);
});

test.each(sampleNames())('%s, once checked, reads back as itself', (name) => {
  const { scenario } = load(sampleText(name));
  expect(load(JSON.stringify(scenario)).scenario).toEqual(scenario);
});
