import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';

// A call takes only so many arguments: a list as long as a large map overflows the stack.
const TAKES_ANY_NUMBER = [
  'min',
  'max',
  'hypot',
  'push',
  'unshift',
  'splice',
  'toSpliced',
  'concat',
  'assign',
  'fromCharCode',
  'fromCodePoint',
];

const NOT_THE_PRODUCT = ['test', 'bench', 'scripts', 'dist', 'node_modules'];

function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && !NOT_THE_PRODUCT.includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return sourcesIn(path);
      return /\.tsx?$/.test(path) ? [path] : [];
    });
}

function spreadsIn(file, text = readFileSync(file, 'utf8')) {
  const { program, errors } = parseSync(file, text);
  expect(errors).toEqual([]);
  const found = [];
  new Visitor({
    CallExpression({ callee, arguments: given, start }) {
      const name = callee.property?.name;
      if (TAKES_ANY_NUMBER.includes(name) && given.some(({ type }) => type === 'SpreadElement'))
        found.push(`${file}:${text.slice(0, start).split('\n').length} ${name}`);
    },
  }).visit(program);
  return found;
}

test('the scan tells a spread argument from a spread within one', () => {
  const text = 'Math.max(\n0,\n...a);\nb.push({ ...a }, [...a]);\n<i>{b?.unshift(...a)}</i>;';
  expect(spreadsIn('sample.tsx', text)).toEqual(['sample.tsx:1 max', 'sample.tsx:5 unshift']);
});

test('no list is spread into a call that takes any number of arguments', () => {
  const sources = sourcesIn('.');
  expect(sources).toContain(join('play', 'bots.ts'));
  expect(sources.flatMap((file) => spreadsIn(file))).toEqual([]);
});
