import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS = [
  'pathing',
  'formulas',
  'model',
  'texts',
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

const filesOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !name.includes('node_modules'))
    .map((name) => join(folder, name));

const importsOf = (folder) =>
  filesOf(folder).flatMap((file) =>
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

const folders = LAYERS.filter((folder) => existsSync(folder));
const imports = folders.flatMap(importsOf);
const layer = (path) => LAYERS.indexOf(path[0]);
const named = (list) => [...new Set(list.map(({ file, name }) => `${file.join('/')} imports ${name}`))];
const offenders = (isWrong) => named(imports.filter(isWrong));
const ruleSetOf = (path) => ['battle', 'onslaught'].find((id) => path?.includes(id));

const moduleOf = (path) => path.join('/').replace(/\.(js|tsx?)$/, '');

function graphOf(list) {
  const graph = new Map(list.map(({ file }) => [moduleOf(file), []]));
  for (const { file, local } of list) if (local) graph.get(moduleOf(file)).push(moduleOf(local));
  return graph;
}

function circlesIn(list) {
  const graph = graphOf(list);
  const seen = new Set();
  const visit = (module, way) => {
    if (way.includes(module)) return [[...way.slice(way.indexOf(module)), module].join(' → ')];
    if (seen.has(module)) return [];
    seen.add(module);
    return (graph.get(module) ?? []).flatMap((next) => visit(next, [...way, module]));
  };
  return [...graph.keys()].flatMap((module) => visit(module, []));
}

test('the scan sees the imports', () => {
  expect(offenders(({ file }) => file[0] === 'machines')).toContain(
    'machines/xstate/create.ts imports xstate',
  );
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

test('a chart is compiled and checked without XState', () => {
  const plain = ['compile', 'flow', 'outline', 'dialect'].map((name) => `machines/${name}`);
  const graph = graphOf(imports);
  const reached = new Set(plain);
  for (const module of reached) for (const next of graph.get(module) ?? []) reached.add(next);
  expect(plain.filter((module) => !graph.has(module))).toEqual([]);
  expect(offenders(({ file, name }) => reached.has(moduleOf(file)) && name.includes('xstate'))).toEqual([]);
});

test('only machines/xstate touches the internals of XState', () => {
  const internals =
    /\b_(nodes|transitions|parent|send\w+)\b|\._\w|\.implementations\b|'xstate\.emit'|'xstate\//;
  const touching = [...folders, 'examples', 'bench', 'scripts']
    .flatMap(filesOf)
    .filter((file) => internals.test(readFileSync(file, 'utf8')));
  expect([...new Set(touching.map(dirname))]).toEqual([join('machines', 'xstate')]);
});

test('no module imports itself by way of others, not even for a type', () => {
  expect(circlesIn([...imports, ...['examples', 'bench', 'scripts'].flatMap(importsOf)])).toEqual([]);
  const planted = { file: ['pathing', 'board.ts'], local: ['pathing', 'mover.js'] };
  expect(circlesIn([...imports, planted]).join()).toMatch(/pathing\/board → pathing\/mover/);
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
