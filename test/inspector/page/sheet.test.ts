import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { skirmish } from '../../../examples/skirmish/rules.js';
import { battle, onslaught } from '../../../index.js';
import { guessReading } from '../../../inspector/page/setup/sheet/columns.js';
import { decodeSheet, readSheet, sayProblem } from '../../../inspector/page/setup/sheet/rows.js';
import { importOf } from '../../../inspector/page/setup/sheet/units.js';
import { Vocabulary } from '../../../inspector/page/setup/sheet/vocabulary.js';
import { wordsIn } from '../../../inspector/page/words/words.js';
import { starterText } from '../../../play/starter.js';
import { readScenario } from '../../../scenario/read-scenario.js';

/** The scenario with these rows in it, or the messages. */
function take(given, { ruleSet = battle, text = starterText(ruleSet), change = (reading) => reading } = {}) {
  const source = { ...readScenario(text, [ruleSet]), text };
  const say = (problems) => ({ said: problems.map((one) => sayProblem(one, wordsIn('en', ruleSet))) });
  const vocabulary = new Vocabulary(source);
  const pasted = typeof given === 'string' ? given : decodeSheet(given);
  const sheet = typeof pasted === 'string' ? readSheet(pasted, vocabulary.isKnown) : pasted;
  if (!sheet.rows) return say([sheet]);
  const result = importOf({ sheet, reading: change(guessReading(sheet, vocabulary)), source, vocabulary });
  return result.problems.length > 0 ? say(result.problems) : readScenario(result.text, [ruleSet]).scenario;
}

const CLEAN = `Name,Level,Health,Dice,Skills,Quest,Priority
Wolf,1,4,2,"swift, enfeeble 2",no,weakest
Old bear,5,9,3,,yes,strongest
`;
const separated = (mark) => CLEAN.replace(/,(?! )/g, mark);
const bytes = (text, encoding) => new Uint8Array(Buffer.from(text, encoding));

it('reads a clean table as enemies, each on a free hex', () => {
  expect(take(CLEAN).enemies.slice(1)).toMatchObject([
    {
      id: 'Wolf',
      level: 1,
      health: 4,
      dice: 2,
      skills: ['swift', 'enfeeble 2'],
      quest: false,
      priority: 'weakest',
    },
    { id: 'Old bear', level: 5, health: 9, dice: 3, skills: [], quest: true, priority: 'strongest' },
  ]);
});

