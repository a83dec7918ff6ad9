import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratch } from '../support/command.js';

const ROOT = pathToFileURL('./').href;
const SAMPLE = 'scenarios/tiny-duel.yaml';
const LOADER = ['tsx', 'esbuild'];

/** What a real run of the command imports, apart from the loader of TypeScript. */
function loadedBy(thread, ...args) {
  const list = scratch()('loaded.txt', '');
  const NODE_OPTIONS = `--import ${ROOT}test/cli/list-loaded.js`;
  const env = { ...process.env, NODE_OPTIONS, LIST_OF_LOADED: list, LISTED_THREAD: thread };
  execFileSync(process.execPath, ['--import', 'tsx', 'cli/bin.ts', ...args], { env });
  const urls = [...new Set(readFileSync(list, 'utf8').split('\n'))];
  const packages = urls.flatMap((url) => url.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  const files = urls.filter((url) => url.startsWith(ROOT) && !url.includes('node_modules'));
  return {
    packages: [...new Set(packages)].filter((name) => !LOADER.includes(name)).sort(),
    files: (pattern) => files.map((url) => url.slice(ROOT.length)).filter((file) => pattern.test(file)),
  };
}

test('--help loads no command and no rule set', () => {
  const { packages, files } = loadedBy('main', '--help');
  expect(packages).toEqual(['commander', 'pure-rand']);
  expect(files(/^(cli\/commands|rulesets|inspector|(machines|texts)\/\w+)\//)).toEqual([]);
});

test('check loads nothing that verifies, simulates or draws', () => {
  const { packages, files } = loadedBy('main', 'check', SAMPLE);
  expect(files(/^(cli\/commands|inspector)\//)).toEqual(['cli/commands/check.ts']);
  expect(packages.filter((name) => ['fast-check', 'elkjs', 'piscina', 'open'].includes(name))).toEqual([]);
});

test('a simulation’s worker loads the rules, and nothing that reads a file or a command line', () => {
  const { packages, files } = loadedBy('worker', 'simulate', SAMPLE, '--runs', '1', '--workers', '1');
  expect(packages).toEqual(['fastest-levenshtein', 'piscina', 'pure-rand', 'xstate', 'zod']);
  expect(files(/^(cli\/commands|inspector|analysis\/(?!simulation))/)).toEqual([]);
});
