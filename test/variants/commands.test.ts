import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { battlechart, scratch } from '../support/command.js';

const BATTLE = 'scenarios/first-battle.yaml';
const AMBUSH = 'scenarios/variants/ambush.yaml';
const WIND = 'scenarios/variants/second-wind.yaml';
const textOf = (file) => readFileSync(file, 'utf8');

test('a record holds the result, and replays without the variant', async () => {
  const record = scratch()('game.json');
  const flags = ['--with', AMBUSH, '--with', WIND, '--set', 'miller.health=9', '--set', 'roundLimit=7'];
  const played = await battlechart('play', BATTLE, ...flags, '--json', '--save', record);
  const { scenario } = JSON.parse(textOf(record));
  expect(scenario.houseRules.map(({ name }) => name)).toEqual(['caught off guard', 'second wind']);
  expect([scenario.enemies[0].health, scenario.options.roundLimit, scenario.options.fatigueAfter]).toEqual([
    9, 7, 6,
  ]);
  const entries = played.out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(entries.find(({ type }) => type === 'turn-started').unit).toBe('miller');
  expect(await battlechart('replay', record, '--json')).toEqual(played);
});

test('moves follows a setting', async () => {
  const movesOf = async (...flags) =>
    JSON.parse(
      (await battlechart('moves', 'scenarios/tiny-wave.yaml', '--unit', 'ram', '--json', ...flags)).out,
    ).moves;
  expect((await movesOf())[0].path).toHaveLength(2);
  expect((await movesOf('--set', 'ram.move=1'))[0].path).toHaveLength(1);
});

test.each([
  ['JSON', (text) => JSON.stringify({ $schema: 'x', format: 1, ...parse(text) })],
  ['capitals', (text) => text.replace('rules: battle', 'RULES: Battle').replace('houseRules', 'House Rules')],
  ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a variant saved with %s gives the same game', async (_, save) => {
  const play = (variant) => battlechart('play', 'scenarios/tiny-duel.yaml', '--with', variant);
  expect(await play(scratch()('variant', save(textOf(AMBUSH))))).toEqual({
    ...(await play(AMBUSH)),
    code: 0,
  });
});

test('check lays one variant over many files, and names the scenario that it does not fit', async () => {
  const variant = scratch()(
    'v.yaml',
    'rules: battle\nendings: [{ name: a, if: unit("cur").hp = 0, outcome: victory }]',
  );
  const { code, out, err } = await battlechart(
    'check',
    BATTLE,
    'scenarios/tiny-duel.yaml',
    '--with',
    variant,
  );
  expect(code).toBe(2);
  expect(out).toBe(`${BATTLE}: ok (battle, The mill stream, with ${variant})\n`);
  expect(err).toMatch(
    /^\S+v.yaml:2:31: endings\[0\].if: "cur" .*\(when laid over scenarios\/tiny-duel.yaml\)\n$/,
  );
});

test.each(readdirSync('scenarios/variants'))(
  'the sample %s is sound by itself and over a scenario',
  async (name) => {
    const file = `scenarios/variants/${name}`;
    const scenario = parse(textOf(file)).rules === 'battle' ? BATTLE : 'scenarios/first-wave.yaml';
    expect(await battlechart('check', file)).toEqual({
      code: 0,
      err: '',
      out: expect.stringContaining('ok (a variant for'),
    });
    expect(await battlechart('check', scenario, '--with', file)).toMatchObject({ code: 0, err: '' });
  },
);

test.each(['drowned-bell', 'glassworks', 'salt-road'])(
  'the rules of %s are a sound variant',
  async (name) => {
    const { rules, flow, houseRules, endings, stepCosts, skills, talents, statuses } = parse(
      textOf(`scenarios/${name}.yaml`),
    );
    const variant = scratch()(
      'v.yaml',
      stringify({ rules, flow, houseRules, endings, stepCosts, skills, talents, statuses }),
    );
    expect(await battlechart('check', variant)).toMatchObject({
      code: 0,
      out: expect.stringContaining('a variant'),
    });
  },
);

test('by itself, a variant fails for a broken formula, and is warned of a name that it leaves to the scenario', async () => {
  const check = (condition) =>
    battlechart(
      'check',
      scratch()('v.yaml', `rules: battle\nendings:\n  - { name: a, if: ${condition}, outcome: defeat }`),
    );
  expect(await check('round >')).toMatchObject({
    code: 2,
    err: expect.stringMatching(/v.yaml:3:\d+: endings\[0\].if: /),
  });
  expect(await check('unit("envoy").hp = 0')).toMatchObject({
    code: 0,
    err: expect.stringMatching(/v.yaml:3:25: warning: .*unless the scenario supplies it, "envoy"/),
  });
});

test('a scenario that has lost its map is not taken for a variant', async () => {
  const file = scratch()(
    's.yaml',
    stringify({ ...parse(textOf(BATTLE)), map: undefined, options: { roundLimit: 3 } }),
  );
  expect(await battlechart('check', file)).toMatchObject({
    code: 2,
    err: expect.stringContaining('map: this key is missing'),
  });
});

test.each([
  [`play ${AMBUSH}`, `${AMBUSH}: this is a variant`],
  [`play ${BATTLE} --with ${BATTLE}`, `${BATTLE}:5:1: map: "map" belongs in a scenario`],
  [`play ${BATTLE} --with nowhere.yaml`, 'nowhere.yaml: cannot be read'],
  [`play ${BATTLE} --set miller.health`, '--set miller.health: expected NAME=VALUE'],
  [`check ${BATTLE} --set miler.health=9`, `${BATTLE}: --set miler.health=9: there is no unit "miler"`],
])('%s is refused', async (line, said) => {
  expect(await battlechart(...line.split(' '))).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(said),
  });
});

test('a record is never saved over the variant', async () => {
  const variant = scratch()('v.yaml', textOf(WIND));
  expect((await battlechart('play', BATTLE, '--with', variant, '--save', variant)).code).toBe(2);
  expect(textOf(variant)).toBe(textOf(WIND));
});
