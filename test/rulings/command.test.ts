import { mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { battlechart, scratch } from '../support/command.js';
import { drawn } from '../support/fight.js';

const WEARY =
  'rules: battle\nhouseRules: [{ name: weary, when: end-of-round, effect: true-damage, to: companions }]';

const ruled = (drawing, question = 'Is the hound hurt?') =>
  stringify({
    ...drawn(drawing, { hound: { move: 0 } }),
    rulings: [{ question, answer: 'No.', play: ['end-turn'], expect: ['unit("hound").hp = 5'] }],
  });

/** A folder with both games, and files that are no rulings. */
function folder() {
  const path = scratch();
  mkdirSync(path('deep'));
  path('short.yaml', ruled('ash hound . post'));
  path('deep/long.yml', ruled('ash hound . . . post', 'And far away?'));
  path('wave.yaml', readFileSync('rulings/onslaught/head-on.yaml', 'utf8'));
  path('plain.yaml', stringify(drawn('ash post')));
  path('weary.yaml', WEARY);
  path('package.json', '{ "name": "mine" }');
  path('notes.txt', '{');
  return path;
}

test('a folder is run whole, and a file in it only once', async () => {
  const path = folder();
  expect(await battlechart('rulings', path(''), path('short.yaml'))).toEqual({
    code: 0,
    out: 'Passed over 3 files with no rulings.\nRulings that hold: 3 of 3.\n',
    err: '',
  });
});

test('a changed ruling shows its question, both answers and the rule', async () => {
  const path = folder();
  const { code, out } = await battlechart('rulings', path('short.yaml'), '--with', path('weary.yaml'));
  expect(code).toBe(1);
  expect(out.split('\n').slice(0, 5)).toEqual([
    `✗ Is the hound hurt?  (${path('short.yaml')})`,
    '  Old answer: No.',
    '  Expected: The HP of “hound” is 5.',
    '  Now: The HP of “hound” is 4, so this does not hold.',
    '  Decided by: House rule: weary  [battle.house.weary]',
  ]);
});

test('the JSON lists every ruling, and the other game’s files are passed over', async () => {
  const path = folder();
  const { code, out } = await battlechart('rulings', path(''), '--with', path('weary.yaml'), '--json');
  const { ok, rulings, passedOver } = JSON.parse(out);
  expect([code, ok, rulings]).toMatchObject([
    1,
    false,
    [
      { file: path('deep/long.yml'), question: 'And far away?', ok: false },
      { file: path('short.yaml'), question: 'Is the hound hurt?', ok: false },
    ],
  ]);
  expect(passedOver).toContainEqual({ file: path('wave.yaml'), reason: 'other-rules', rules: 'onslaught' });
});

test('an option of one game passes over the other, and each game takes its own variant', async () => {
  const path = folder();
  const set = await battlechart('rulings', path(''), '--set', 'blockedMinions=stay');
  expect([set.code, set.out]).toEqual([1, expect.stringContaining('Passed over 2 files for “battle”')]);
  const stay = path('stay.yaml', 'rules: onslaught\noptions: { blockedMinions: stay }');
  const both = await battlechart('rulings', path(''), '--with', stay, '--with', path('weary.yaml'));
  expect(both.out).toContain('Rulings that hold: 0 of 3.');
  const mixed = await battlechart(
    'rulings',
    path(''),
    '--set',
    'blockedMinions=stay',
    '--with',
    path('weary.yaml'),
  );
  expect([mixed.out, mixed.err]).toEqual([both.out, both.err]);
});

test.each([
  ['F1', 'entering', 2, 'Rulings that hold: 1 of 1. Files that could not be run: 1.'],
  ['F1', 'end-of-round', 1, 'Changed: 1. Files that could not be run: 1.'],
])('a variant that names %s fits one file, and at %s exits %i', async (hex, when, exit, summary) => {
  const path = folder();
  const to = when === 'entering' ? 'entrant' : `companions except (units on ${hex})`;
  const rule = { name: 'pit', when, effect: 'damage', to, ...(when === 'entering' && { hexes: [hex] }) };
  const pit = path('pit.yaml', stringify({ rules: 'battle', houseRules: [rule] }));
  const { code, out, err } = await battlechart('rulings', path(''), '--with', pit);
  expect([code, out, err]).toEqual([
    exit,
    expect.stringContaining(summary),
    expect.stringContaining('short.yaml'),
  ]);
});

test('a broken file exits 2 with its line, and the rest are still run', async () => {
  const path = folder();
  path('broken.yaml', ruled('ash hound . post').replace('.hp', '.hpp'));
  const { code, out, err } = await battlechart('rulings', path(''), '--json');
  expect([code, JSON.parse(out).ok, JSON.parse(out).rulings.length]).toEqual([2, false, 3]);
  expect(err).toMatch(/broken\.yaml:\d+:\d+: rulings\[0\]\.expect\[0\]: .*"hp"/);
});

test.each([
  [['plain.yaml'], 'with no rulings'],
  [['empty'], 'No ruling was run'],
  [['missing.yaml'], 'there is no such file'],
  [['weary.yaml'], 'this is a variant'],
  [['wave.yaml', '--with', 'weary.yaml'], 'the changes are for other rules'],
])('with nothing to run, %j exits 2', async (args, cause) => {
  const path = folder();
  mkdirSync(path('empty'));
  const { code, out, err } = await battlechart(
    'rulings',
    ...args.map((arg) => (arg === '--with' ? arg : path(arg))),
  );
  expect([code, out, err]).toEqual([2, '', expect.stringContaining(cause)]);
});

test('a rule set without the key says so', async () => {
  const { code, err } = await battlechart(
    'rulings',
    'examples/skirmish/relic.yaml',
    '--rules',
    'examples/skirmish/rules.ts',
  );
  expect([code, err]).toEqual([2, expect.stringContaining('cannot have rulings')]);
});

test('it speaks Russian', async () => {
  const path = folder();
  const { out } = await battlechart(
    'rulings',
    path('short.yaml'),
    '--with',
    path('weary.yaml'),
    '--lang',
    'ru',
  );
  expect(out).toContain('Решает правило: Домашнее правило: weary');
});

test('a change that no ruling was held against is warned of', async () => {
  const changes = ['--set', 'roundLimit=9', '--set', 'blockedMinions=swap'];
  const { code, err } = await battlechart('rulings', 'rulings/battle/maim.yaml', ...changes);
  expect(code).toBe(0);
  expect(err).toMatch(/^--set blockedMinions=swap: warning: .*was not tried\n$/);
});
