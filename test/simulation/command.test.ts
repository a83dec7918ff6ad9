import { expect, test } from 'vitest';
import { simulate } from '../../analysis/simulation/index.js';
import { seedOfRun } from '../../analysis/simulation/runs.js';
import { main } from '../../cli/main.js';
import { battlechart, scratch } from '../support/command.js';
import { load, sampleText } from '../support/table.js';

const DUEL = 'scenarios/tiny-duel.yaml';
const duel = load(sampleText('tiny-duel.yaml'));
const byLibrary = (options) => simulate(duel.ruleSet, duel.scenario, options);

test('two workers give the totals of the library call, and --vs pairs them', async () => {
  const { code, out, err } = await battlechart(
    ...`simulate ${DUEL} --runs 60 --seed 9 --bot random --workers 2 --vs roundLimit=1 --json`.split(' '),
  );
  expect({ code, err }).toEqual({ code: 0, err: '' });
  const totals = byLibrary({ runs: 60, seed: 9, bot: 'random' });
  const json = JSON.parse(out);
  expect(json).toMatchObject({ runs: 60, outcomes: { victory: totals.outcomes.victory.games } });
  expect(json.totals).toEqual(totals);
  expect(json.vs.summary.rounds.mean).toBe(1);
  expect(json.vs.differences.at(-1)).toMatchObject({ measure: 'rounds', withinNoise: false });
});

test('--from starts a range of runs, and play repeats a game by the seed that is reported', async () => {
  const { out } = await battlechart(
    ...`simulate ${DUEL} --runs 20 --from 31 --bot random --workers 2 --json`.split(' '),
  );
  const { from, seed, totals, summary } = JSON.parse(out);
  expect({ from, seed }).toEqual({ from: 31, seed: seedOfRun(31) });
  expect(totals).toEqual(byLibrary({ from: 31, runs: 20, bot: 'random' }));
  const examples = summary.outcomes.filter(({ games }) => games > 0);
  expect(examples.length).toBeGreaterThan(1);
  for (const example of examples) {
    const played = await battlechart(...`play ${DUEL} --seed ${example.seed} --bot random --json`.split(' '));
    expect(JSON.parse(played.out.trim().split('\n').at(-1)).outcome).toBe(example.outcome);
  }
});

test.each([
  [[], 'runs 1 to 2'],
  [['--seed', '1'], 'seeds 1 to 2'],
])('with %j the heading names %s', async (options, range) => {
  const { out } = await battlechart('simulate', DUEL, '--runs', '2', '--workers', '1', ...options);
  expect(out).toContain(`2 games by the greedy bot, ${range}\n`);
  expect(out).toMatch(/^.*a careful table may do very differently.*--ladder.*$/m);
});

test('--vs takes a scenario with house rules of its own', async () => {
  const drain =
    'houseRules: [{ name: drain, when: start-of-round, effect: true-damage, to: adventurers, amount: 9 }]';
  const other = scratch()('drained.yaml', `${sampleText('tiny-duel.yaml')}${drain}\n`);
  const { out, err } = await battlechart(
    'simulate',
    DUEL,
    '--vs',
    other,
    ...'--runs 5 --workers 1 --json'.split(' '),
  );
  expect(err).toBe('');
  expect(JSON.parse(out)).toMatchObject({ totals: byLibrary({ runs: 5 }), vs: { outcomes: { defeat: 5 } } });
});

test('a worker loads --rules, and games that crash are printed with their seeds', async () => {
  const rules = scratch()(
    'rules.mjs',
    `import { battle } from ${JSON.stringify(new URL('../../index.ts', import.meta.url).href)};
     const fail = () => { throw new Error('a planted bug'); };
     export const broken = { ...battle, machine: battle.machine.provide({ actions: { winByObjective: fail } }) };`,
  );
  const { code, out } = await battlechart(
    'simulate',
    DUEL,
    ...'--runs 30 --bot random --workers 1 --rules'.split(' '),
    rules,
  );
  const seeds = Array.from({ length: 30 }, (_, i) => seedOfRun(i + 1)).sort((a, b) => a - b);
  const won = seeds.filter((seed) => byLibrary({ seed, runs: 1, bot: 'random' }).outcomes.victory);
  expect(code).toBe(1);
  expect(out).toContain(`${won.length} games crashed`);
  expect(out).toContain(`Error: a planted bug\n    seeds ${won.join(', ')}\n`);
  expect(out).toMatch(/^victory +0 +0\.0% +0\.0% to [\d.]+%$/m);
  expect(out).toMatch(/^fencer +party +[\d.]+% +[\d.]+ +[\d.]+$/m);
});

test('Ctrl-C prints the totals of the seeds played so far', async () => {
  let out = '';
  const before = process.listeners('SIGINT');
  const pressCtrlC = () =>
    process.listeners('SIGINT').find((listener) => !before.includes(listener))?.('SIGINT');
  const code = await main(['simulate', DUEL, '--runs', '100000000', '--workers', '1', '--json'], {
    out: { write: (text) => (out += text) },
    err: { isTTY: true, write: (bar) => /\] [1-9]/.test(bar) && pressCtrlC() },
  });
  const { stopped, runs, totals } = JSON.parse(out);
  expect({ code, stopped }).toEqual({ code: 130, stopped: true });
  expect(runs).toBeGreaterThan(0);
  expect(totals).toEqual(byLibrary({ runs }));
  expect(process.listeners('SIGINT')).toEqual(before);
});

test.each([
  ['--vs fatigueAftr=3', /--vs fatigueAftr=3: .*did you mean "fatigueAfter"/],
  ['--vs fatigueAfter=soon', /--vs fatigueAfter=soon: .*number/],
  ['--vs fatigueAfter=', /--vs fatigueAfter=: /],
  ['--vs nowhere.yaml', /nowhere.yaml: cannot be read/],
  ['--vs scenarios/tiny-wave.yaml', /cannot be compared with battle/],
  ['--vs fatigueAfter=3 --vs roundLimit=2', /There is already --vs fatigueAfter=3/],
  ['--runs 0', /whole number from 1/],
  ['--workers 0', /whole number from 1/],
  ['--seed 4294967295 --runs 2', /highest seed/],
  ['--from 4294967295 --runs 2', /highest run/],
  ['--from 1 --seed 1', /--seed.*cannot be used with.*--from/],
])('%s is refused', async (options, message) => {
  const { code, out, err } = await battlechart('simulate', DUEL, ...options.split(' '));
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toMatch(message);
});

test('a comparison that changes nothing is warned of', async () => {
  const versus = (change) => battlechart('simulate', DUEL, '--runs', '1', '--vs', change);
  expect(await versus('fencer.health=3')).toMatchObject({
    code: 0,
    err: '--vs fencer.health=3: warning: this changes nothing, so A and B are the same scenario\n',
  });
  expect(await versus('fencer.health=2')).toMatchObject({ code: 0, err: '' });
});
