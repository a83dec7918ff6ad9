import { expect, test } from 'vitest';
import { print } from '../../cli/terminal.js';
import { FORD, ford } from '../reading/ford.js';
import { battlechart, scratch } from '../support/command.js';

test.each(['check', 'play', 'moves', 'replay', 'chart', 'inspect', 'verify', 'simulate'])(
  '%s has help, with examples and --rules',
  async (command) => {
    const { code, out } = await battlechart(command, '--help');
    expect(code).toBe(0);
    expect(out).toContain('--rules <module>');
    expect(out).toContain(`Examples:\n  battlechart ${command}`);
  },
);

test.each([
  [[], /Usage: battlechart/],
  [['plya'], /Did you mean play\?/],
  [['play'], /missing required argument/],
  [['play', 'x.yaml', '--bot', 'clever'], /greedy, random, passive/],
  [['play', 'x.yaml', '--seed', '1.5'], /whole number from 0 to 4294967295/],
  [['play', 'nowhere.yaml'], /^nowhere\.yaml: cannot be read: there is no such file/],
  [['check', 'scenarios'], /it is a folder/],
  [['moves', 'scenarios/first-battle.yaml'], /--unit/],
  [['check', 'scenarios/first-battle.yaml', '--rules', 'nowhere.js'], /^nowhere\.js: cannot be read/],
  [['check', 'scenarios/first-battle.yaml', '--rules', 'model/limits.ts'], /exports no rule set/],
])('%j exits 2 with its cause, and no stack trace', async (args, cause) => {
  const result = await battlechart(...args);
  expect(result).toEqual({ code: 2, out: '', err: expect.stringMatching(cause) });
  expect(result.err).not.toMatch(/\n\s+at /);
});

test('check goes through every file, good or bad', async () => {
  const file = scratch();
  const files = [
    file('a.yaml', ford(['F1', 'Z9'])),
    file('b.yaml', FORD),
    file('c.yaml', ford(['hp: 4', 'hp: 9'])),
  ];
  expect(await battlechart('check', ...files)).toEqual({
    code: 2,
    out: `${files[1]}: ok (battle, The ford)\n`,
    err: `${files[0]}:13:20: adventurers[0].at: Z9 is off the map, or a gap in it\n${files[2]}:14:32: adventurers[1].hp: hp 9 is more than the health of 5\n`,
  });
});

test('UTF-16 is read, and another encoding is refused with its place', async () => {
  const file = scratch();
  const utf16 = () => Buffer.from(`\ufeff${ford(['The ford', 'Брод'])}`, 'utf16le');
  for (const bytes of [utf16(), utf16().swap16()])
    expect((await battlechart('check', file('a.yaml', bytes))).out).toContain('ok (battle, Брод)');
  expect((await battlechart('check', file('a.yaml', utf16().subarray(0, -1)))).err).toContain('not UTF-8');
  const { err } = await battlechart('check', file('b.yaml', Buffer.from(ford(['ford', 'gué']), 'latin1')));
  expect(err).toBe(`${file('b.yaml')}:3:13: this is not UTF-8 text; save the file as UTF-8\n`);
});

test('a key cannot steer the terminal', async () => {
  const { err } = await battlechart('check', scratch()('a.yaml', `${FORD}"\\e[2J\\x9b": 1\n`));
  expect(err).toContain('\\u001b[2J\\u009b: unknown key');
});

test('colour appears only on a terminal', () => {
  const shown = [true, false].map((isTTY) => {
    let text = '';
    print({ isTTY, write: (more) => (text += more) }, [[['bold', 'ash']]]);
    return text;
  });
  expect(shown).toEqual([process.env.NO_COLOR ? 'ash\n' : '\x1b[1mash\x1b[0m\n', 'ash\n']);
});
