import { battle, replay } from 'battlechart';
import { boards, formatReport, games, scenarios, verify } from 'battlechart/analysis';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skirmish } from '../../../examples/skirmish/rules.js';
import { createBoard, stepsBetween } from '../../../pathing/index.js';
import { choices } from '../../../play/choices.js';
import { onslaught } from '../../../rulesets/onslaught/index.js';
import { load, sampleText } from '../../support/table.js';

const named = (report, name) => report.properties.find((property) => property.name === name);

test('an invariant of one’s own is shrunk and reported like ours', () => {
  const holds = ({ units }) => units.every(({ kind, hp }) => kind !== 'enemy' || hp > 0);
  const report = verify(battle, {
    properties: [{ name: 'no-enemy-falls', holds }],
    only: ['no-enemy-falls'],
  });
  const { record, story } = report.properties[0].counterexample;
  expect(report.ok).toBe(false);
  expect([record.scenario.adventurers.length, record.scenario.enemies.length]).toEqual([1, 1]);
  expect(story.join('\n')).toContain('wolf is defeated');
  expect(formatReport(report)).toMatch(
    /FAILED no-enemy-falls\n {2}But: it does not hold after \d decisions?\n {2}Scenario:/,
  );
});

test('a property whose check throws has failed, and one that never arises has not passed', () => {
  const properties = [
    { name: 'throws', check: (game) => expect(game.final.round).toBe(0) },
    { name: 'idle', check() {} },
  ];
  const report = verify(battle, { properties, only: ['throws', 'idle'], runs: 3 });
  expect(named(report, 'throws').counterexample.complaint).toContain('expected 1 to be +0');
  expect(named(report, 'idle')).toMatchObject({ status: 'never-exercised', arose: 0 });
  expect(formatReport(report)).toContain(
    '0 held, 1 failed, 1 never exercised. This is a sample of 3 games, not a proof.',
  );
});

test('a seed gives the same report, and a run can be split', () => {
  const run = (options) => verify(onslaught, { seed: 9, ...options });
  const whole = run({ runs: 5 });
  expect(run({ runs: 5 })).toEqual(whole);
  expect(run({ runs: 2 }).decisions + run({ runs: 3, skip: 2 }).decisions).toBe(whole.decisions);
  expect(run({ runs: 5, seed: 10 }).decisions).not.toBe(whole.decisions);
});

test('an extended rule set keeps our properties and generator, and may add its own', () => {
  const extended = { ...battle.extend({}), properties: [{ name: 'mine', holds: () => true }] };
  const report = verify(extended, { runs: 3 });
  expect([named(report, 'one-turn-each').status, named(report, 'mine').status]).toEqual(['held', 'held']);
});

test('a third game with no properties or generator gets the general ones, on a scenario', () => {
  const bare = { ...skirmish, properties: undefined, scenarios: undefined };
  const { scenario } = load(sampleText('../examples/skirmish/relic.yaml'), [bare]);
  const report = verify(bare, { scenario, runs: 3 });
  expect(report.ok, formatReport(report)).toBe(true);
  for (const name of ['restoring-changes-nothing', 'moves-follow-the-rules', 'moves-turn-with-the-board']) {
    expect(named(report, name).status).toBe('held');
  }
  expect(() => verify(bare)).toThrow('skirmish has no "scenarios" generator');
});

test('mistakes in the call are named', () => {
  const { scenario } = load(sampleText('first-battle.yaml'));
  for (const late of [{ holds: async () => false }, { check: async () => expect(1).toBe(2) }]) {
    expect(() => verify(battle, { properties: [{ name: 'late', ...late }] })).toThrow(
      '"late" returned a promise',
    );
  }
  expect(() => verify(battle, { runs: 0 })).toThrow('runs must be a whole number from 1');
  expect(() => verify(battle, { only: ['nonesuch'] })).toThrow('battle has no property "nonesuch"');
  expect(() => verify(onslaught, { scenario })).toThrow('must be a scenario of onslaught');
  expect(() => verify(battle, { properties: [{ name: 'vague' }] })).toThrow(
    '"vague" needs a check or a holds function',
  );
  expect(() => verify({ ...battle, scenarios: ({ fc }) => fc.constant({ rules: 'battle' }) })).toThrow(
    /made an invalid scenario \(map: this key is missing/,
  );
});

test('boards are connected, list each hex once, and shrink to the fewest hexes', () => {
  const maps = boards({ words: ['a', 'b'], hexes: 3 });
  const isSound = ({ map, places }) => {
    const board = createBoard(map);
    expect(places.toSorted()).toEqual(board.hexes.toSorted());
    return places.length >= 3 && places.every((hex) => stepsBetween(board, 'A1', hex) < Infinity);
  };
  fc.assert(fc.property(maps, isSound), { seed: 1, numRuns: 200 });
  expect(
    fc.check(
      fc.property(maps, () => false),
      { seed: 1 },
    ).counterexample[0].map,
  ).toBe('a a a\n');
});

test('scenarios and games shrink under fast-check’s own runner', () => {
  const [scenario] = fc.check(
    fc.property(scenarios(battle), ({ enemies }) => enemies.length < 2),
    { seed: 1 },
  ).counterexample;
  expect([scenario.adventurers.length, scenario.companions.length, scenario.enemies.length]).toEqual([
    1, 0, 2,
  ]);
  const staysPut = ({ steps }) => steps.every(({ event }) => event.type !== 'move');
  const [record] = fc.check(fc.property(games(battle), staysPut), { seed: 1 }).counterexample;
  expect(record.steps.length).toBeLessThanOrEqual(6);
});

test('games replay, and hold manual dice, corrections and routes that were not listed', () => {
  const found = new Set();
  for (const record of fc.sample(games(battle, { corrections: true }), {
    seed: 1,
    numRuns: 40,
    unbiased: true,
  })) {
    const { session, divergence } = replay(battle, record);
    expect(divergence).toBeUndefined();
    for (const [step, { event }] of record.steps.entries()) {
      session.seek(step);
      const isListed = choices(session.getSnapshot()).events.some(
        (one) => JSON.stringify(one) === JSON.stringify(event),
      );
      found.add(isListed ? event.type : `unlisted ${event.type}`);
    }
  }
  expect([...found]).toEqual(expect.arrayContaining(['roll', 'unlisted move', 'unlisted correct']));
});

test('a third game’s own properties are judged on its own generated scenarios', () => {
  const report = verify(skirmish, { runs: 20 });
  expect(report.ok, formatReport(report)).toBe(true);
  expect(skirmish.properties.map(({ name }) => named(report, name).status)).toContain('held');
});
