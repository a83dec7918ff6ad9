import { expect, test } from 'vitest';
import { battle, createBot, formatProblem, formatRecord, parseRecord, replay, Session } from '../../index.js';
import { paint } from '../../inspector/page/edit/map-text.js';
import { Desk } from '../../inspector/page/work/desk.js';
import { toFragment } from '../../inspector/page/work/link.js';
import { playOut } from '../../play/play-out.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { load } from '../support/table.js';
import { FORD, ford } from './ford.js';

function recordOn(scenario) {
  const session = new Session(battle, { scenario, seed: 3 });
  playOut(session, createBot('greedy', battle, 3));
  return session.record();
}

const textWith = (rows) => ford(['  a a a b b e\n   a a - b b e\n', rows]);
const deskOn = (text, kept = undefined) =>
  new Desk(
    STOCK_RULE_SETS,
    { file: { name: 'mine.yaml', text }, samples: [{ name: 'ford', text: FORD }] },
    kept,
  );
const workOf = (desk) => desk.getState().work;

// Version 1 took each of these words for a tile.
const OLD_ROWS = ['a a -, b b e', 'a a ---- b b e', 'a a key: b b e'];
const gameOn = (row) => recordOn({ ...load(FORD).scenario, map: `a a a b b e\n ${row}\na a a b b e\n` });

test.each(OLD_ROWS)('a record keeps the row "%s", however often it is saved', (row) => {
  const record = gameOn(row);
  const once = replay(battle, parseRecord(formatRecord(record)).record);
  const twice = replay(battle, parseRecord(formatRecord(once.session.record())).record);
  expect([once.divergence, twice.divergence]).toEqual([undefined, undefined]);
  expect(twice.session.record()).toEqual(record);
});

test.each(OLD_ROWS)('older work keeps the row "%s" in the browser, and in a new link', async (row) => {
  const { scenario, format: _, record: __, ...game } = gameOn(row);
  const text = textWith(`  a a a b b e\n   ${row}\n`);
  const work = { name: 'old.yaml', text, ...game, step: game.steps.length, back: 0, bots: [] };
  const desk = deskOn(text, { id: 'old', work, past: [], future: [] });
  const other = deskOn(FORD);
  await other.openLink(await toFragment(desk.saved()));
  for (const { timeline } of [workOf(desk), workOf(other)]) {
    expect(timeline.record()).toMatchObject({ scenario, steps: game.steps });
  }
  expect(other.getState().notice.key).toBe('notice.read-as-saved');
});

test('a record that is opened on the page keeps its board through undo and redo', () => {
  const record = gameOn(OLD_ROWS[0]);
  const desk = deskOn(formatRecord(record));
  desk.play.restart(9);
  desk.undo();
  expect(workOf(desk).timeline.record()).toEqual(record);
});

test("new work keeps today's reading in a link", async () => {
  const desk = deskOn(FORD);
  await desk.openLink(await toFragment(deskOn(ford(['a a - b', 'a, a, -, b,'])).saved()));
  expect(workOf(desk).timeline.scenario).toEqual(load(FORD).scenario);
});

test('the page tells of warnings when it opens a file, and follows them as the text is typed', () => {
  const desk = deskOn(ford(['conquer', '{ survive: 150 }']));
  expect(desk.getState().notice).toMatchObject({ tone: 'warning', problems: [{ line: 10 }] });
  desk.type(FORD, {});
  expect(workOf(desk).warnings).toEqual([]);
  desk.type(ford(['The ford', 'Room #3']), {});
  expect(workOf(desk).warnings).toMatchObject([{ line: 3 }]);
});

test('painting a pasted table changes one hex', () => {
  const text = ford([
    /map: \|.*?(?=entrance)/s.exec(FORD)[0],
    'map: |\n  |A|B|C|D|E|F|\n  |-|-|-|-|-|-|\n  |a|a|a|b|b|e|\n  |a|a||b|b|e|\n  |a|a|a|b|b|e|\n',
  ]);
  const painted = paint(text, load(text).scenario.map, 'C2', 'b');
  expect(load(painted).scenario).toEqual(load(ford(['a a - b', 'a a b b'])).scenario);
});

const RECORD = formatRecord({
  ...recordOn(load(FORD).scenario),
  steps: [{ event: { type: 'start' }, check: '0' }],
});
const problemsIn = (text) => parseRecord(text).problems.map((one) => formatProblem(one));
const many = (item, count) => Array(count).fill(item).join();

test.each([
  ['a comma after its last step', ['"0"}\n', '"0"},\n'], /^10:43: .*nothing follows this comma/],
  ['a comma after its last key', ['  ]\n}', '  ],\n}'], /^11:4: .*nothing follows this comma/],
  ['a comma at its very end', ['  ]\n}', '  ]\n},'], /^12:2: .*nothing may follow the last bracket/],
  ['a stray word', ['"seed": 3', '"seed": three'], /^5:11: .*this cannot be here/],
  ['no end', ['"0"}\n  ]\n}\n', '"0'], /^10:41: .*it is cut short here/],
  ['a bad value', ['"seed": 3', '"seed": -3'], /^5:11: seed: /],
  ['endless nesting', ['"seed": 3', `"seed": ${'['.repeat(100_000)}`], /nested past the limit/],
  [
    'a flood of keys',
    ['"check"', `${many('"k":1', 300)},"check"`],
    /^10:\d+: these keys are over the limit of 200/,
  ],
  ['a flood of values', ['"reserves":[]', `"reserves":[${many('0', 400_000)}]`], /limit of 400000 values/],
])('a record with %s is refused at the place', (_, [from, to], problem) => {
  expect(problemsIn(RECORD.replace(from, to))).toEqual([expect.stringMatching(problem)]);
});

test('a flood of bad steps is refused for the first twenty, each at its place', () => {
  const problems = problemsIn(RECORD.replace('"0"}\n', `"0"},\n${many('{}', 100_000)}\n`));
  expect(problems).toHaveLength(40);
  expect(problems.at(-1)).toMatch(/^11:58: steps\[20\].check: /);
});
