import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { searchExhaustively } from '../../analysis/exhaustive/search.js';
import { verify } from '../../analysis/verify.js';
import { battlechart, scratch } from '../support/command.js';
import { codeBlocks } from '../support/manual.js';
import { load, sampleText } from '../support/table.js';
import { caseNames, duel, holdToOracle } from './cases.js';

const search = (draft, options = {}) => {
  const { ruleSet, scenario } = load(draft);
  return searchExhaustively(ruleSet, scenario, options);
};

const named = ({ properties }, name) => properties.find((one) => one.name === name);

test.each(caseNames)('the search agrees with a brute force on the claims of %s', (name) => {
  holdToOracle(searchExhaustively, name);
});

test('a claim that fails in one game of 46,656 is missed by sampling, and found by the search', async () => {
  // Only six 2s on six dice take 12 HP, and the foe attacks once whatever the party does.
  const draft = duel({
    options: { roundLimit: 1 },
    adventurers: [{ id: 'hero', at: 'B1', health: 12, stamina: 0, magicka: 0, cooldown: 1, dice: [] }],
    enemies: [{ id: 'foe', level: 1, at: 'A1', health: 9, dice: 6 }],
    claims: [{ name: 'nobody falls', always: 'count(adventurers) = 1' }],
  });
  const file = scratch();
  const line = ['verify', file('rare.yaml', stringify(draft)), '--json', '--records', file('records')];
  const sampled = await battlechart(...line);
  expect(sampled.code).toBe(0);
  expect(named(JSON.parse(sampled.out), 'nobody falls')).toMatchObject({ ok: true, status: 'held' });

  const searched = await battlechart(...line, '--exhaustive');
  const report = JSON.parse(searched.out);
  const claim = named(report, 'nobody falls');
  expect([searched.code, report.ok, report.complete]).toEqual([1, false, true]);
  expect(claim).toMatchObject({ kind: 'always', ok: false, status: 'failed', shortest: true });
  expect(report.outcomes.find(({ outcome }) => outcome === 'defeat').random).toBeCloseTo(1 / 46_656, 12);
  const { steps } = JSON.parse(readFileSync(claim.file, 'utf8'));
  expect(steps.map(({ event }) => event.face ?? event.type)).toEqual(['start', 2, 2, 2, 2, 2, 2]);
  expect(await battlechart('replay', claim.file)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/hero takes 12 damage/),
  });
});

test('a claim that only a wait for a die meets is met by sampling too', () => {
  const { ruleSet, scenario } = load(
    duel({ claims: [{ name: 'it swings', possible: 'unit("foe").engages = 1' }] }),
  );
  for (const report of [verify(ruleSet, { scenario, runs: 10 }), searchExhaustively(ruleSet, scenario)])
    expect(named(report, 'it swings').status).toBe('met');
});

const CLAIMS = [
  { name: 'two rounds at most', always: 'round <= 2' },
  { name: 'the foe can be hurt', possible: 'unit("foe").hp = 1' },
];

test('the command proves a claim, and writes the game that meets another', async () => {
  const file = scratch();
  const scenario = file('duel.yaml', stringify(duel({ claims: CLAIMS })));
  const { code, out } = await battlechart('verify', scenario, '--exhaustive', '--records', file('games'));
  expect(code).toBe(0);
  expect(out).toMatch(/^ +proved +two rounds at most\n +met +the foe can be hurt$/m);
  expect(out).toMatch(/A shortest game \(4 decisions, counting dice\):[\s\S]*foe takes 1 damage/);
  // The same game is not written twice.
  expect((await battlechart('verify', scenario, '--exhaustive', '--records', file('games'))).out).toBe(out);
  expect(readdirSync(file('games'))).toEqual(['witness-battle-the-foe-can-be-hurt.json']);
});

test('a variant and a setting are searched, and a claim that they rule out fails', async () => {
  const file = scratch();
  const variant = file('claims.yaml', stringify({ rules: 'battle', claims: CLAIMS }));
  const line = ['verify', file('duel.yaml', stringify(duel())), '--exhaustive', '--with', variant];
  const { code, out, err } = await battlechart(...line, '--set', 'foe.health=9', '--records', file('games'));
  expect([code, err]).toEqual([1, 'Failed: the foe can be hurt\n']);
  expect(out).toMatch(/RULED OUT +the foe can be hurt/);
});

