import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { commandLine } from '../../cli/command-line.js';
import { battlechart, scratch } from '../support/command.js';

test.each(['бой.yaml', 'my fight (2).yaml', "Ann's.yaml", `$x "y" 'z'.yaml`])(
  'a shell reads %s in a suggested command as one word',
  (file) => {
    const script = `battlechart() { printf '%s\\n' "$@"; }; ${commandLine('play', file, file)}`;
    expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(
      `play\n${file}\n--rules\n${file}\n`,
    );
  },
);

test('the next step after a new scenario can be pasted', async () => {
  const file = scratch()('my fight.yaml');
  expect((await battlechart('new-scenario', 'battle', file)).out).toContain(
    `battlechart inspect "${file}"\n`,
  );
});
