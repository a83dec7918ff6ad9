import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { formatProblem, parseScenario } from '../../index.js';
import { load, sampleNames, sampleText } from '../support/table.js';

const HERO = '{ id: ann, health: 9, stamina: 3, magicka: 0, cooldown: 1 }';

/** The map's first row is on line 3, and starts in column 3. */
const block = (map) => `|\n${map.replace(/^/gm, '  ')}`;
const battleOn = (value, entrance = 'door') =>
  `rules: battle\nmap: ${value}\nentrance: ${entrance}\nobjective: conquer\nadventurers: [${HERO}]\nenemies: []\n`;
const waveOn = (value) =>
  `rules: onslaught\nmap: ${value}\nfactions:\n  - { id: red, control: ai, gate: { at: A1 } }\n  - { id: blue, control: ai, gate: { at: C2 } }\n`;

const said = (list = []) => list.map((one) => formatProblem(one));

const CLEAN = 'door - hall\n door hall hall\n';

const PASTED = [
  ['commas', 'door, -, hall\ndoor, hall, hall'],
  ['commas with no spaces', 'door,-,hall\ndoor,hall,hall'],
  ['commas between spaces', 'door , - , hall\ndoor , hall , hall'],
  ['a comma after every word', 'door, -, hall,\ndoor, hall, hall,'],
  ['one stray comma', 'door - hall,\ndoor hall hall'],
  ['an empty cell', 'door,,hall\ndoor,hall,hall'],
  ['empty columns at the end', 'door,,hall,,\ndoor,hall,hall,,'],
  ['semicolons', 'door;;hall\ndoor;hall;hall'],
  ['Chinese commas', 'door，-，hall\ndoor、hall、hall'],
  ['quoted cells', '"door","","hall"\n"door","hall","hall"'],
  ['quoted words', `'door' "-" “hall”\n«door» \`hall\` hall`],
  ['quoted rows', '"door - hall",\n"door hall hall"'],
  ['a list of quoted rows', '- "door - hall"\n- "door hall hall"'],
  ['lists', '[door, -, hall],\n[door, hall, hall]'],
  ['JSON', '[\n["door", "-", "hall"],\n["door", "hall", "hall"]\n]'],
  ['boxes', '[door][ ][hall]\n[door] [hall] [hall]'],
  ['bars', 'door | - | hall\ndoor | hall | hall'],
  ['a table', '| door |   | hall |\n| door | hall | hall |'],
  ['a Markdown table', '| door | - | hall |\n|---|:-:|---|\n| door | hall | hall |'],
  [
    'a Markdown table with letters',
    '| A | B | C |\n| --- | --- | --- |\n| door | | hall |\n| door | hall | hall |',
  ],
  ['a Markdown table with no headings', '| | | |\n|-|-|-|\n| door | | hall |\n| door | hall | hall |'],
  ['a ruled table', '+---+---+---+\n|door| |hall|\n+---+---+---+\n|door|hall|hall|\n+---+---+---+'],
  ['a drawn table', '┌──┬──┬──┐\n│door│ │hall│\n│door│hall│hall│\n└──┴──┴──┘'],
  ['a run of hyphens', 'door ---- hall\ndoor hall hall'],
  ['a run of long dashes', 'door —– hall\ndoor hall hall'],
  ['a run of underscores', 'door ____ hall\ndoor hall hall'],
  ['a wide hyphen', 'door － hall\ndoor hall hall'],
  ['unusual spaces', 'door\u00a0-\u3000hall\ndoor\u2003hall\u202fhall'],
  ['unseen marks', '\u200edoor -\u200b hall\u200d\n\u200b\ndoor \u200c ha\u00adll hall\u2060'],
  ['letters and numbers as headings', '  A B C\n1 door - hall\n2 door hall hall'],
  ["a spreadsheet's headings", ',A,B,C\n1,door,,hall\n2,door,hall,hall'],
  ["a spreadsheet's headings, with tabs", '\tA\tB\tC\n1\tdoor\t-\thall\n2\tdoor\thall\thall'],
  ['numbered rows', '1: door - hall\n2: door hall hall'],
  ['a numbered list', '1. door - hall\n2. door hall hall'],
  ['comments', 'door - hall # the pit\ndoor hall hall # key: really, truly'],
  ['a code fence', '```text\ndoor - hall\ndoor hall hall\n```'],
  ['tabs that line words up', 'door\t-\t\thall\ndoor\thall\thall'],
];