it.each([
  ['semicolons', separated(';')],
  ['semicolons, and a comma with no quotes', separated(';').replaceAll('"', '')],
  ['tabs', separated('\t').replaceAll('"', '')],
  ['a space after each comma', separated(', ')],
  ['bars', separated('|')],
  [
    'a Markdown table',
    separated(' | ').replaceAll('"', '').replace(/^.+$/gm, '| $& |').replace('\n', '\n|---|:-:|\n'),
  ],
  ['columns of spaces', separated('   ').replace('3      yes', '3   -   yes')],
  ['capitals', CLEAN.toUpperCase().replace('WOLF', 'Wolf').replace('OLD BEAR', 'Old bear')],
  ['empty rows', `\n${CLEAN.replaceAll('\n', '\n,,,\n\n')}`],
  ['a title', `Monsters, by level; draft 2\nName: the forest\n\n${CLEAN}`],
  ['a line that names the separator', `sep=;\n${separated(';')}`],
  ['an empty first column', CLEAN.replace(/^.+$/gm, ',$&,')],
  ['a column of notes', CLEAN.replace(/^.+$/gm, '$&,Notes')],
  ['a numbered column', CLEAN.replace(/^(?=N)/m, 'ID,').replace(/^(?=[WO])/gm, '7,')],
  ['a total', `${CLEAN}Total,6,13,5,,,\n`],
  ['the header again', CLEAN.replace('Old', `${CLEAN.split('\n')[0]}\nOld`)],
  ['short headings', CLEAN.replace('Level,Health,Dice,Skills', 'Lev.,HP,Dice (d6),Skill')],
  ['exponents', CLEAN.replace(',9,', ',0.9E+01,')],
  ['a code fence', ['```csv', CLEAN, '```'].join('\n')],
  ['decimals', separated(';').replace(/;(\d)/g, ';$1,0')],
  ['CRLF and a byte-order mark', bytes(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`, 'utf8')],
  ['UTF-16', bytes(`\ufeff${separated('\t')}`, 'utf16le')],
  [
    'Russian',
    `Имя;Уровень;Здоровье;Кубики;Навыки;Сюжетный враг;Приоритет\n${[
      `Wolf;1;4;2;${['swift', 'enfeeble 2'].map(wordsIn('ru', battle).word).join(', ')};нет;${wordsIn('ru', battle).word('weakest')}`,
      `Old bear;5;9;3;;ИСТИНА;${wordsIn('ru', battle).word('strongest').toUpperCase()}`,
    ].join('\n')}`,
  ],
])('reads the same from a table with %s', (_, given) => {
  expect(take(given)).toEqual(take(CLEAN));
});

it.each([
  [
    'a word for a number',
    `Title\n\n${CLEAN.replace(',9,', ',nine,')}`,
    /^Row 5, Health: .*whole number.*"nine"/,
  ],
  ['a fraction', separated(';').replace(';4;', ';4,5;'), /^Row 2, Health: .*"4,5"/],
  ['an empty cell', CLEAN.replace(',4,', ',,'), /^Row 2, Health: this cell cannot be empty/],
  ['no name', CLEAN.replace('Wolf', ''), /^Row 2, Name: this cell cannot be empty/],
  ['a misspelt skill', CLEAN.replace('swift', 'swfit'), /^Row 2, Skills: .*did you mean "swift"/],
  ['a comma with no quotes', CLEAN.replaceAll('"', ''), /^Row 2: it has more cells/],
  ['an open quote', CLEAN.replace('Old', '"Old'), /^Row 3: a quote is opened/],
  ['a hex off the map', 'Name,Health,Hex\nrat,1,z9', /^Row 2, Hex: Z9 is off the map/],
  ['an unknown side', 'Name,Health,Type\nrat,1,enemy\ncat,1,pet', /^Row 3, Type: "pet" is no list/],
  ['no header', 'rat,1,2\ncat,2,2', /which column holds the names/],
  ['only a header', '\nName,Health', /^Row 2: there are no rows/],
  [
    'an old encoding',
    new Uint8Array([...bytes('Name,Health\n'), 0xc2, 0xee, 44, 49]),
    /^Row 2: .*not in UTF-8/,
  ],
  ['UTF-16 with no mark', bytes(CLEAN, 'utf16le'), /^Row 1: .*not in UTF-8/],
  ['a workbook', new Uint8Array([80, 75, 3, 4, 20, 0]), /whole workbook/],
  ['more rows than hexes', `Name,Level\n${'rat,1\n'.repeat(15)}`, /^Row 16: The map has no free hex/],
  ['too many rows', `Name,Level\n${'rat,1\n'.repeat(50_000)}`, /over the limit of 400 rows/],
])('names the cause and the row of %s', (_, given, message) => {
  expect(take(given).said?.[0]).toMatch(message);
});

describe('rows go where they belong', () => {
  it('by their columns', () => {
    const { adventurers } = take('name,health,stamina,dice\nAda,7,2,2');
    expect(adventurers[1]).toMatchObject({ id: 'Ada', stamina: 2, cooldown: 2, dice: ['combat', 'combat'] });
  });

  it('to the units, though landmarks have the same columns', () => {
    const text = readFileSync('scenarios/allies.yaml', 'utf8');
    const { factions } = take('name,hp,attack\nwolf,4,2', { ruleSet: onslaught, text });
    expect(factions[0].units.at(-1).id).toBe('wolf');
  });

  it('by a column that names a list', () => {
    const { companions, reserves } = take('Name,Type,Health,Dice\ndog,Companion,3,1\neel,резерв,2,1');
    expect([companions[0].id, reserves[0].id]).toEqual(['dog', 'eel']);
  });

  it('by a side and a kind', () => {
    const rows =
      'Faction,Type,Name,HP,Attack,Upgrades\ngrey,Hero,queen,5,2,\nred,minion,ram,4,1,\ngrey,spire,thorn,,,"attack, range"';
    const [red, grey] = take(rows, { ruleSet: onslaught }).factions;
    expect(red.units[1]).toMatchObject({ id: 'ram', kind: 'minion', health: 4 });
    expect(grey.units[1]).toMatchObject({ id: 'queen', kind: 'hero', attack: 2 });
    expect(grey.spires).toMatchObject([{ id: 'thorn', upgrades: ['attack', 'range'] }]);
  });

  it('in a rule set of one’s own', () => {
    const { units } = take('Name\tSide\tHealth\tSpeed\nowl\tMoon\t2\t4', { ruleSet: skirmish });
    expect(units[2]).toMatchObject({ id: 'owl', side: 'moon', health: 2, move: 4 });
  });
});

it('changes a piece that is there already, in the cells that are filled', () => {
  const text = readFileSync('scenarios/first-battle.yaml', 'utf8');
  const { enemies, adventurers } = take('name,health,dice\nMiller,9,\ntarn,8,', { text });
  expect([enemies.length, enemies[0], adventurers[0].health]).toMatchObject([
    3,
    { id: 'miller', health: 9, dice: 2 },
    8,
  ]);
});

it('numbers the rows that share a name', () => {
  expect(take('name,level\nrat,1\nrat,1\nrat2,1').enemies.map(({ id }) => id)).toEqual([
    'enemy',
    'rat',
    'rat3',
    'rat2',
  ]);
});

it('takes the designer’s word for what a column is', () => {
  const change = (reading) => ({ ...reading, meanings: ['key:id', 'key:health', 'stat'], list: 2 });
  expect(take('Wer,Leben,Mut\nrat,2,6', { change }).enemies[1]).toMatchObject({
    id: 'rat',
    health: 2,
    stats: { mut: 6 },
  });
});
