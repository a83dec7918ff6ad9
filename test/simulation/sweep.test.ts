import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reportCsv } from '../../analysis/simulation/csv.js';
import { NO_TOTALS, readSweep, simulate, simulateSweep } from '../../analysis/simulation/index.js';
import { parseValues } from '../../analysis/simulation/sweep-values.js';
import { main } from '../../cli/main.js';
import { sweepLines } from '../../cli/simulate/sweep-text.js';
import { battlechart, scratch } from '../support/command.js';
import { load, sampleText } from '../support/table.js';

const DUEL = 'scenarios/tiny-duel.yaml';
const TEXT = sampleText('tiny-duel.yaml');
const duel = load(TEXT);

test.each([
  ['7..9', [7, 8, 9]],
  ['9 .. 7', [9, 8, 7]],
  ['7-8', [7, 8]],
  ['-1..1', [-1, 0, 1]],
  ['7, 9,11,', [7, 9, 11]],
  ['1..3,3,10', [1, 2, 3, 10]],
  ['stay,swap', ['stay', 'swap']],
  ['True,false', [true, false]],
  ['[foil],[foil, foil]', ['[foil]', '[foil, foil]']],
])('the values of %s are %j', (text, values) => {
  expect(parseValues(text)).toEqual(values);
});

test('each cell of a grid is the plain simulation of a file with those values, for any number of workers', async () => {
  const csv = scratch()('grid.csv');
  const { code, out, err } = await battlechart(
    ...`simulate ${DUEL} --sweep toll-keeper.health=2..4 --sweep roundLimit=1,3 --runs 15 --workers 2 --json --csv`.split(
      ' ',
    ),
    csv,
  );
  expect({ code, err }).toEqual({ code: 0, err: '' });
  const cells = [2, 3, 4].flatMap((health) =>
    [1, 3].map((roundLimit) => {
      const { ruleSet, scenario } = load(
        TEXT.replace('health: 2', `health: ${health}`).replace('roundLimit: 3', `roundLimit: ${roundLimit}`),
      );
      const { outcomes } = simulate(ruleSet, scenario, { runs: 15 });
      const counts = Object.fromEntries(ruleSet.outcomes.map((name) => [name, outcomes[name]?.games ?? 0]));
      return { set: { 'toll-keeper.health': health, roundLimit }, runs: 15, outcomes: counts };
    }),
  );
  expect(JSON.parse(out).sweep).toMatchObject(cells);
  const [heading, ...rows] = readFileSync(csv, 'utf8').trim().split('\n');
  expect(heading).toMatch(/^toll-keeper\.health,roundLimit,runs,side,wins,win share,/);
  expect(rows.map((row) => row.split(',').slice(0, 5).join())).toEqual(
    cells.map(({ set, outcomes }) => [...Object.values(set), 15, 'party', outcomes.victory].join()),
  );
});

test('Ctrl-C leaves every value with the same first runs', async () => {
  let out = '';
  const before = process.listeners('SIGINT');
  const pressCtrlC = () =>
    process.listeners('SIGINT').find((listener) => !before.includes(listener))?.('SIGINT');
  const code = await main(
    `simulate ${DUEL} --sweep fencer.health=1..3 --runs 9999999 --workers 1 --json`.split(' '),
    {
      out: { write: (text) => (out += text) },
      err: { isTTY: true, write: (bar) => /\] \d\d/.test(bar) && pressCtrlC() },
    },
  );
  const { stopped, runs, study } = JSON.parse(out);
  expect({ code, stopped }).toEqual({ code: 130, stopped: true });
  expect(runs).toBeGreaterThan(0);
  expect(study.cells).toEqual(
    simulateSweep(duel.ruleSet, duel.scenario, { 'fencer.health': [1, 2, 3] }, { runs }).cells,
  );
});

/** A sweep in which these sets have won so many of their games. */
const sweepOf = (runs, wins, setAt = (place) => ({ hp: place + 1 }), side = 'red') => ({
  counted: [side],
  outcomes: [],
  cells: wins.map((won, place) => ({
    set: setAt(place),
    totals: { first: { ...NO_TOTALS, runs, sides: { [side]: { won } } } },
  })),
});

const textOf = (study, target) =>
  sweepLines(study, target)
    .map((line) => line.map((span) => [span].flat().at(-1)).join(''))
    .join('\n');

test('the plot has each share, its interval and the target in their places', () => {
  expect(
    textOf(sweepOf(100, [50, 100]), 0.25)
      .split('\n')
      .slice(1, 4),
  ).toEqual([
    'hp    Wins     95% interval  0%                  50%                100%',
    ' 1   50.0%   40.4% to 59.6%  |          :     ----o----                |',
    ' 2  100.0%  96.3% to 100.0%  |          :                            -o|',
  ]);
});

