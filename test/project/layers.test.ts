import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS = [
  'pathing',
  'model',
  'scenario',
  'guards',
  'actions',
  'machines',
  'play',
  'rulesets',
  'analysis',
  'inspector',
  'cli',
];

const importsOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !name.includes('node_modules'))
    .map((name) => join(folder, name))
    .flatMap((file) =>
      [
        ...readFileSync(file, 'utf8').matchAll(
          /(?:^import |\} from |^import .* from |^export .* from |import\()'([^']+)'/gm,
        ),
      ].map(([, name]) => ({
        file: file.split(/[\\/]/),
        local: name.startsWith('.') ? join(dirname(file), name).split(/[\\/]/) : undefined,
        name,
      })),
    );

const imports = LAYERS.flatMap(importsOf);
const layer = (path) => LAYERS.indexOf(path[0]);
const named = (list) => [...new Set(list.map(({ file, name }) => `${file.join('/')} imports ${name}`))];
const offenders = (isWrong) => named(imports.filter(isWrong));
const ruleSetOf = (path) => ['battle', 'onslaught'].find((id) => path?.includes(id));

test('the scan sees the imports', () => {
  expect(offenders(({ file }) => file[0] === 'machines')).toContain('machines/define.ts imports xstate');
});

test('a folder imports only from those before it', () => {
  expect(offenders(({ file, local }) => local && layer(local) > layer(file))).toEqual([]);
});

test('pathing has no dependencies', () => {
  expect(offenders(({ file, local }) => file[0] === 'pathing' && !local)).toEqual([]);
});

test('the rules know nothing of XState', () => {
  expect(
    offenders(({ file, name }) => name.includes('xstate') && layer(file) < LAYERS.indexOf('machines')),
  ).toEqual([]);
});

test('only the commands know of Node', () => {
  expect(offenders(({ file, name }) => name.startsWith('node:') && file[0] !== 'cli')).toEqual([]);
});

test('a rule set is imported only by itself, and by the lists of our own', () => {
  const isList = (file) => file.at(-1) === 'stock.ts';
  expect(
    offenders(({ file, local }) => ruleSetOf(local) && ruleSetOf(local) !== ruleSetOf(file) && !isList(file)),
  ).toEqual([]);
});

test('the examples use the public entries alone', () => {
  const examples = importsOf('examples');
  expect(examples.length).toBeGreaterThan(0);
  expect(
    named(examples.filter(({ local }) => local && !['examples', 'scenarios'].includes(local[0]))),
  ).toEqual([]);
});
