import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { battle, createBot, formatRecord, onslaught, parseRecord, replay, Session } from '../../index.js';
import { playOut } from '../../play/play-out.js';
import { battlechart, scratch } from '../support/command.js';
import { load, problemsOf, sampleText } from '../support/table.js';
import { FORD, ford } from './ford.js';

const DUEL = sampleText('tiny-duel.yaml');

test.each([
  ['check'],
  ['play', '--json'],
  ['moves', '--unit', load(DUEL).scenario.enemies[0].id],
  ['simulate', '--runs', '2'],
  ['verify', '--runs', '1'],
])('%s shows a warning on standard error, and succeeds', async (command, ...options) => {
  const file = scratch()('duel.yaml', `name: Duel #2\n${DUEL.replace(/^name:.*\n/m, '')}`);
  const { code, out, err } = await battlechart(command, file, ...options);
  expect(code).toBe(0);
  expect(err).toContain(`${file}:1:12: warning: "#" starts a comment`);
  expect(out).not.toContain('warning');
});

test('a warning is shown beside the problems of a file that is refused', async () => {
  const file = scratch()('ford.yaml', ford(['The ford', 'Ford #2'], ['F1', 'Z9']));
  const { code, err } = await battlechart('check', file);
  expect([code, err]).toEqual([2, expect.stringMatching(/:3:12: warning: .*\n.*Z9 is off the map/)]);
});

test.each([
  [battle, 'tiny-duel.yaml'],
  [onslaught, 'tiny-wave.yaml'],
])('a copy of $id under another id plays, saves and replays', (stock, sample) => {
  const copy = { ...stock, id: 'mine' };
  const { scenario, ruleSet } = load(sampleText(sample).replace(`rules: ${stock.id}`, 'rules: mine'), [copy]);
  const session = new Session(ruleSet, { scenario });
  playOut(session, createBot('greedy', ruleSet, 1));
  const { record } = parseRecord(formatRecord(session.record()), [copy]);
  expect(record).toMatchObject({ record: 'mine', scenario: { rules: 'mine' }, outcome: expect.any(String) });
  expect(replay(copy, record).session.journal()).toEqual(session.journal());
});

test("a rule set's machine still refuses the scenario of another", () => {
  const { scenario } = load(ford(['rules: battle', 'rules: mine']), [{ ...battle, id: 'mine' }]);
  expect(() => new Session(onslaught, { scenario })).toThrow(/must be a onslaught scenario/);
  expect(problemsOf(`${FORD}basedOn: battle\n`)).toEqual([expect.stringMatching(/^basedOn: unknown key/)]);
});

test('every command takes a copy of the battle under its own id', async () => {
  const path = scratch();
  const entry = JSON.stringify(new URL('../../index.ts', import.meta.url).pathname);
  const rules = [
    '--rules',
    path('mine.mts', `import { battle } from ${entry};\nexport default { ...battle, id: 'mybattle' };\n`),
  ];
  const file = path('duel.yaml', DUEL.replace('rules: battle', 'rules: mybattle'));
  const played = await battlechart('play', file, '--save', path('game.json'), ...rules);
  expect(played).toMatchObject({ code: 0, out: expect.stringContaining('(mybattle, seed 1)') });
  expect(JSON.parse(readFileSync(path('game.json'), 'utf8')).record).toBe('mybattle');
  expect(await battlechart('replay', path('game.json'), ...rules)).toMatchObject({
    code: 0,
    out: played.out,
  });
  for (const command of ['simulate', 'verify']) {
    const ran = await battlechart(command, file, '--runs', '2', ...rules);
    expect(ran).toMatchObject({ code: 0, out: expect.stringContaining('mybattle') });
  }
});
