// The entry `battlechart/analysis`.
import assert from 'node:assert/strict';
import { type Battle, type BattleScenario, battle, onslaught, replay } from 'battlechart';
import {
  addPairs,
  addTotals,
  type BoardOptions,
  boards,
  compare,
  type Difference,
  formatReport,
  type GamesOptions,
  type GeneratedBoard,
  games,
  type Invariant,
  type Moment,
  type PairedTotals,
  type Played,
  type Property,
  type Report,
  type SearchResult,
  type Summary,
  scenarios,
  searchExhaustively,
  simulate,
  simulatePair,
  summarise,
  type Totals,
  type Verifiable,
  type VerifyOptions,
  verify,
  verifyRecord,
} from 'battlechart/analysis';
import { createBoard } from 'battlechart/pathing';
import fc from 'fast-check';
import { DUEL, scenarioOf } from './samples.js';
import { skirmish } from './skirmish/rules.js';

const duel = scenarioOf(DUEL);

const theFallenLeave: Property<Battle> = {
  name: 'the-fallen-leave',
  rules: ['battle.damage.defeat'],
  check(game: Played<Battle>, expect) {
    const moments: readonly Moment<Battle>[] = game.moments('defeated');
    for (const moment of moments) {
      const [before, after] = [moment.before, moment.after].map(({ units }) =>
        units.find(({ id }) => id === moment.entry.unit),
      );
      expect(Boolean(before) && after?.at === null, `${moment.entry.unit} is still on the map`, moment);
    }
    expect(game.states.length > 0 && game.final.scenario.map === game.scenario.map, 'it has no states');
    expect(
      game.decisions.every(
        ({ question, event, snapshot }) => question.kind && event.type && snapshot.context,
      ),
      'a decision is incomplete',
    );
  },
};
const nobodyIsHurt: Invariant<Battle> = {
  name: 'nobody-is-hurt',
  holds: (state) => state.units.every(({ hp, health }) => hp === health),
};

const progress: number[] = [];
const options: VerifyOptions<Battle> = {
  scenario: duel,
  runs: 20,
  seed: 2,
  skip: 1,
  properties: [theFallenLeave, nobodyIsHurt],
  only: ['the-fallen-leave', 'nobody-is-hurt'],
  onProgress: (played) => progress.push(played),
};
const verifiable: Verifiable<BattleScenario, Battle> = battle;
const report: Report = verify(verifiable, options);
const [held, failed] = [theFallenLeave, nobodyIsHurt].map(({ name }) =>
  report.properties.find((property) => property.name === name),
);
assert(!report.ok && progress.length > 0);
assert(held?.status === 'held' && held.arose > 0);
assert(failed?.status === 'failed' && failed.counterexample?.story.length);
assert.match(formatReport(report), /FAILED nobody-is-hurt/);
assert(verifyRecord(battle, failed.counterexample.record).ok);
assert(verify(skirmish, { runs: 5 }).ok);

const few = { numRuns: 5, seed: 1 };
const boardOptions: BoardOptions = { words: ['yard'], hexes: 6, columns: 4, rows: 4 };
const isWhole = ({ map, places }: GeneratedBoard) => createBoard(map).hexes.length === places.length;
fc.assert(fc.property(boards(boardOptions), isWhole), few);
fc.assert(
  fc.property(scenarios(onslaught), ({ rules }) => rules === 'onslaught'),
  few,
);
const gamesOptions: GamesOptions = { scenario: duel, corrections: true };
fc.assert(
  fc.property(games(battle, gamesOptions), (record) => !replay(battle, record).divergence),
  few,
);

const search: SearchResult = searchExhaustively(battle, duel);
assert(search.complete && search.states > 0 && search.deadEnds === 0);
assert.equal(search.outcomes.find(({ outcome }) => outcome === 'victory')?.random?.toFixed(3), '0.315');
assert.equal(searchExhaustively(battle, duel, { maxStates: 3 }).complete, false);

const range = (seed: number, runs: number): Totals => simulate(battle, duel, { seed, runs, bot: 'random' });
assert.deepEqual(addTotals(range(11, 10), range(1, 10)), range(1, 20));
assert(Object.keys(range(1, 10).hexes).length > 0);
const summary: Summary = summarise(battle, simulate(battle, duel, { runs: 20 }));
assert.equal(summary.runs, 20);
assert(
  summary.outcomes.some(
    ({ outcome, share, low, high }) => outcome === 'victory' && low < share && share <= high,
  ),
);

const shorter = scenarioOf(DUEL.replace('roundLimit: 3', 'roundLimit: 1'));
const pairs = (seed: number): PairedTotals =>
  simulatePair(
    { ruleSet: battle, scenario: duel },
    { ruleSet: battle, scenario: shorter },
    { seed, runs: 20 },
  );
const differences: Difference[] = compare(addPairs(pairs(1), pairs(21)));
const rounds = differences.find(({ measure }) => measure === 'rounds');
assert(rounds && rounds.difference < 0 && !rounds.withinNoise);
