import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatReport } from '../../../analysis/report.js';
import { Sampler } from '../../../analysis/running/sampler.js';
import { verify, verifyRecord } from '../../../analysis/verify.js';
import { replay } from '../../../play/replay.js';
import { battlechart, scratch } from '../../support/command.js';
import { load, sampleText } from '../../support/table.js';

const DUEL = sampleText('tiny-duel.yaml').replace(/^(claims|rulings):\n(?: .*\n)*/gm, '');
const withClaims = (...claims) => `${DUEL}claims:\n${claims.map((claim) => `  - { ${claim} }\n`).join('')}`;

function judged(claim, { runs = 30, source = withClaims(`name: it, ${claim}`) } = {}) {
  const { ruleSet, scenario } = load(source);
  const report = verify(ruleSet, { scenario, runs, only: ['it'] });
  return { ruleSet, report, claim: report.properties[0] };
}

const lastState = (ruleSet, record) => replay(ruleSet, record).session.getSnapshot().context;

test('a broken `always` fails with its values, and a shrunk game that ends where it is false', () => {
  const { ruleSet, report, claim } = judged('always: unit("fencer").hp = 3');
  const { complaint, record } = claim.counterexample;
  expect([report.ok, claim.ok, claim.status, claim.kind]).toEqual([false, false, 'failed', 'always']);
  const { hp } = lastState(ruleSet, record).units[0];
  expect(hp).toBeLessThan(3);
  expect(complaint).toMatch(new RegExp(`is ${hp}, so this does not hold`));
  expect(record.steps.filter(({ event }) => event.type !== 'roll').length).toBeLessThanOrEqual(2);
  expect(verifyRecord(ruleSet, record, { only: ['it'] }).ok).toBe(false);
});

test('a `possible` that is met has a game that shows it, and one that is not is no failure', () => {
  const { ruleSet, claim } = judged('possible: not any(enemies)');
  expect(claim).toMatchObject({ ok: true, status: 'met' });
  expect(lastState(ruleSet, claim.witness.record).units[1].hp).toBe(0);
  const unmet = judged('possible: round = 4');
  expect([unmet.report.ok, unmet.claim.status, unmet.claim.witness]).toEqual([true, 'not-seen', undefined]);
  expect(formatReport(unmet.report)).toMatch(/not seen in \d+ games +it/);
});

test('a claim is not judged during set-up, but is judged once the game has ended', () => {
  expect(judged('always: roundsPlayed >= 1').claim.status).toBe('held');
  expect(judged('always: any(adventurers)').claim.status).toBe('failed');
});

test('a claim is judged while a die is waited for', () => {
  expect(judged('possible: active.kind = "enemy" and any(adventurers)', { runs: 4 }).claim.status).toBe(
    'met',
  );
});

test('a game with corrections neither breaks nor meets a claim, nor keeps a rule alive', () => {
  // Only a correction can put the counter out of step with the rounds.
  const source = `${withClaims('name: in step, always: round = roundsPlayed', 'name: out of step, possible: round != roundsPlayed')}
houseRules: [{ name: skew, when: end-of-round, if: round != roundsPlayed, effect: bonus-hp, to: adventurers }]`;
  const { ruleSet, scenario } = load(source);
  const only = ['in step', 'out of step'];
  const sampler = new Sampler(ruleSet, { scenario, only });
  const isSkewed = ({ counter, round }) => round > 0 && counter !== round;
  let game = 0;
  while (
    !sampler
      .playCase(sampler.generate(game).value)
      .moments('ability-used')
      .some(({ before }) => isSkewed(before))
  )
    game++;
  const report = verify(ruleSet, { scenario, only, skip: game, runs: 6 });
  expect(report.properties.map(({ status }) => status)).toEqual(['held', 'not-seen']);
  expect(report.deadRules).toMatchObject([{ name: 'skew', reason: 'condition' }]);
  expect(report.uncorrectedGames).toBeLessThan(6);
  const alone = verify(ruleSet, { scenario, only, skip: game, runs: 1 });
  expect([alone.properties[0].status, alone.deadRules]).toEqual(['never-exercised', []]);
});

test('the command lists every claim under its name, saves its game, and says nothing is proved', async () => {
  const file = scratch();
  const source = `${withClaims(
    'name: never-crashes, always: any(adventurers)',
    'name: "../a <b>win</b>", possible: not any(enemies)',
    'name: short, always: round <= 3',
    'name: long, possible: round = 4',
  )}houseRules: [{ name: late, when: start-of-round, if: round >= 9 and any(enemies), effect: damage, to: enemies }]`;
  const args = ['verify', file('duel.yaml', source), '--runs', '10', '--records', file('games')];
  const { code, out, err } = await battlechart(...args, '--json');
  const { properties, deadRules, ruleSets } = JSON.parse(out);
  expect([code, err]).toEqual([1, 'Failed: never-crashes\n']);
  expect(properties.slice(0, 4).map(({ ok, status, file }) => [ok, status, file])).toEqual([
    [false, 'failed', file('games/failed-battle-never-crashes.json')],
    [true, 'met', file('games/witness-battle-a-b-win-b-.json')],
    [true, 'held', undefined],
    [true, 'not-seen', undefined],
  ]);
  expect(properties.filter(({ name }) => name === 'never-crashes').map(({ ok }) => ok)).toEqual([
    false,
    true,
  ]);
  expect(JSON.parse(readFileSync(properties[1].file, 'utf8'))).toEqual(properties[1].witness.record);
  expect(deadRules).toMatchObject([{ kind: 'house-rule', name: 'late', neverHeld: ['round >= 9'] }]);
  expect(Object.values(ruleSets[0].reach.endings).reduce((a, b) => a + b)).toBe(10);
  const text = (await battlechart(...args)).out;
  expect(text).toMatch(/\nClaims\n {2}FAILED in \d+ of \d+ games +never-crashes\n {2}met in /);
  expect(text).not.toMatch(/proved/i);
});

test('a variant brings claims and rules, a setting changes the game, and dead rules do not fail', async () => {
  const file = scratch();
  const variant = file(
    'variant.yaml',
    `rules: battle
claims: [{ name: sturdy, always: unit("fencer").hp > 2 }]
houseRules: [{ name: idle, forbid: healing }]`,
  );
  const flags = ['--with', variant, '--set', 'fencer.health=9', '--runs', '2', '--records', file('')];
  const { code, out } = await battlechart('verify', file('duel.yaml', DUEL), ...flags);
  expect(code).toBe(0);
  expect(out).toMatch(
    /held in 2 games +sturdy\n\nRules that never applied in 2 games\n {2}house rule "idle"/,
  );
  expect(await battlechart('verify', '--with', variant)).toMatchObject({ code: 2, out: '' });
});