describe('a map whose meaning is clear', () => {
  test.each(PASTED)('is read with %s', (_, map) => {
    const read = parseScenario(battleOn(block(map)));
    expect([said(read.problems), read.scenario?.map, said(read.warnings)]).toEqual([[], CLEAN, []]);
  });

  test.each(PASTED)('is read with %s in an onslaught', (_, map) => {
    const terrain = map.replaceAll('door', '.').replace(/ha\u00ad?ll/g, 'p');
    expect(load(waveOn(block(terrain))).scenario.map).toBe('. - p\n . p p\n');
  });

  test.each([
    ['a folded block', '>\n  door - hall\n  door hall hall'],
    ['a folded block with an anchor', '&m >-\n  door - hall\n  door hall hall'],
    ['plain lines', 'door - hall\n  door hall hall'],
    ['quoted lines', '"door - hall\n  door hall hall"'],
    ['quoted lines below the key', "\n  'door - hall\n  door hall hall'"],
    ['escaped line ends', '"door, -, hall\\ndoor,\n  hall, hall"'],
  ])('keeps its rows in %s', (_, value) => {
    expect(load(battleOn(value)).scenario.map).toBe(CLEAN);
  });

  test('has a hex located where it was typed', () => {
    const read = parseScenario(waveOn(block('  A B C\n1 .,,p\n2 .,  x, p')));
    expect(said(read.problems)).toEqual([expect.stringMatching(/^5:9: map: "x" is not a terrain/)]);
  });
});

describe('a map of long rows after "map: >"', () => {
  const row = (width, word = 'hall') => `${`${word} `.repeat(width - 1)}door`;
  const folded = (lines, head = '>') => `${head}\n${lines.map((line) => line && `  ${line}`).join('\n')}`;
  const read = (text) => {
    const { scenario, warnings } = parseScenario(text);
    const rows = scenario.map.trim().split('\n');
    return [rows.map((one) => one.trim().split(' ').length), said(warnings)];
  };

  test.each([
    [20, ''],
    [20, ' '],
    [34, ''],
    [100, ' '],
  ])('keeps the rows of %i hexes that a program has wrapped, with a shift of "%s"', (width, shift) => {
    const map = `${row(width)}\n${shift}${row(width)}\n${row(width)}\n`;
    const text = battleOn('door').replace('map: door\n', stringify({ map }, { blockQuote: 'folded' }));
    expect(text).toMatch(/^map: >\n( {2}.*\n|\n){4}/m);
    expect(read(text)).toEqual([[width, width, width], []]);
    expect(read(text.replace('map: >', 'map: &m >'))).toEqual([[width, width, width], []]);
  });

  test('keeps the rows that a person has typed, and warns where they could be one wrapped row', () => {
    expect(read(battleOn(folded([row(20), ` ${row(20)}`, row(20)])))).toEqual([[20, 20, 20], []]);
    expect(read(battleOn(folded([row(20), row(20)])))).toEqual([
      [20, 20],
      [expect.stringMatching(/^4:3: map: after "map: >" this line is read as a row of its own/)],
    ]);
  });

  test('warns where the rows are even whether or not the lines are joined', () => {
    expect(read(battleOn(folded([row(16), row(16), '', row(16), row(16)])))).toEqual([
      [32, 32],
      [expect.stringMatching(/^4:3: map: after "map: >" this line is read as the rest of the row above/)],
    ]);
  });

  test('has a hex located on its own line', () => {
    const dots = '. '.repeat(39).trim();
    const { problems } = parseScenario(waveOn(folded([dots, '. .', '', dots, '. x'])));
    expect(said(problems)).toEqual([expect.stringMatching(/^7:5: map: "x" is not a terrain/)]);
  });
});

