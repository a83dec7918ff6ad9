import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { progressBar } from '../../../cli/progress.js';
import { battlechart, scratch } from '../../support/command.js';

const SAMPLE = 'scenarios/first-battle.yaml';
const BUGGY = fileURLToPath(new URL('./no-fatigue.ts', import.meta.url));

test('with no file it verifies both rule sets, and does not call that a proof', async () => {
  const { code, out, err } = await battlechart('verify', '--runs', '3');
  expect([code, err]).toEqual([0, '']);
  expect(out).toMatch(/^battle: 3 games/);
  expect(out).toMatch(/held +one-turn-each +arose \d+ times in \d games?/);
  expect(out).toMatch(
    /\nonslaught: \d+ held, 0 failed, \d+ never exercised. This is a sample of 3 games, not a proof.\n$/,
  );
});

test('--json lists what was never exercised apart from what held', async () => {
  const { code, out } = await battlechart('verify', SAMPLE, '--runs', '2', '--json');
  const { ok, properties, neverExercised, ruleSets } = JSON.parse(out);
  expect([code, ok]).toEqual([0, true]);
  expect(properties.filter(({ ok, arose }) => ok !== true || arose === 0)).toEqual([]);
  expect(properties.map(({ name }) => name)).toContain('one-turn-each');
  expect(neverExercised.map(({ name }) => name)).toContain('marchers-make-progress');
  expect(ruleSets[0].coverage.states.missed).toContain('round.enemyTurns.enemyTurn.move.marching');
});

test('a failure exits 1, tells its story, and writes a record that replay plays, beside any file that is there', async () => {
  const file = scratch();
  const mine = file('failed-battle-fatigue-comes-on-time.json', 'my notes');
  const { code, out, err } = await battlechart(
    'verify',
    '--rules',
    BUGGY,
    '--runs',
    '10',
    '--records',
    file(''),
  );
  const record = file('failed-battle-fatigue-comes-on-time-2.json');
  expect([code, err]).toEqual([1, 'Failed: fatigue-comes-on-time\n']);
  expect(out).toContain('FAILED fatigue-comes-on-time (battle.fatigue.round, ');
  expect(out).toMatch(/Story \(seed \d+, 1 decision\):\n( +Set-up\n.* deploys on .*\n)? +Round 1/);
  expect(out).toContain(`battlechart replay ${record} --rules ${BUGGY}`);
  expect(readFileSync(mine, 'utf8')).toBe('my notes');
  expect(readdirSync(file(''))).toHaveLength(2);
  expect((await battlechart('replay', record, '--rules', BUGGY)).code).toBe(0);
  expect((await battlechart('replay', record)).code).toBe(1);
});

test('a record that cannot be written does not hide the failure', async () => {
  const notAFolder = scratch()('file', '');
  const { code, out, err } = await battlechart(
    'verify',
    '--rules',
    BUGGY,
    '--runs',
    '10',
    '--json',
    '--records',
    notAFolder,
  );
  expect(code).toBe(1);
  expect(err).toContain('cannot be written');
  expect(JSON.parse(out).properties.find(({ ok }) => !ok).counterexample.record.record).toBe('battle');
});

test.each([
  [['--runs', '0'], 'Expected a whole number'],
  [['nowhere.yaml'], 'there is no such file'],
  [['--exhaustive'], 'needs a scenario file'],
  [[SAMPLE, '--exhaustive', '--runs', '5'], 'cannot be used with'],
  [[SAMPLE, '--max-states', '5'], 'need --exhaustive'],
])('verify %j is bad usage', async (args, cause) => {
  const { code, out, err } = await battlechart('verify', ...args);
  expect([code, out]).toEqual([2, '']);
  expect(err).toContain(cause);
});

test('the progress bar is drawn only on a terminal, not too often, and is wiped', () => {
  const drawn = (isTTY) => {
    const written = [];
    let time = 0;
    const bar = progressBar({ isTTY, columns: 38, write: (text) => written.push(text) }, 'Work', () => time);
    for (time of [50, 100, 150]) bar.show(time, 200);
    bar.clear();
    return written;
  };
  expect(drawn(false)).toEqual([]);
  expect(drawn(true)).toEqual(['\r\x1b[KWork [############............] 100 o', '\r\x1b[K']);
});
