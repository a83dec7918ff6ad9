import { execSync } from 'node:child_process';
import { lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { battlechart, scratch } from '../support/command.js';

test('--out /dev/stdout adds to the log that standard output goes to', () => {
  const log = scratch()('log', 'earlier\n');
  execSync(`node --import tsx cli/bin.ts chart battle --format mermaid --out /dev/stdout >> "${log}"`);
  expect(readFileSync(log, 'utf8')).toMatch(/^earlier\n.*stateDiagram/s);
});

test.each([
  ['is there', 'old'],
  ['is not there yet', undefined],
])('--save follows a link to a file that %s', async (_, text) => {
  const path = scratch();
  symlinkSync(path('game.json', text), path('link.json'));
  await battlechart('play', 'scenarios/tiny-duel.yaml', '--save', path('link.json'));
  expect(lstatSync(path('link.json')).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(path('game.json'), 'utf8')).record).toBe('battle');
});