test.each([
  ['dots', 'door . .\n . . door\n'],
  ['words in any script', 'door зал 森\n غابة می\u200cخانه ป่า\n'],
  ['emoji', 'door 🌲 👨\u200d👩\u200d👧\n ❤️ 🌲 🌲\n'],
  ['symbols', 'door ~ ^ *\n + @ ≈ %\n'],
  ['hyphens and apostrophes', "door king's-hall king's-hall\n door old_mill old_mill\n"],
  ['numbered rooms', 'door room1 room1 room2\n door room-a room-a room-b\n'],
  ['letters in order', 'a b c\n a b door\n'],
  ['numbers in order', '1 1 door\n 2 2 door\n'],
  ['one column', 'door\n hall\nhall\n'],
  ['the shape of a hexagon', 'door door\n hall hall hall\nhall hall\n'],
])('a map of %s is read as it stands, with no warning', (_, map) => {
  const read = parseScenario(battleOn(block(map)));
  expect([read.scenario?.map, said(read.warnings)]).toEqual([map, []]);
});

test.each([
  ['an indented key', 'door hall\noptions: { roundLimit: 1 }', /^4:3: map: "options:" looks like a key/],
  ['an indented key with no space', 'door hall\noptions:{roundLimit:1}', /^4:3: .* looks like a key/],
  ['an indented unit', 'door hall\n- { id: rat, at: A1 }', /^4:7: map: "id:" looks like a key/],
  [
    'an indented conflict',
    '<<<<<<< HEAD\ndoor\n=======\ndoor hall\n>>>>>>> theirs',
    /^3:1: .*merge conflict/,
  ],
  ['what is left of a conflict', 'door hall\n=======\ndoor hall', /^4:3: map: this may be a ruled line/],
  ['a line of dashes', '---------\ndoor hall', /^3:3: map: this may be a ruled line or a row of gaps/],
  ['a tile of two words in quotes', 'door "great hall"', /^3:8: map: .* the name of a tile is one word/],
  ['an escaped line end', 'door hall\\ndoor hall', /^3:8: map: "\\n" does not end a row/],
])('%s is refused with its line', (_, map, problem) => {
  expect(said(parseScenario(battleOn(block(map))).problems)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  ['in the map', battleOn('|\n<<<<<<< HEAD\n  door\n=======\n  door hall\n>>>>>>> theirs'), 3],
  ['among the keys', `${battleOn('door')}<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> theirs\n`, 7],
  ['half removed', battleOn('|\n  door\n>>>>>>> theirs'), 4],
])('a merge conflict %s is refused at its first marker', (_, text, line) => {
  expect(said(parseScenario(text).problems)).toEqual([
    `${line}:1: this is the marker of a merge conflict; keep one version, and remove the markers`,
  ]);
});

test.each([
  ['. . .\n. р .', '4:5: map: "р" is not a terrain; it has a Cyrillic "р" in place of a Latin "p"'],
  ['. . .\n. . . .f.', '4:9: map: ".f." is not a terrain; put a space between hexes'],
  ['. . .\n. . .\nname: fen', expect.stringMatching(/^5:3: map: "name:" looks like a key/)],
])('the terrain %j has one problem', (map, problem) => {
  expect(said(parseScenario(waveOn(block(map))).problems)).toEqual([problem]);
});

test.each([
  ['a misspelt tile', 'door hall hall hlal', /^3:18: map: "hlal" is a tile of its own.*did you mean "hall"/],
  ['a misspelt entrance', 'door dor', /^3:8: .*did you mean "door"/],
  ['a look-alike letter', 'door hall hаll', /^3:13: .*a Cyrillic "а" in place of a Latin "a"/],
  ['a missing space', 'door hall doorhall', /^3:13: .*did you mean "door hall"/],
  ['a gap joined to a tile', 'door hall- hall', /^3:8: map: "hall-" is read as the name of one tile/],
  ['dots run together', 'door ...', /^3:8: map: "..." is read as one hex/],
  ['rows run together', 'door\naa-b\nabbb', /^4:3: map: the rows look like hexes with no spaces/],
  ['one underscore', 'door _ hall', /^3:8: map: "_" is read as one hex, of a tile that can be walked on/],
  ['a bar as a wall', 'door door | hall hall', /^3:13: map: "\|" is read as one hex/],
  ['a short row', 'door a a\na a a\na a', /^5:3: map: row 3 is 2 wide, and the rest of the map is 3 wide/],
  ['a note after a row', 'door a\na a the way in\na a', /^4:3: map: row 2 is 5 wide/],
  ['an island', 'door door - hall', /^3:15: map: gaps cut D1 off from A1/],
  [
    'column letters alone',
    'A B C\ndoor hall hall',
    /^3:3: map: the column names in this row are read as hexes/,
  ],
  ['row numbers alone', '1 door hall\n2 door hall', /^3:3: map: the numbers that start the rows/],
  ['a cell of two words', 'door, great hall', /^3:9: map: each word of this cell is read as a hex/],
  [
    'tabs that may hide a cell',
    'door\thall\thall\n\thall\thall',
    /^4:1: map: these tabs are read as a space/,
  ],
])('%s is a warning with its line', (_, map, warning) => {
  const read = parseScenario(battleOn(block(map)));
  expect([read.ok, said(read.warnings)]).toEqual([true, [expect.stringMatching(warning)]]);
});

test("a spreadsheet's empty cell is a gap, and a warning says so", () => {
  const read = parseScenario(battleOn(block('door\t\thall\ndoor\thall\thall')));
  expect([read.scenario.map, said(read.warnings)]).toEqual([
    CLEAN,
    ['3:8: map: an empty cell between tabs is read as a gap; write "-" to say so'],
  ]);
});

test.each([
  ['comments of other kinds', 'door - hall // the pit\ndoor hall hall <- way in', [3, 4]],
  ['tabs that both shift a row and line it up', 'door\t-\t\thall\n\tdoor\thall\thall', [3]],
])('%s are left out, with a warning', (_, map, lines) => {
  const { scenario, warnings } = parseScenario(battleOn(block(map)));
  expect([scenario.map, warnings.map(({ line }) => line)]).toEqual([CLEAN, lines]);
});

test('a spreadsheet that staggers its rows has no gaps', () => {
  const { map } = load(battleOn(block('door\t\thall\t\n\tdoor\t\thall'))).scenario;
  expect(map).toBe('door hall\n door hall\n');
});

test.each([
  ['rows', 'door\n'.repeat(50_000), /over the limit of 100 × 100/],
  ['commas', `door${','.repeat(50_000)}door`, /over the limit of 100 × 100/],
  ['quotes', `door ${'"a'.repeat(400_000)}`, /half a pair of quotes/],
])('a flood of %s is refused', (_, map, problem) => {
  expect(said(parseScenario(battleOn(block(map))).problems)).toEqual([expect.stringMatching(problem)]);
});

test.each(sampleNames())('%s has no warning', (name) => {
  expect(said(parseScenario(sampleText(name)).warnings)).toEqual([]);
});

test('whatever is read as a map reads back as itself', () => {
  const mark = fc.constantFrom(
    ...'a b A B 1 2 1. . - -- _ , ; | " [ ] ( ) // : +'.split(' '),
    ' ',
    ' ',
    '\t',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(mark, { maxLength: 12 }), fc.boolean(), (marks, isFirst) => {
      const map = isFirst ? `door ${marks.join('')}` : `${marks.join('')} door`;
      const read = parseScenario(battleOn(JSON.stringify(map)));
      if (read.ok) expect(load(JSON.stringify(read.scenario)).scenario.map).toBe(read.scenario.map);
    }),
    { numRuns: 1500, seed: 1 },
  );
});
