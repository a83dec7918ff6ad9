// A block of output that begins with "$ npx battlechart" shows lines that the command really prints, in their order.
import { expect, test } from 'vitest';
import { battlechart, scratch } from '../support/command.js';
import { codeBlocks } from '../support/manual.js';

const PROMPT = '$ npx battlechart ';

const transcripts = codeBlocks().filter(({ code }) => code.startsWith(PROMPT));

test('the manual has transcripts', () => {
  expect(transcripts.length).toBeGreaterThan(5);
});

test.each(transcripts)('the output at $place is what the command prints', async ({ code }) => {
  const [command, ...shown] = code.split('\n').filter(Boolean);
  const args = command.slice(PROMPT.length).split(' ');
  const records = args[0] === 'verify' ? ['--records', scratch()('records')] : [];
  const { out, err } = await battlechart(...args, ...records);
  const printed = (err + out).split('\n');
  let next = 0;
  for (const line of shown) {
    expect(printed.slice(next)).toContain(line);
    next = printed.indexOf(line, next) + 1;
  }
});