test('a grid has the first setting down, and marks the nearest cell and those like it', () => {
  const grid = sweepOf(100, [10, 58, 63, 90], (place) => ({
    hp: 1 + (place >> 1),
    mode: ['low', 'high'][place % 2],
  }));
  expect(textOf(grid, 0.6)).toMatch(
    / +low +high\n1 +10% \(6-17\) +\*58% \(48-67\)\n2 +~63% \(53-72\) +90% \(83-94\)/,
  );
});

test.each([
  [
    1000,
    [900, 610, 200],
    0.6,
    { nearest: [2, 1], alike: [] },
    /^Nearest to 60% wins is hp=2, at 61\.0%.*\nNext is hp=1.*$/m,
  ],
  [20, [13, 12, 2], 0.6, { nearest: [2, 1], alike: [1] }, /Noise cannot tell the nearest from hp=1\./],
  [1000, [900, 400], 0.6, { nearest: [2, 1], alike: [] }, /No value meets the target/],
  [
    1000,
    [400, 200],
    0.6,
    { nearest: [1, 2], alike: [], outside: 'above' },
    /outside the range: every value wins less than 60%\./,
  ],
  [
    20,
    [20, 13],
    0.6,
    { nearest: [2, 1], alike: [], outside: 'below' },
    /wins more than 60%, though noise could/,
  ],
])('of %i games, wins of %j and a target of %d give %j', (runs, wins, share, expected, words) => {
  const { nearest, alike, outside } = readSweep(sweepOf(runs, wins), share).target;
  const values = (points) => points.map(({ set }) => set.hp);
  expect({ nearest: values(nearest), alike: values(alike), outside }).toEqual(expected);
  expect(textOf(sweepOf(runs, wins), share)).toMatch(words);
});

test('a sweep in which nobody wins or loses says so', () => {
  expect(textOf(sweepOf(10, [0, 0]))).toContain('No game ended with a win or a loss for red');
  expect(textOf(sweepOf(10, [0, 1]))).not.toContain('No game ended');
});

test("a user's names stay text in the CSV, and numbers stay numbers", () => {
  const study = sweepOf(2, [1, 2], (place) => ({ '=SUM(1,2).health': [-1, '@a "b"'][place] }), '-Ёж');
  const [heading, first, second] = reportCsv({ study, titles: {} }).split('\n');
  expect(heading).toMatch(/^\ufeff"'=SUM\(1,2\)\.health",runs,/);
  expect(first).toMatch(/^-1,2,'-Ёж,1,0\.5,/);
  expect(second).toMatch(/^"'@a ""b""",2,/);
});

test.each([
  ['--sweep tollkeper.health=1..3', /--sweep tollkeper\.health=1: .*did you mean "toll-keeper"/],
  ['--sweep fencer.helth=1..3', /did you mean "health"/],
  ['--sweep fencer.health=3,0', /--sweep fencer\.health=0: /],
  ['--sweep fencer.health=3..', /"3\.\." is not a range/],
  ['--sweep fencer.health=', /there are no values/],
  ['--sweep fencer.health', /expected NAME=VALUES/],
  ['--sweep fencer.health=1..99999999999', /a sweep has at most 400/],
  ['--sweep fencer.health=1..21 --sweep roundLimit=1..20', /420 cells/],
  ['--sweep roundLimit=1,2 --sweep round-limit=3', /swept twice/],
  ['--sweep roundLimit=1,2 --sweep options.roundLimit=3', /gives the same scenario/],
  ['--sweep a=1 --sweep b=1 --sweep c=1', /one setting, or two for a grid/],
  ['--sweep roundLimit=1,2 --ladder', /cannot be used with/],
  ['--sweep roundLimit=1,2 --target 160%', /from 0% to 100%/],
  ['--sweep roundLimit=1,2 --target 1', /from 0% to 100%/],
  ['--sweep roundLimit=1,2 --csv nowhere/a.csv', /nowhere\/a\.csv: cannot be written/],
  [`--sweep roundLimit=1,2 --csv ${DUEL}`, /this is the input/],
  ['--target 60%', /needs the games of a --sweep/],
])('%s is refused before any game', async (options, message) => {
  expect(await battlechart('simulate', DUEL, '--runs', '99999999', ...options.split(' '))).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(message),
  });
});

test('the library throws for a wrong setting, with the nearest name', () => {
  expect(() => simulateSweep(duel.ruleSet, duel.scenario, { 'fencer.helth': [1] })).toThrow(
    /did you mean "health"/,
  );
});
