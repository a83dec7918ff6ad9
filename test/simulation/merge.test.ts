import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mergeStudies, simulateLadder, simulateSweep } from '../../analysis/simulation/index.js';
import { planPlain, playPlan } from '../../analysis/simulation/plan.js';
import { reportJson } from '../../cli/simulate/json.js';
import { battlechart, scratch } from '../support/command.js';
import { load, sampleText } from '../support/table.js';

const TEXT = sampleText('tiny-duel.yaml');
const { ruleSet, scenario } = load(TEXT);
const other = load(TEXT.replace('health: 2', 'health: 3')).scenario;

const plain = (options, of = scenario, rules = ruleSet) =>
  playPlan(rules, planPlain(rules, of, options), options);
const sweep = (options, values = [1, 2]) => simulateSweep(ruleSet, scenario, { roundLimit: values }, options);
const printed = (study, stopped = false) =>
  `${JSON.stringify(reportJson({ study, titles: { name: 'Duel', file: 'duel.yaml', changes: [] }, stopped }))}\n`;

async function merge(texts, ...flags) {
  const file = scratch();
  const files = texts.map((text, place) => file(`${'abc'[place]}.json`, text));
  const { err, ...rest } = await battlechart('merge', ...files, ...flags);
  return { ...rest, err: err.replaceAll(file('a').slice(0, -1), '') };
}

test.each([
  ['a plain run', plain],
  ['a comparison', (range) => plain({ ...range, vs: other })],
  ['a ladder', (range) => simulateLadder(ruleSet, scenario, { ...range, vs: other, effort: 1 })],
  ['a sweep', sweep],
])('the parts of %s merge into the whole, in any order and in steps', async (_, play) => {
  const [early, middle, late] = [1, 3, 5].map((from) => printed(play({ from, runs: 2 })));
  const ends = await merge([late, early], '--json');
  expect(ends.err).toBe(
    'warning: there is a gap, since no part has runs 3 to 4; to fill it, play --from 3 --runs 2\n',
  );
  expect(JSON.parse(ends.out)).toMatchObject({ runs: 4, gaps: [{ first: 3, runs: 2 }] });
  expect(await merge([middle, ends.out], '--json')).toEqual({
    code: 0,
    err: '',
    out: printed(play({ runs: 6 })),
  });
});

const first = plain({ runs: 4 });
const next = { from: 5, runs: 1 };

test.each([
  [plain({ from: 3, runs: 4 }), 'it overlaps a.json: both have runs 3 to 4'],
  [first, 'it overlaps a.json: both have runs 1 to 4'],
  [plain(next, other), 'another scenario'],
  [plain({ ...next, bot: 'random' }), 'another bot: random, where a.json has greedy'],
  [plain({ ...next, effort: 7 }), 'another effort: 7, where'],
  [plain(next, scenario, { ...ruleSet, version: 99 }), 'another version of the rule set: 99'],
  [
    { ...plain(next), fingerprint: { ...first.fingerprint, version: '9.0.0' } },
    'another version of Battlechart: 9.0.0',
  ],
  [
    { ...plain(next), fingerprint: { ...first.fingerprint, module: 'f00d' } },
    'another version of the rules module',
  ],
  [plain({ seed: 5, runs: 1 }), 'numbered in another way: seeds, where a.json has runs'],
  [sweep(next), 'another kind of run: a sweep'],
])('a part is refused by its cause: %#', async (part, cause) => {
  const { code, out, err } = await merge([printed(first), printed(part)]);
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toMatch(/^b\.json: /);
  expect(err).toContain(cause);
});

test('the library refuses other values of a sweep, and takes two ways to name the same bots', () => {
  expect(mergeStudies([sweep({ runs: 1 }), sweep(next, [1, 3])])).toEqual({
    ok: false,
    problems: ['part 2: it sweeps other settings or values than part 1'],
  });
  expect(mergeStudies([first, plain({ ...next, bot: { party: 'greedy', '*': 'random' } })]).study).toEqual(
    plain({ runs: 5 }),
  );
});

describe('a file', () => {
  const good = printed(plain(next));
  const { study, check, ...released } = JSON.parse(good);

  test.each([
    [good.slice(0, 500), /^b\.json: this JSON is cut short/],
    [`${good}${good.slice(0, 500)}`, /^b\.json:2: this JSON is cut short/],
    ['', /is empty/],
    [TEXT, /is not JSON/],
    ['[1]', /is not a simulation/],
    ['{"record":"battle"}', /the record of one game/],
    [JSON.stringify(released), /no fingerprint/],
    [good.replace('"runs":1', '"runs":2'), /changed after it was written/],
    [JSON.stringify({ study: { ...study, format: 2 }, check }), /newer version/],
  ])('that is no part is refused by its cause: %#', async (text, cause) => {
    expect(await merge([printed(first), text])).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(cause),
    });
  });

  test('may be laid out anew, or hold a part on each line', async () => {
    const whole = await merge([printed(plain({ runs: 5 }))]);
    const reversed = Object.fromEntries(Object.entries(JSON.parse(good)).reverse());
    expect(whole.out).toContain('5 games by the greedy bot, runs 1 to 5\n');
    expect(
      await merge([printed(first), `\ufeff${JSON.stringify(reversed, null, 2).replaceAll('\n', '\r\n')}`]),
    ).toEqual(whole);
    expect(await merge([`${printed(first)}\n${good}`])).toEqual(whole);
  });

  test('may hold a list of parts, or several that are laid out for reading', async () => {
    const whole = await merge([printed(plain({ runs: 5 }))]);
    const parts = [printed(first), good].map((text) => JSON.parse(text));
    const [one, two] = parts.map((part) => `${JSON.stringify(part, null, 2)}\n`);
    expect(await merge([JSON.stringify(parts, null, 2)])).toEqual(whole);
    expect(await merge([one + two])).toEqual(whole);
    expect((await merge([one + two.slice(0, 99)])).err).toContain(
      `a.json:${one.split('\n').length}: this JSON is cut short`,
    );
  });
});

test('a part that was stopped is told of, and a target and a CSV are for the whole', async () => {
  const csv = scratch()('sweep.csv');
  const parts = [printed(sweep({ runs: 4 })), printed(sweep(next), true)];
  const { out, err } = await merge(parts, '--target', '0.9', '--csv', csv);
  expect(err).toBe('b.json: warning: it was stopped after 1 run\n');
  expect(out).toContain('Nearest to 90% wins is roundLimit=');
  expect(readFileSync(csv, 'utf8')).toMatch(/\n1,5,party,.*\n2,5,party,/);
});
