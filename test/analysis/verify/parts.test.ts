import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { addVerifyParts, reportOnPart, verify, verifyPart } from '../../../analysis/verify.js';
import { main } from '../../../cli/main.js';
import { loadRuleSets } from '../../../cli/rule-sets.js';
import { sample } from '../../../cli/verify/sampling.js';
import { battle } from '../../../rulesets/battle/index.js';
import { onslaught } from '../../../rulesets/onslaught/index.js';
import { battlechart, scratch } from '../../support/command.js';
import { load, sampleText } from '../../support/table.js';

const FILE = 'scenarios/tiny-duel.yaml';
const DUEL = sampleText('tiny-duel.yaml').replace(/^(claims|rulings):\n(?: .*\n)*/gm, '');
const { scenario } = load(`${DUEL}
claims: [{ name: stands, always: any(adventurers) }, { name: wins, possible: not any(enemies) }]
houseRules:
  - { name: apart, when: end-of-turn, if: round = 3 and round = 1, effect: heal }
  - { name: rare, for: adventurers, when: defeating, effect: heal }`);

function inParts(ruleSet, options, ...sizes) {
  let skip = options.skip ?? 0;
  const parts = sizes.map((runs) => {
    skip += runs;
    return JSON.parse(JSON.stringify(verifyPart(ruleSet, { ...options, skip: skip - runs, runs })));
  });
  return JSON.stringify(reportOnPart(ruleSet, parts.reduce(addVerifyParts), options));
}

test('parts that have been through JSON add up to the report of one run, past the thorough first games too', () => {
  const options = { scenario, skip: 27 };
  const whole = verify(battle, { ...options, runs: 12 });
  expect(whole.properties.slice(0, 2).map(({ status }) => status)).toEqual(['failed', 'met']);
  expect(whole.deadRules).toMatchObject([{ name: 'apart', neverHeld: [] }]);
  expect(inParts(battle, options, 1, 4, 7)).toBe(JSON.stringify(whole));
});

test('so do parts of generated games', () => {
  const options = { skip: 33, only: ['never-crashes'] };
  expect(inParts(onslaught, options, 1, 2)).toBe(JSON.stringify(verify(onslaught, { ...options, runs: 3 })));
});

test('a run ends at the same game when all is settled, however far its parts went', () => {
  const options = { scenario, only: ['stands', 'wins'] };
  const whole = verify(battle, { ...options, runs: 40 });
  expect(whole.games).toBeLessThan(20);
  expect(inParts(battle, options, 1, 19, 20)).toBe(JSON.stringify(whole));
});

test('parts of different runs, or with a gap, are refused', () => {
  const part = (options) => verifyPart(battle, { scenario, only: ['stands'], runs: 1, ...options });
  expect(() => addVerifyParts(part(), part())).toThrow('must have skip 1, but this one has 0');
  expect(() => addVerifyParts(part(), part({ skip: 1, seed: 2 }))).toThrow(
    'the same rule set, scenario, seed',
  );
  expect(() => reportOnPart(battle, part(), { scenario })).toThrow('the same rule set, scenario, seed');
});

test('the reach counts games with fatigue, a chain of three, and each ending', () => {
  const reachOf = (rules, ruleSet = battle) =>
    verify(ruleSet, { scenario: load(rules).scenario, runs: 3, only: ['never-crashes'] }).reach;
  const chain = (
    last,
  ) => `${DUEL.replace('roundLimit: 3', 'fatigueAfter: 1').replace(/health: \d/g, 'health: 30')}
endings: [{ name: soon, if: round = 2, outcome: victory }, { name: sooner, if: round = 1, outcome: defeat }]
houseRules:
  - { name: first, when: start-of-round, effect: true-damage, to: enemies }
  - { name: second, for: enemies, when: damaged, if: hit.kind = "effect", effect: true-damage, to: opponents }
  - { name: third, for: adventurers, when: ${last}, effect: heal }`;
  expect(reachOf(chain('damaged'))).toMatchObject({
    fatigue: 0,
    chainOfThree: 3,
    endings: { 'own-ending': 3 },
  });
  expect(reachOf(chain('end-of-turn')).chainOfThree).toBe(0);
  expect(reachOf(`${DUEL}counter: 6`).fatigue).toBe(3);
  expect(reachOf(sampleText('tiny-wave.yaml'), onslaught)).not.toHaveProperty('fatigue');
});

const silent = { write() {} };

test('threads give the report of the library, byte for byte', async () => {
  const ruleSets = await loadRuleSets(undefined);
  const run = { scenario, seed: 4, skip: 28, runs: 10 };
  const { reports } = await sample(silent, { ...run, ruleSets, chosen: [battle], workers: 2 }, 0);
  expect(reports[0].ok).toBe(false);
  expect(JSON.stringify(reports)).toBe(JSON.stringify([verify(battle, run)]));
});

test('a mistake in a module that only a thread meets is bad input, not a crash', async () => {
  const module = scratch()(
    'late.mjs',
    `import { battle } from '${pathToFileURL('rulesets/battle/index.ts')}';
    export const late = { ...battle, properties: [{ name: 'late', holds: async () => true }] };`,
  );
  const { code, err } = await battlechart(
    'verify',
    FILE,
    '--rules',
    module,
    '--runs',
    '501',
    '--workers',
    '1',
  );
  expect([code, err]).toEqual([
    2,
    `${module}: the property "late" returned a promise; it must not be async\n`,
  ]);
});

test('Ctrl-C prints the report on the games played so far', async () => {
  const written = { out: '', err: '' };
  const before = process.listeners('SIGINT');
  const pressCtrlC = () => process.listeners('SIGINT').find((one) => !before.includes(one))?.('SIGINT');
  const args = ['verify', scratch()('duel.yaml', DUEL), '--skip', '33', '--json'];
  const code = await main([...args, '--runs', '100000000', '--workers', '1'], {
    out: { write: (text) => (written.out += text) },
    err: {
      isTTY: true,
      write(text) {
        written.err += text;
        if (/\] [1-9]/.test(text)) pressCtrlC();
      },
    },
  });
  const { stopped, ruleSets } = JSON.parse(written.out);
  const [{ games, decisions }] = ruleSets;
  expect([code, stopped]).toEqual([130, true]);
  expect(written.err).toContain(`Stopped after ${games} of 100,000,000 games.`);
  expect(decisions).toBe(
    verify(battle, { scenario: load(DUEL).scenario, skip: 33, runs: games, only: [] }).decisions,
  );
  expect(process.listeners('SIGINT')).toEqual(before);
});
