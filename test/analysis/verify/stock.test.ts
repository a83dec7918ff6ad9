import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatReport, verify } from '../../../analysis/index.js';
import { checksOf } from '../../../analysis/stock.js';
import { allRules } from '../../../play/catalogue.js';
import { describe as say } from '../../../play/describe.js';
import { battle } from '../../../rulesets/battle/index.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';
import { soakFiles } from '../../../scripts/soak/files.js';
import { planted } from './plant.js';

const SEED = 1;
const JUDGED_GAMES = 250;

/** What further games, played but not judged, still do not reach. It stops as soon as nothing is left. */
function unreached(ruleSet, first, mostGames) {
  const missedBy = ({ coverage }) => Object.values(coverage).flatMap(({ missed }) => missed);
  let left = missedBy(first);
  for (let skip = first.games; left.length > 0 && skip < mostGames; skip += 100) {
    const missed = missedBy(verify(ruleSet, { seed: SEED, skip, runs: 100, only: [] }));
    left = left.filter((name) => missed.includes(name));
  }
  return left;
}

const seen = new Set();

/** Russian falls back on English silently, which is right for another's rules but not for ours. */
const isTranslated = {
  name: 'is-translated',
  check(game, expect) {
    for (const item of [
      ...game.moments().map(({ entry }) => entry),
      ...game.decisions.map(({ question }) => question),
    ]) {
      // The designer's own words are not translated.
      if (item.type === 'announced') continue;
      const shape = [item.rule, item.type, item.reason, item.kind, item.outcome].join();
      if (!seen.has(shape)) expect(say(item, 'ru') !== say(item, 'en'), `"${say(item)}" has no Russian`);
      seen.add(shape);
    }
  },
};

describe.each(STOCK_RULE_SETS.map((ruleSet) => [ruleSet.id, ruleSet]))('%s', (_, ruleSet) => {
  let judged = null;
  const report = () => {
    judged ??= verify(ruleSet, { seed: SEED, runs: JUDGED_GAMES, properties: [isTranslated] });
    return judged;
  };

  test('generated games exercise every property, break none, and end in every way', () => {
    const { properties, outcomes } = report();
    expect(
      properties.filter(({ status }) => status !== 'held').map(({ name }) => name),
      formatReport(report()),
    ).toEqual([]);
    // A wave is a victory only by an ending of its scenario's own.
    expect(new Set(Object.keys(outcomes).filter((outcome) => outcomes[outcome] > 0))).toEqual(
      new Set([...ruleSet.outcomes, 'victory']),
    );
  });

  test('generated games average over 40 decisions, and some come to a chain of three effects', () => {
    expect(report().reach.meanDecisions).toBeGreaterThan(40);
    expect(report().reach.chainOfThree).toBeGreaterThan(0);
  });

  test('generated games reach every state, transition and guard outcome of the chart', () => {
    expect(unreached(ruleSet, report(), 10_000)).toEqual([]);
  });

  test('it has over 30 properties, with names of their own and rules of the catalogue', () => {
    const checks = checksOf(ruleSet);
    expect(new Set(checks.map(({ name }) => name)).size).toBe(checks.length);
    expect(checks.length).toBeGreaterThan(30);
    expect(checks.filter(({ rules, claim }) => !rules?.length || !claim)).toEqual([]);
    expect(checks.flatMap(({ rules }) => rules).filter((id) => !allRules(ruleSet)[id])).toEqual([]);
  });
});

test('every core rule has a property', () => {
  const covered = STOCK_RULE_SETS.flatMap(checksOf).flatMap(({ rules }) => rules);
  const core = STOCK_RULE_SETS.flatMap((ruleSet) => Object.entries(allRules(ruleSet))).filter(
    ([, { core }]) => core,
  );
  expect(core.length).toBeGreaterThan(40);
  expect(core.map(([id]) => id).filter((id) => !covered.includes(id))).toEqual([]);
});

test('a state and a transition that no game reaches are noticed', () => {
  const grown = planted(battle, {
    chart(state) {
      state('round.endOfRound').states.truce = { description: 'Nobody gets here.', rules: [] };
      state('round.endOfRound.endCheck').always.unshift({ guard: 'isFirstRound', target: 'truce' });
    },
  });
  expect(unreached(grown, verify(grown, { runs: 20, only: [] }), 0)).toEqual(
    expect.arrayContaining(['round.endOfRound.truce', 'round.endOfRound.endCheck: [isFirstRound] → truce']),
  );
});

test('generated battles climb to the fatigue face by themselves, and stay on it', () => {
  const climbs = {
    name: 'climbs',
    check(game, expect) {
      const counters = game.moments('round-started').map(({ entry }) => entry.counter);
      const struck = game.moments('damaged').some(({ entry }) => entry.rule === 'battle.fatigue.damage');
      if (counters.join().startsWith('1,2,3,4,5,6,6') && struck) expect(true, '');
    },
  };
  expect(
    verify(battle, { runs: 100, properties: [climbs], only: ['climbs'] }).properties[0].games,
  ).toBeGreaterThan(0);
});

test('the properties import no guard and no action, but for the words of formulas', () => {
  const root = new URL('../../../analysis/', import.meta.url);
  const files = readdirSync(root, { recursive: true }).filter((file) =>
    /^(?!exhaustive|simulation|dead-rules).*\.ts$/.test(file),
  );
  expect(files.length).toBeGreaterThan(30);
  expect(
    files.filter((file) =>
      /\/(guards|actions)\/(?!\w+\/in-force|abilities\/parts)/.test(
        readFileSync(new URL(file, root), 'utf8'),
      ),
    ),
  ).toEqual([]);
});

test('mangled scenarios, records, variants and settings are refused with a place, or else play by the rules', () => {
  const { fates, faults } = soakFiles({ runs: 300, seed: SEED });
  expect(faults).toEqual([]);
  expect(Object.keys(fates).sort()).toEqual([
    'record diverged',
    'record refused',
    'record replayed',
    'scenario played',
    'scenario refused',
    'settings played',
    'settings refused',
    'variant played',
    'variant refused',
  ]);
});

test('the run of mangled files notices a reader that throws', () => {
  const check = (scenario) => (battle.check(scenario).length > 0 ? scenario.nothing.at : []);
  const { faults } = soakFiles({ runs: 120, seed: SEED, ruleSets: [{ ...battle, check }] });
  expect(faults.map(({ cause }) => cause)).toEqual([expect.stringMatching(/^TypeError/)]);
});
