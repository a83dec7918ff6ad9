import { readdirSync } from 'node:fs';
import * as main from 'battlechart';
import * as analysis from 'battlechart/analysis';
import * as inspector from 'battlechart/inspector';
import * as kit from 'battlechart/kit';
import * as pathing from 'battlechart/pathing';
import { expect, test } from 'vitest';
import { battlechart } from '../support/command.js';
import { fixture } from './released.js';

const ENTRIES = {
  battlechart: main,
  'battlechart/analysis': analysis,
  'battlechart/inspector': inspector,
  'battlechart/kit': kit,
  'battlechart/pathing': pathing,
};

const having = (key) => fixture('names.jsonl').filter((line) => key in line);

// The types are held by test/package/release.test.ts, which compiles a program that imports them all.
test.each(having('entry'))('$entry exports all that it did in the release', ({ entry, values }) => {
  expect(values.filter((name) => ENTRIES[entry][name] === undefined)).toEqual([]);
});

test.each(having('command'))(
  '$command has every flag that it had in the release',
  async ({ command, flags }) => {
    const { code, out } = await battlechart(command, '--help');
    expect(code).toBe(0);
    expect(out).toContain(`battlechart ${command}`);
    const today = [...out.matchAll(/^ +(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
    expect(today).toEqual(expect.arrayContaining(flags));
  },
);

test('every sample of the release is still there by its name', () => {
  const [{ samples }] = having('samples');
  expect(readdirSync('scenarios')).toEqual(expect.arrayContaining(samples));
});
