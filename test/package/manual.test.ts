import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { codeBlocks } from '../support/manual.js';
import { emptyProject, tools } from './project.js';

const project = emptyProject();

const programs = codeBlocks()
  .filter(({ language }) => language === 'ts' || language === 'tsx')
  .map((block) => {
    // A block that starts with its file's name is one that a later command loads.
    const name = /^\/\/ ([\w-]+)\.ts\n/.exec(block.code)?.[1] ?? block.place.replace(/\W/g, '-');
    return { ...block, name: block.code.includes("from 'vitest'") ? `${name}.test` : name };
  });

// `--watch` never ends, so the inspector's own tests run it. The recipe for GNU parallel has a test of its own.
const commands = codeBlocks()
  .filter(({ language, code }) => language === 'sh' && !code.startsWith('parallel'))
  .flatMap(({ place, code }) => code.split('\n').map((line) => ({ place, line })))
  .filter(({ line }) => line.startsWith('npx battlechart') && !line.includes('--watch'));

beforeAll(() => {
  const others = [
    'typescript',
    '@types/node',
    'vitest',
    'react',
    '@types/react',
    '@xstate/react',
    'ws',
    '@types/ws',
    '@statelyai/inspect',
  ];
  project.installPacked(`${tools(...others)} fast-check@4`);
  for (const folder of ['scenarios', 'rulings', 'examples/skirmish'])
    cpSync(folder, join(project.folder, folder), { recursive: true });
  for (const { name, language, code } of programs) {
    project.write(`src/${name}.${language}`, code);
    project.write(`${name}.${language}`, code);
  }
  // The packed package's own declarations are checked in packed.test.ts; those of other packages are not ours to mend.
  project.run('npx tsc --skipLibCheck');
});

test('the manual has programs and commands', () => {
  expect(Math.min(programs.length, commands.length)).toBeGreaterThan(5);
});

test.each(programs)('the program at $place compiles and runs', ({ name }) => {
  const { status, stderr, stdout } = project.attempt(
    `${name.endsWith('.test') ? 'npx vitest run --dir out' : 'node'} out/src/${name}.js`,
  );
  expect(status, stdout + stderr).toBe(0);
});

test.each(commands)('$place: $line', ({ line }) => {
  const { status, stderr } = project.attempt(line);
  expect(status, stderr).toBe(0);
});
