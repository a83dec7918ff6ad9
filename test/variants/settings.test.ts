import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { skirmish } from '../../examples/skirmish/rules.js';
import { battle, parseScenario, Session } from '../../index.js';
import { parseSetting } from '../../scenario/variants/setting.js';
import { MILL, problemsOf, varied, WAVE } from './tables.js';

const RELIC = readFileSync('examples/skirmish/relic.yaml', 'utf8');
const FILES = { MILL, WAVE, RELIC };

test.each([
  ['MILL', 'fatigueAfter', 4, 'Fatigue After: 2', 'fatigueAfter: 4'],
  ['MILL', 'options.round limit', '4', 'roundLimit: 9', 'roundLimit: 4'],
  ['MILL', 'endCheck', 'Turn', 'roundLimit: 9', 'roundLimit: 9, endCheck: turn'],
  ['MILL', 'miller.health', 9, 'Health: 7', 'health: 9'],
  ['MILL', 'Miller.Defense', 2, 'level: 5', 'level: 5, defence: 2'],
  ['MILL', 'miller.dice', 3, 'dice: 2', 'dice: 3'],
  ['MILL', 'miller.at', 'b1', 'at: A2', 'at: B1'],
  ['MILL', 'miller.skills', ['lame', 'bane'], '[thorny]', '[lame, bane]'],
  ['MILL', 'tarn.dice', '[combat]', '[combat, combat]', '[combat]'],
  ['MILL', 'tarn.luck', 5, 'luck: 1', 'luck: 5'],
  ['MILL', 'tarn.stats.luck', 5, 'luck: 1', 'luck: 5'],
  ['MILL', 'miller.luck', 2, 'level: 5', 'level: 5, stats: { luck: 2 }'],
  ['MILL', 'hound.hp', 1, 'hp: 2', 'hp: 1'],
  ['MILL', 'wolf.move', 4, 'id: wolf', 'id: wolf, move: 4'],
  ['WAVE', 'displacement', 'full-move', 'factions:', 'options: { displacement: full-move }\nfactions:'],
  ['WAVE', 'red.attack', 5, 'attack: 2', 'attack: 5'],
  ['WAVE', 'red.control', 'ai', 'control: player', 'control: ai'],
  ['WAVE', 'pup.range', 2, 'id: pup', 'id: pup, range: 2'],
  ['WAVE', 'red.gate.health', 3, '{ at: A1 }', '{ at: A1, health: 3 }'],
  ['WAVE', 'thorn.upgrades', '[range, attack]', '[attack]', '[range, attack]'],
  ['WAVE', 'cairn.health', 6, 'health: 2', 'health: 6'],
  ['RELIC', 'goal', 1, 'goal: 3', 'goal: 1'],
  ['RELIC', 'pikeman.move', 3, 'move: 2', 'move: 3'],
])('in %s, %s=%s is the same as an edit of the file', (file, name, value, before, after) => {
  const edited = varied(FILES[file].replace(before, after), {}, [skirmish]);
  expect(edited).not.toEqual(varied(FILES[file], {}, [skirmish]));
  expect(varied(FILES[file], { set: { [name]: value } }, [skirmish])).toEqual(edited);
});

test('a unit starts at its new health, unless its hp was written', () => {
  const scenario = varied(MILL, { set: { 'miller.health': 9, 'hound.health': 5 } });
  const { pieces } = battle.scene(new Session(battle, { scenario }).getSnapshot().context);
  expect(pieces.find(({ id }) => id === 'miller')).toMatchObject({ hp: 9, health: 9 });
  expect(pieces.find(({ id }) => id === 'hound')).toMatchObject({ hp: 2, health: 5 });
});

test('a unit that shares its values through an anchor is set alone', () => {
  const twins = MILL.replace('reserves:', '  - { <<: *miller, id: twin, at: B2 }\nreserves:');
  const healths = (set) => varied(twins, { set }).enemies.map(({ health }) => health);
  expect([healths({ 'miller.health': 9 }), healths({ 'twin.health': 9 })]).toEqual([
    [9, 7],
    [7, 9],
  ]);
});

test('a stat that only a rule reads can be given in full', () => {
  const ordered = `${MILL}flow: [{ phase: turns, by: it.pace }]`;
  expect(varied(ordered, { set: { 'tarn.stats.pace': 2 } }).adventurers[0].stats).toEqual({
    luck: 1,
    pace: 2,
  });
});

