import { expect, test } from 'vitest';
import { battlechart, scratch } from '../support/command.js';
import { codeBlocks } from '../support/manual.js';

const blocks = codeBlocks().filter(({ place }) => place.startsWith('docs/rulings.md'));

test('the manual shows what the command prints', async () => {
  const [line, ...printed] = blocks.find(({ code }) => code.startsWith('$ ')).code.split('\n');
  const { code, out } = await battlechart(...line.split(' ').slice(3));
  expect([code, out]).toEqual([1, printed.join('\n')]);
});

test('the manual’s ruling holds', async () => {
  const file = scratch()('ruling.yaml', blocks.find(({ language }) => language === 'yaml').code);
  expect(await battlechart('rulings', file)).toEqual({
    code: 0,
    out: 'Rulings that hold: 1 of 1.\n',
    err: '',
  });
});