test('a search that is cut short proves and rules out nothing, but finds what is broken early', async () => {
  const claims = [
    { name: 'true', always: 'round >= 1' },
    { name: 'false', possible: 'round = 0' },
    { name: 'early', always: 'count(adventurers where it.moves > 0) = 0' },
  ];
  const file = scratch();
  const scenario = file('large.yaml', sampleText('first-battle.yaml') + stringify({ claims }));
  const line = ['verify', scenario, '--exhaustive', '--max-states', '600', '--records', file('games')];
  const { code, out } = await battlechart(...line);
  expect(code).toBe(1);
  expect(out).toMatch(
    /cut short +true: not broken so far\n +cut short +false: not met so far\n +FAILED +early/,
  );
  expect(out).toMatch(/A shortest game/);
  expect(out).not.toMatch(/proved|ruled out|can never/i);
});

test('the invariants of a rules module are judged, and its other properties are named as only sampled', async () => {
  const file = scratch();
  const module = (holds) =>
    `import { battle } from ${JSON.stringify(new URL('../../index.ts', import.meta.url).pathname)};
     export default { ...battle, properties: [{ name: 'unhurt', holds: ${holds} }, { name: 'told', check() {} }] };`;
  const line = ['verify', file('duel.yaml', stringify(duel())), '--exhaustive', '--records', file('games')];
  const rules = file('rules.mjs', module('({ units }) => units.every(({ hp }) => hp === 2)'));
  const { code, out } = await battlechart(...line, '--json', '--rules', rules);
  const report = JSON.parse(out);
  expect(code).toBe(1);
  expect(named(report, 'unhurt')).toMatchObject({ kind: 'invariant', status: 'failed', shortest: true });
  expect(report.onlySampled).toEqual(expect.arrayContaining(['told', 'one-turn-each']));
  expect(report.onlySampled).not.toContain('unhurt');
  expect(await battlechart(...line, '--rules', file('late.mjs', module('async () => false')))).toMatchObject({
    code: 2,
    err: expect.stringMatching(/"unhurt" returned a promise/),
  });
});

test('an invariant that throws is broken, and one that changes its state spoils no other', () => {
  const properties = [
    { name: 'throws', holds: ({ round }) => round < 2 || JSON.parse('{') },
    { name: 'empties', holds: ({ units }) => units.splice(0).length === 2 },
  ];
  const result = search(duel(), { properties });
  expect(named(result, 'throws').counterexample.complaint).toMatch(/threw an error/);
  expect(named(result, 'empties').status).toBe('proved');
  expect(result.outcomes).toEqual(search(duel()).outcomes);
});

test('a complete search lists the rules that can never apply, with the part that never held', async () => {
  const draft = duel({
    houseRules: [
      {
        name: 'late',
        when: 'start-of-round',
        if: 'any(enemies) and round = 3',
        effect: 'damage',
        to: 'enemies',
      },
      {
        name: 'rare',
        when: 'start-of-round',
        if: 'unit("foe").hp = 1 and unit("hero").hp = 1',
        effect: 'heal',
        to: 'enemies',
      },
    ],
    endings: [{ name: 'rout', if: 'count(enemies) > 1', outcome: 'defeat' }],
  });
  expect(search(draft).deadRules).toMatchObject([
    { kind: 'house-rule', name: 'late', neverHeld: ['round = 3'] },
    { kind: 'ending', name: 'rout', neverHeld: ['count(enemies) > 1'] },
  ]);
  expect(search(draft, { maxStates: 10 }).deadRules).toEqual([]);
  const { code, out } = await battlechart('verify', scratch()('dead.yaml', stringify(draft)), '--exhaustive');
  expect(code).toBe(0);
  expect(out).toMatch(/2 rules of the file can never apply:\n +house rule "late": `round = 3` never held/);
});

test('the manual shows what the command prints', async () => {
  const [proved, broken] = codeBlocks().filter(
    ({ place, language }) => place.startsWith('docs/proofs.md') && language === 'text',
  );
  const line = [
    'verify',
    'scenarios/tiny-duel.yaml',
    '--with',
    'scenarios/variants/fair-fight.yaml',
    '--exhaustive',
    '--records',
    scratch()('games'),
  ];
  expect((await battlechart(...line)).out).toContain(proved.code);
  expect((await battlechart(...line, '--set', 'fencer.health=2')).out).toContain(broken.code);
});