test.each(['old miller', 'mr. miller', 'a=b', 'tarn.health', 'options', '007', 'мельник'])(
  'the id %j can be named',
  (id) => {
    const { name, value } = parseSetting(`${id}.health = 9`);
    const scenario = varied(MILL.replace('id: miller', `id: "${id}"`), { set: { [name]: value } });
    expect([scenario.enemies[0].health, scenario.adventurers[0].health]).toEqual([9, 7]);
  },
);

test('ids that differ only in their case are told apart', () => {
  const { enemies, reserves } = varied(MILL.replace('id: wolf', 'id: Miller'), {
    set: { 'Miller.health': 9 },
  });
  expect([enemies[0].health, reserves[0].health]).toEqual([7, 9]);
});

test('a value in brackets may hold an equals sign', () => {
  expect(parseSetting('a=b.abilities=[{ if: round = 2 }]')).toMatchObject({
    name: 'a=b.abilities',
    value: '[{ if: round = 2 }]',
  });
});

test('a setting wins over a variant', () => {
  const changes = { with: ['rules: battle\noptions: { roundLimit: 3 }'], set: { roundLimit: 4 } };
  expect(parseScenario(MILL, [], changes).scenario.options.roundLimit).toBe(4);
});

test.each([
  ['miler.health', 9, 'there is no unit "miler"; did you mean "miller"?'],
  ['miller.helth', 9, '"miller" has no "helth" to set; did you mean "health"?'],
  ['miller.stamina', 9, '"miller" has no "stamina" to set; expected one of: health, hp, '],
  ['tarn.luk', 9, 'did you mean "luck"?'],
  ['tarn.stats.luk', 9, 'did you mean "luck"?'],
  ['tarn.id', 'x', '"tarn" has no "id" to set'],
  ['tarn.__proto__', 'x', '"tarn" has no "__proto__" to set'],
  ['fatigueAftr', 3, 'there is no option "fatigueAftr"; did you mean "fatigueAfter"?'],
  ['options.fatigueAftr', 3, 'did you mean "fatigueAfter"?'],
  ['option.fatigueAfter', 3, 'did you mean "options"?'],
  ['miller', 3, '"miller" is a unit; name one of its stats too'],
  ['health', 3, "a unit's stat is written UNIT.STAT"],
  ['miller.health', 0, 'expected at least 1'],
  ['miller.health', 'lots', 'expected a whole number, but found "lots"'],
  ['miller.health', '', 'there is no value'],
  ['miller.priority', 'strongst', 'did you mean "strongest"?'],
  ['miller.at', 'Z9', 'Z9 is off the map'],
  ['miller.dice', '[combat]', 'expected a whole number, but found a list'],
  ['tarn.dice', 3, 'this is a list and not a number, and is now [combat, combat]'],
  ['tarn.dice', '[combt]', 'dice[0]: there is no die "combt"; did you mean "combat"?'],
  ['tarn.dice', '[combat', 'has no "]" to close it'],
])('%s=%s is refused', (name, value, said) => {
  const problems = problemsOf(MILL, { set: { [name]: value } });
  expect(problems).toEqual([expect.stringContaining(said)]);
  expect(problems[0]).toContain(`mill.yaml: ${name}=${value}: `);
});

test('a health below the written hp is refused at that hp', () => {
  expect(problemsOf(MILL, { set: { 'hound.health': 1 } })).toEqual([
    'mill.yaml:12:33: companions[0].hp: hp 2 is more than the health of 1 (with hound.health=1)',
  ]);
});

test('a rule set whose units come in several forms has the keys of each', () => {
  const schema = (f) => {
    const tower = f.section({ id: f.name(), height: f.whole(), floors: f.whole().default(1) });
    const rider = f.section({ id: f.name(), speed: f.whole() });
    return f.section({ ...f.header('siege'), pieces: f.list(z.union([tower, rider])) });
  };
  const siege = { ...skirmish, id: 'siege', schema, check: () => [] };
  const text = 'rules: siege\nmap: a a\npieces: [{ id: keep, height: 3 }, { id: scout, speed: 2 }]';
  expect(varied(text, { set: { 'keep.floors': 2, 'scout.speed': 4 } }, [siege]).pieces).toEqual([
    { id: 'keep', height: 3, floors: 2 },
    { id: 'scout', speed: 4 },
  ]);
});
