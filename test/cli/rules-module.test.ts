import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { battlechart, scratch } from '../support/command.js';

const DUEL = readFileSync('scenarios/tiny-duel.yaml', 'utf8').replace('rules: battle', 'rules: mine');

const MODULES = {
  'rules.ts':
    "import { battle } from 'battlechart';\nconst id: string = 'mine';\nexport const mine = { ...battle, id };",
  'rules.mts': "import { battle } from 'battlechart';\nexport default { ...battle, id: 'mine' as string };",
  'rules.js': "import { battle } from 'battlechart';\nexport const mine = { ...battle, id: await 'mine' };",
  'old.js':
    "exports.mine = { ...require('battlechart').battle, id: require('node:path').basename('/mine') };",
  'old.cjs': "module.exports = { ...require('battlechart').battle, id: 'mine' };",
};

function project(manifest = '{}') {
  const path = scratch();
  path('package.json', manifest);
  const play = (name, text) => battlechart('play', path('duel.yaml', DUEL), '--rules', path(name, text));
  return { path, play };
}

describe.each(['{}', '{ "type": "commonjs" }', '{ "type": "module" }'])(
  'in a project with %s',
  (manifest) => {
    test.each(Object.entries(MODULES))('%s loads', async (name, text) => {
      expect(await project(manifest).play(name, text)).toMatchObject({
        code: 0,
        err: '',
        out: expect.stringContaining('Round 1'),
      });
    });
  },
);

test('a module may import its neighbours and packages, and read a file beside it', async () => {
  const { path, play } = project();
  mkdirSync(path('parts'));
  mkdirSync(path('node_modules/ending'), { recursive: true });
  path('node_modules/ending/index.js', "exports.ending = 'ne';");
  path('parts/start.txt', 'mi');
  path(
    'parts/start.ts',
    "import { readFileSync } from 'node:fs';\nexport const start: string = readFileSync(new URL('start.txt', import.meta.url), 'utf8');",
  );
  const text = `import { battle } from 'battlechart';
    import { ending } from 'ending';
    import { start } from './parts/start.js';
    export default { ...battle, id: start + ending };`;
  expect(await play('rules.ts', text)).toMatchObject({ code: 0, err: '' });
});

test.each([
  ['const a = 1;\nexport const = 2;', /rules\.ts:2:14: Expected identifier/],
  ["import { battel } from 'battlechart';\nexport default battel;", /No matching export .*"battel"/],
  ["import './gone.js';", /rules\.ts:1:8: Could not resolve "\.\/gone\.js"/],
  ["throw new Error('not today');", /cannot be loaded as a module: not today/],
])('a module that cannot be loaded says why: %s', async (text, cause) => {
  expect(await project().play('rules.ts', text)).toMatchObject({
    code: 2,
    err: expect.stringMatching(cause),
  });
});

test('a bug in the rules is traced to their own file and line', () => {
  const { path } = project();
  const rules = path(
    'rules.ts',
    "import { battle } from 'battlechart';\n\ntype Unused = 1;\nexport default { ...battle, id: 'mine', check() { throw new Error('oops'); } };",
  );
  const args = ['--import', 'tsx', 'cli/bin.ts', 'check', path('duel.yaml', DUEL), '--rules', rules];
  expect(() => execFileSync(process.execPath, args, { stdio: 'pipe' })).toThrow(`${rules}:4:`);
});
