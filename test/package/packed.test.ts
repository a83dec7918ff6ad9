import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { battleBundle, IMPORTS } from '../../scripts/battle-bundle.js';
import { startFromNothing } from './newcomer.js';
import { emptyProject, tools } from './project.js';

const project = emptyProject();
const sample = 'node_modules/battlechart/scenarios/first-battle.yaml';
let shipped = [];

beforeAll(() => {
  // The oldest XState that the package allows; the other tests run on a recent one.
  shipped = project.installPacked(`xstate@5.31.0 ${tools('typescript', '@types/node')}`);
});

test('only the build, the manual, the samples and the papers are shipped', () => {
  const others = shipped.filter((file) => !/^(dist|docs|scenarios|rulings|examples\/skirmish)\//.test(file));
  expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json']);
  expect(shipped.filter((file) => /\b(tests?|bench)\b/.test(file))).toEqual([]);
});

test('XState 4 stays out of a user’s project', () => {
  expect(
    project
      .run('npm ls --all xstate')
      .match(/xstate@\d+/g)
      .every((found) => found === 'xstate@5'),
  ).toBe(true);
});

test.each([
  [`play ${sample} --save game.json`, /Round 1/],
  ['replay game.json', /Round 1/],
  ['chart onslaught', /^<svg/m],
  [`inspect ${sample} --out page.html`, /page\.html/],
  ['verify --runs 20 --json', /"ok":true/],
  [`simulate ${sample} --runs 50 --workers 2 --json`, /"runs":50/],
])('battlechart %s', (args, output) => {
  expect(project.run(`npx battlechart ${args}`)).toMatch(output);
});

test('the package is enough for a newcomer', () => startFromNothing(project));

test('a closed pipe is no error', () => {
  const { stdout, stderr } = project.attempt(
    `bash -o pipefail -c 'npx battlechart chart battle | true; echo $?'`,
  );
  expect([stdout, stderr]).toEqual(['0\n', '']);
});

test.each([
  ['play skirmish/relic.yaml', /The game ends/],
  ['chart skirmish --format mermaid', /stateDiagram/],
  ['inspect skirmish/relic.yaml --out skirmish.html', /skirmish\.html/],
  ['verify skirmish/relic.yaml --runs 20 --json', /"ok":true/],
  ['simulate skirmish/relic.yaml --runs 50 --workers 2 --json', /"runs":50/],
])('a game of the user’s own gets %s', (args, output) => {
  cpSync('examples/skirmish', join(project.folder, 'skirmish'), { recursive: true });
  expect(project.run(`npx battlechart ${args} --rules skirmish/rules.ts`)).toMatch(output);
});

test('each entry can be imported, and exports just what the manual lists', () => {
  const manual = readFileSync('docs/api.md', 'utf8').split(/^## /m);
  for (const entry of [
    'battlechart',
    'battlechart/pathing',
    'battlechart/kit',
    'battlechart/analysis',
    'battlechart/inspector',
  ]) {
    project.write('entry.js', `console.log(JSON.stringify(Object.keys(await import('${entry}'))));`);
    const rows = manual
      .find((section) => section.startsWith(`\`${entry}\``))
      .replace(/^\| Field .*\n(\|.*\n)*/gm, '')
      .match(/^\| `[^|]*/gm);
    const listed = rows.flatMap((row) => [...row.matchAll(/`(?:new )?(\w+)[^`]*`/g)].map(([, name]) => name));
    expect(JSON.parse(project.run('node entry.js')).sort()).toEqual([...new Set(listed)].sort());
  }
});

test('the JSON Schema is where the manual says', () => {
  project.write('schema.js', "console.log(import.meta.resolve('battlechart/scenario.schema.json'));");
  expect(JSON.parse(readFileSync(new URL(project.run('node schema.js').trim()), 'utf8')).required).toEqual([
    'rules',
  ]);
});

test('in a strict consumer, a wrong event is a type error', () => {
  const consumer = (...events) => `
    import { battle, battleMachine, choices, onslaughtMachine, parseScenario, Session } from 'battlechart';
    import 'battlechart/pathing';
    import 'battlechart/kit';
    import 'battlechart/analysis';
    import 'battlechart/inspector';
    import { createActor } from 'xstate';
    const read = parseScenario('');
    if (read.ok) {
      const input = { scenario: read.scenario, seed: 7 };
      const actor = createActor(battleMachine, { input });
      const wave = createActor(onslaughtMachine, { input });
      const session = new Session(battle, input);
      const counter: number = actor.getSnapshot().context.counter + session.getSnapshot().context.counter;
      for (const event of choices(actor.getSnapshot())?.events ?? []) actor.send(event);
      for (const event of choices(session.getSnapshot())?.events ?? []) session.send(event);
      ${events.join('\n')}
    }`;
  project.write(
    'src/app.ts',
    consumer("actor.send({ type: 'engage', form: 'magic' });", "wave.send({ type: 'stay' });"),
  );
  expect(project.run('npx tsc --noEmit')).toBe('');
  const wrong = [
    "actor.send({ type: 'fly' });",
    "actor.send({ type: 'engage', form: 'sling' });",
    "wave.send({ type: 'retreat' });",
    "session.send({ type: 'move' });",
  ];
  project.write('src/app.ts', consumer(...wrong));
  expect(project.attempt('npx tsc --noEmit').stdout.match(/^src\/app\.ts.*error TS/gm)).toHaveLength(
    wrong.length,
  );
});

test('entries, guards, tags, bots and light sessions have the types that the manual says', () => {
  project.write('src/app.ts', readFileSync('test/package/types/app.ts', 'utf8'));
  expect(project.attempt('npx tsc --noEmit')).toMatchObject({ stdout: '', status: 0 });
});

test.each([
  ['MACHINE', 66],
  ['SESSION', 68],
  ['FLOWS', 72],
])(
  'the bundle %s costs a browser at most %i kB, and brings nothing that it does not use',
  async (name, most) => {
    const { gzipped, files } = await battleBundle(project.folder, IMPORTS[name]);
    expect(gzipped).toBeLessThanOrEqual(most * 1000);
    expect(files.filter((file) => file.includes('machines/battle/'))).not.toEqual([]);
    const unused =
      /onslaught|dist\/(rulesets|analysis)\/|play\/(bots|search|sentences)|node_modules\/(yaml|zod|fast-check|elkjs)\//;
    expect(files.filter((file) => unused.test(file))).toEqual([]);
  },
);

test('a bundle that reads files has none of zod’s translations', async () => {
  const { files } = await battleBundle(project.folder, IMPORTS.FILES);
  expect(files.filter((file) => /zod\/.*locales\/(?!en\.)/.test(file))).toEqual([]);
});
