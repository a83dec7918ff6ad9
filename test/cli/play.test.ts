import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { FORD } from '../reading/ford.js';
import { battlechart, scratch } from '../support/command.js';
import { sampleNames } from '../support/table.js';

async function saved(change = (record) => record) {
  const file = scratch();
  await battlechart('play', file('ford.yaml', FORD), '--seed', '3', '--save', file('game.json'));
  const changed = change(JSON.parse(readFileSync(file('game.json'), 'utf8')));
  const text = typeof changed === 'string' ? changed : JSON.stringify(changed, null, 1);
  const result = await battlechart('replay', file('changed.json', text));
  expect(readFileSync(file('changed.json'), 'utf8')).toBe(text);
  return { ...result, err: result.err.replace(file('changed.json'), 'FILE') };
}

test.each(sampleNames().flatMap((name) => ['greedy', 'random', 'passive'].map((bot) => [name, bot])))(
  '%s ends under %s, and its record replays to the same journal',
  async (name, bot) => {
    const record = scratch()('game.json');
    const played = await battlechart('play', `scenarios/${name}`, '--bot', bot, '--json', '--save', record);
    expect(JSON.parse(played.out.trimEnd().split('\n').at(-1))).toMatchObject({ type: 'ended' });
    expect(await battlechart('replay', record, '--json')).toEqual({ code: 0, out: played.out, err: '' });
  },
);

test('the account is grouped by round, phase and turn', async () => {
  const { out } = await battlechart('play', scratch()('ford.yaml', FORD), '--bot', 'passive');
  expect(out).toMatch(/^The ford \(battle, seed 1\)\n\nSet.up\n {2}wren deploys on F2\./);
  expect(out).toMatch(
    /\nRound 1 .*\n {2}Adventurer turns\n {4}wren takes a turn\.\n {4}ash takes a turn\.\n {2}Companion turns\n/,
  );
  expect(out).toMatch(/\n {2}Enemy turns\n {4}chief takes a turn\.\n {6}chief moves A1 → /);
});

test('the same seed gives the same bytes, and another seed does not', async () => {
  const [one, again, other] = await Promise.all(
    ['5', '5', '6'].map((seed) =>
      battlechart('play', 'scenarios/first-battle.yaml', '--bot', 'random', '--seed', seed, '--json'),
    ),
  );
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test('--cite names the rules, and --lang translates', async () => {
  const { out } = await battlechart('play', 'scenarios/first-battle.yaml', '--cite', '--lang', 'ru');
  expect(out).toMatch(/Начинается раунд 1.*\[battle\.round\.counter\]/);
});

test('--save refuses to replace the input, under any name', async () => {
  const file = scratch();
  linkSync(file('ford.yaml', FORD), file('link.json'));
  const { code, err } = await battlechart('play', file('ford.yaml'), '--save', file('link.json'));
  expect([code, readFileSync(file('ford.yaml'), 'utf8')]).toEqual([2, FORD]);
  expect(err).toContain('this is the input');
});

test('--save replaces its file and leaves nothing beside it; bad input leaves it alone', async () => {
  const file = scratch();
  await battlechart('play', file('bad.yaml', 'rules: battle'), '--save', file('game.json', 'old'));
  expect(readFileSync(file('game.json'), 'utf8')).toBe('old');
  await battlechart('play', 'scenarios/first-battle.yaml', '--save', file('game.json'));
  expect(JSON.parse(readFileSync(file('game.json'), 'utf8'))).toMatchObject({
    format: 1,
    record: 'battle',
    rulesVersion: 2,
  });
  expect(readdirSync(dirname(file('game.json'))).sort()).toEqual(['bad.yaml', 'game.json']);
});

test('--save into a missing folder says so', async () => {
  const target = scratch()('nowhere/game.json');
  expect(await battlechart('play', 'scenarios/first-battle.yaml', '--save', target)).toEqual({
    code: 2,
    out: '',
    err: `${target}: cannot be written: there is no such file or folder\n`,
  });
  expect(existsSync(dirname(target))).toBe(false);
});

const withStep = (index, change) => (record) => ({
  ...record,
  steps: record.steps.with(index, { ...record.steps[index], ...change }),
});

test.each([
  [
    'an illegal step',
    withStep(1, { event: { type: 'deploy', unit: 'wren', at: 'A2' } }),
    1,
    /at step 2 .*refused by battle\.setup\.deploy/,
  ],
  ['another legal step', withStep(1, { check: '00000000' }), 1, /at step 2 .*not what the record says/],
  ['another seed', (record) => ({ ...record, seed: 4 }), 1, /differs at step \d+/],
  [
    'its end cut off',
    (record) => ({ ...record, steps: record.steps.slice(0, 3) }),
    1,
    /at step 4: .*but it is still running/,
  ],
  ['half its text', (record) => JSON.stringify(record).slice(0, 900), 2, /^FILE:1:\d+: .*damaged/],
  ['a step with no event', withStep(2, { event: 5 }), 2, /^FILE:\d+:\d+: steps\[2\]\.event: /],
  ['a newer format', (record) => ({ ...record, format: 2 }), 2, /format 2 is newer than this program/],
  [
    'an unknown rule set',
    (record) => ({ ...record, record: 'chess' }),
    2,
    /the rule set "chess" is not known/,
  ],
  [
    'a bad scenario',
    (record) => ({ ...record, scenario: { ...record.scenario, entrance: 'x' } }),
    2,
    /scenario\.entrance: there is no tile/,
  ],
  ['a scenario in its place', () => FORD, 2, /this is not a record/],
])('a record with %s is refused, and left untouched', async (_, change, code, message) => {
  expect(await saved(change)).toEqual({ code, out: '', err: expect.stringMatching(message) });
});
