import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { battlechart, scratch } from '../support/command.js';
import { codeBlocks } from '../support/manual.js';

const isInstalled = /^GNU parallel/.test(
  spawnSync('parallel', ['--version'], { encoding: 'utf8' }).stdout ?? '',
);
const isSkipped = !isInstalled && process.env.CI !== 'true';
if (isSkipped) console.warn('GNU parallel is not installed, so the recipe for it is not tested.');

test.skipIf(isSkipped)(
  "the manual's recipe for GNU parallel prints the report of one whole run",
  async () => {
    expect(isInstalled, 'GNU parallel is installed').toBe(true);
    const { code: recipe } = codeBlocks().find(
      ({ language, code }) => language === 'sh' && code.startsWith('parallel'),
    );
    const file = scratch();
    // In the recipe's folder, `npx battlechart` runs the command from source.
    const loader = pathToFileURL('node_modules/tsx/dist/loader.mjs');
    const npx = file(
      'npx',
      `#!/bin/sh\nshift\nexec "${process.execPath}" --import "${loader}" "${resolve('cli/bin.ts')}" "$@"\n`,
    );
    chmodSync(npx, 0o755);
    symlinkSync(resolve('scenarios'), file('scenarios'));
    const cwd = dirname(npx);
    const env = { ...process.env, PATH: `${cwd}${delimiter}${process.env.PATH}`, PARALLEL_HOME: cwd };
    const { status, stdout, stderr } = spawnSync('sh', ['-ec', recipe], { cwd, env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);

    const parts = readFileSync(file('parts.json'), 'utf8').trim().split('\n');
    expect(parts.map((part) => JSON.parse(part).from).sort()).toEqual([1, 101]);
    const whole =
      'simulate scenarios/tiny-duel.yaml --sweep toll-keeper.health=1..5 --runs 200 --target 60% --workers 1';
    expect(stdout).toBe((await battlechart(...whole.split(' '))).out);
  },
);
