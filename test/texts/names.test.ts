import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rulebookHtml } from '../../analysis/rulebook/html.js';
import { rulebook } from '../../analysis/rulebook/rulebook.js';
import {
  createBot,
  describe,
  formatRecord,
  nameIn,
  parseRecord,
  parseScenario,
  replay,
  Session,
} from '../../index.js';
import { playOut } from '../../play/play-out.js';
import { scenarioText } from '../../scenario/variants/scenario-text.js';
import { sampleText } from '../support/table.js';

const FORD = `rules: battle
name: The ford
map: bank water bank
entrance: bank
objective: conquer
adventurers: [{ id: a1, at: A1, health: 5, stamina: 2, magicka: 0, cooldown: 1, dice: [combat] }]
enemies: [{ id: '2', level: 1, at: C1, health: 2, dice: 1 }]
reserves: [{ id: wolf, level: 1, health: 2, dice: 1 }]
`;
const named = (names) => parseScenario(`${FORD}names: ${names}`);

function played({ ruleSet, scenario }) {
  const session = new Session(ruleSet, { scenario });
  playOut(session, createBot('greedy', ruleSet));
  return session;
}

test('a name is that of the language, else the English one, else the id', () => {
  const { scenario } = named('{ en: { a1: Ash the Bold, wolf: Grey wolf }, RU: { a1: Эш, the ford: брод } }');
  const inRussian = ['a1', 'wolf', 'wolf-2', 'bank', 'The ford'].map((one) => nameIn(scenario, one, 'ru-RU'));
  expect(inRussian).toEqual(['Эш', 'Grey wolf', 'Grey wolf 2', 'bank', 'Брод']);
  expect(['a1', 'The ford', 'constructor'].map((one) => nameIn(scenario, one, 'en'))).toEqual([
    'Ash the Bold',
    'The ford',
    'constructor',
  ]);
});

test('a hex or a figure is not taken for the unit whose id looks like it', () => {
  const { ruleSet } = named('{ en: { a1: Ash, "2": Rat } }');
  const said = (entry) => describe({ rule: 'battle.turn', ...entry }, 'en', ruleSet);
  expect(said({ type: 'deployed', unit: 'a1', at: 'A1' })).toMatch(/^Ash .* A1\.$/);
  expect(said({ type: 'damaged', unit: '2', amount: 2, hp: 0 })).toMatch(/^Rat takes 2 /);
});

test('names change no entry and no check of a record, and come back with it', () => {
  const [plain, session] = [played(parseScenario(FORD)), played(named('{ ru: { a1: Эш } }'))];
  expect(session.journal()).toEqual(plain.journal());
  expect(session.record().steps).toEqual(plain.record().steps);
  const { ruleSet, record } = parseRecord(formatRecord(session.record()));
  const again = replay(ruleSet, record).session;
  expect(again.journal().map((entry) => describe(entry, 'ru', again.ruleSet))).toContain('Ходит Эш.');
});

test('a name stays text in a sentence and in the rulebook', () => {
  const name = '<b>{unit}</b> [x{at}] $&';
  const { ruleSet, scenario } = named(JSON.stringify({ en: { a1: name } }));
  expect(describe({ type: 'defeated', rule: 'battle.turn', unit: 'a1' }, 'en', ruleSet)).toContain(name);
  const page = rulebookHtml(rulebook(ruleSet, scenario));
  expect([page.includes('<b>{unit}'), page.includes('{unit}')]).toEqual([false, true]);
  expect(named('{ en: { a1: "\\e[2J" } }').problems[0].cause).toMatch(/control characters/);
});

test('a name that would never be shown is warned of, at its key', () => {
  const { warnings } = named('\n  ru:\n    wolff: Волк\n    water: вода\n  russian: { wolf: Волк }');
  expect(warnings.map(({ line, column, cause }) => [line, column, cause])).toEqual([
    [11, 5, 'nothing in this scenario is called "wolff", so this name is never shown; did you mean "wolf"?'],
    [13, 3, '"russian" is not the code of a language, such as en or fr, so these names are never shown'],
  ]);
  expect(named('{ wolf: Волк }').problems[0].path).toBe('names.wolf');
});

test('a language may have 2,000 names, in a file and in a record', () => {
  const copies = (count) =>
    `{ ru: { ${Array.from({ length: count }, (_, i) => `wolf-${i}: Волк`).join(', ')} } }`;
  expect(parseRecord(formatRecord(played(named(copies(2000))).record())).ok).toBe(true);
  expect(named(copies(2001)).problems[0].cause).toBe('2001 keys are over the limit of 2000');
});

test('a variant brings the names of its rules, and not its own title', () => {
  const variant = readFileSync('scenarios/variants/ambush.yaml', 'utf8');
  const { scenario } = parseScenario(sampleText('first-battle.yaml'), [], { with: [variant] });
  expect(['caught off guard', 'miller', 'Ambush'].map((one) => nameIn(scenario, one, 'ru'))).toEqual([
    'врасплох',
    'Мельник',
    'Ambush',
  ]);
  expect(parseScenario(scenarioText(scenario))).toMatchObject({ scenario, warnings: [] });
  const slip = parseScenario(FORD, [], { with: [`${variant}    caught of guard: врасплох\n`] });
  expect(slip.warnings).toMatchObject([{ variant: 'variant 1', line: variant.split('\n').length }]);
});
