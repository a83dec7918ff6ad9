import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { simulate, simulateLadder, simulatePair, simulateSweep } from '../../../analysis/index.js';
import { battle, onslaught } from '../../../index.js';
import { Bench } from '../../../inspector/page/balance/bench.js';
import { changeInWords } from '../../../inspector/page/balance/change-list.js';
import { changesBetween } from '../../../inspector/page/balance/changes.js';
import { totalsOf } from '../../../inspector/page/balance/odds-view.js';
import { playAlike } from '../../../inspector/page/balance/play-alike.js';
import { playedIn } from '../../../inspector/page/balance/study-run.js';
import { dialFor, sweepablesOf, valuesOf } from '../../../inspector/page/balance/sweep-settings.js';
import { setValue } from '../../../inspector/page/edit/scenario-text.js';
import { wordsIn } from '../../../inspector/page/words/words.js';
import { openFile } from '../../../inspector/page/work/work.js';
import { sweptOf } from '../../../inspector/page/worker/swept.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import { localRunner, until } from './runners.js';
import { LANE, SCUFFLE, WELL } from './scenarios.js';

const workOf = (text) => openFile({ name: 'mine.yaml', text }, [battle, onslaught]);
const scenarioOf = (text) => workOf(text).timeline.scenario;
const WEAKER = SCUFFLE.replace('hp: 2', 'hp: 1');

function newStore() {
  let stored: unknown;
  return {
    get: () => stored,
    set: (baseline) => {
      stored = baseline;
    },
  };
}

function benchWith(choices = {}, workers = 1, store = newStore()) {
  let made = 0;
  // The first worker of each run is the slowest, so batches come back out of order.
  const bench = new Bench(
    () => {
      const isSlow = made++ % workers === 0 && workers > 1;
      return localRunner({ delay: () => (isSlow ? 30 : 0) });
    },
    workers,
    store,
    [battle, onslaught],
  );
  bench.choose({ runs: { odds: 40, ladder: 3, sweep: 10 }, ...choices });
  return bench;
}

const cellsOf = (bench, view) => bench.runs[view].measure.get().study.cells;

it.each([1, 3])('gives the totals of the library with %i workers', async (workers) => {
  const bench = benchWith({}, workers);
  await bench.measure(workOf(SCUFFLE));
  expect(cellsOf(bench, 'odds')[0].totals).toEqual({
    first: simulate(battle, scenarioOf(SCUFFLE), { runs: 40 }),
  });
});

it('keeps the first games when it is stopped, and goes on to the same totals', async () => {
  const bench = benchWith({}, 2);
  const run = bench.runs.odds;
  bench.choose({ runs: { odds: 400 } });
  void bench.measure(workOf(SCUFFLE));
  await until(run.measure, (measure) => playedIn(measure) > 0);
  run.stop();
  const runs = playedIn(run.measure.get());
  expect(runs).toBeLessThan(400);
  expect(run.measure.get().running).toBeUndefined();
  expect(cellsOf(bench, 'odds')[0].totals.first).toEqual(simulate(battle, scenarioOf(SCUFFLE), { runs }));
  await run.goOn(400);
  expect(cellsOf(bench, 'odds')[0].totals.first).toEqual(
    simulate(battle, scenarioOf(SCUFFLE), { runs: 400 }),
  );
});

it('compares each edit with the baseline, until another is made the baseline', async () => {
  const bench = benchWith();
  const pair = (first, second) =>
    simulatePair(
      { ruleSet: battle, scenario: scenarioOf(first) },
      { ruleSet: battle, scenario: scenarioOf(second) },
      { runs: 40 },
    );
  const tougher = SCUFFLE.replace('hp: 2', 'hp: 3');
  await bench.measure(workOf(SCUFFLE));
  expect(totalsOf(bench.runs.odds.measure.get(), scenarioOf(WEAKER))).toBeUndefined();
  await bench.follow(workOf(WEAKER));
  await bench.follow(workOf(tougher));
  expect(cellsOf(bench, 'odds')[0].totals).toEqual(pair(SCUFFLE, tougher));
  expect(totalsOf(bench.runs.odds.measure.get(), scenarioOf(SCUFFLE))).toBeUndefined();
  await bench.rebase(workOf(tougher));
  await bench.follow(workOf(WEAKER));
  expect(cellsOf(bench, 'odds')[0].totals).toEqual(pair(tougher, WEAKER));
});

it('has the ladder compare an edit with the baseline of an earlier visit', async () => {
  const store = newStore();
  await benchWith({}, 1, store).measure(workOf(SCUFFLE));
  const bench = benchWith({}, 1, store);
  await bench.climb(workOf(WEAKER));
  expect(cellsOf(bench, 'ladder')).toEqual(
    simulateLadder(battle, scenarioOf(SCUFFLE), { runs: 3, vs: scenarioOf(WEAKER) }).cells,
  );
  await bench.rebase(workOf(WEAKER));
  expect(bench.runs.ladder.measure.get()).toBeUndefined();
  expect(benchWith({}, 1, store).kept.get().baseline).toEqual(scenarioOf(WEAKER));
});

it('keeps its figures through a comment, a new name and a claim', async () => {
  const bench = benchWith();
  await bench.measure(workOf(SCUFFLE));
  const measure = bench.runs.odds.measure.get();
  await bench.follow(
    workOf(`# Mine\n${SCUFFLE.replace('The scuffle', 'A brawl')}claims: [{ name: a, always: round < 9 }]`),
  );
  expect(bench.runs.odds.measure.get()).toBe(measure);
});

it('drops the figures of a slow bot after an edit, and waits to be asked', async () => {
  const bench = benchWith({ bot: 'search', runs: { odds: 1 } });
  await bench.measure(workOf(SCUFFLE));
  await bench.follow(workOf(WEAKER));
  expect(bench.runs.odds.measure.get()).toBeUndefined();
  expect(bench.kept.get().baseline).toEqual(scenarioOf(SCUFFLE));
});

it('gives the chosen side its bot, and the others theirs', async () => {
  const text = readFileSync('scenarios/two-players.yaml', 'utf8');
  const [first, second] = scenarioOf(text).factions.map(({ id }) => id);
  const bench = benchWith({ side: second, bot: 'random', rival: 'passive', runs: { odds: 2 } });
  await bench.measure(workOf(text));
  const bot = { [first]: 'passive', [second]: 'random' };
  expect(bench.runs.odds.measure.get().plan.fingerprint.bots).toEqual(bot);
  expect(cellsOf(bench, 'odds')[0].totals.first.runs).toBe(2);
});

it('climbs the ladder and sweeps a grid as the library does', async () => {
  const bench = benchWith();
  const values = { 'rat.hp': [1, 2], 'ash.health': [1, 3] };
  await bench.climb(workOf(SCUFFLE));
  await bench.sweep(workOf(SCUFFLE), Object.entries(values));
  expect(cellsOf(bench, 'ladder')).toEqual(simulateLadder(battle, scenarioOf(SCUFFLE), { runs: 3 }).cells);
  expect(cellsOf(bench, 'sweep')).toEqual(
    simulateSweep(battle, scenarioOf(SCUFFLE), values, { runs: 10 }).cells,
  );
});

it('refuses a value that the scenario cannot have, before any game', async () => {
  const bench = benchWith();
  await bench.sweep(workOf(SCUFFLE), [['rat.hp', [3, 4]]]);
  expect(bench.kept.get().misfit).toMatchObject({
    values: ['4'],
    problems: [{ cause: expect.stringContaining('health') }],
  });
  expect(bench.runs.sweep.measure.get()).toBeUndefined();
});

it.each([
  ['a battle', WELL, ['ash.health', 'wren.stats.initiative', 'watcher.dice', 'fatigueAfter', 'endCheck']],
  ['an onslaught', LANE, ['pike.attack', 'red.gate.health', 'roundLimit']],
])('offers the settings of %s, and each is swept as the form would write it', (_, text, expected) => {
  const { timeline } = workOf(text);
  const settings = sweepablesOf(timeline);
  expect(settings.map(({ name }) => name)).toEqual(expect.arrayContaining(expected));
  const differing = settings.filter((setting) => {
    const value = valuesOf(setting, dialFor(setting)).at(-1);
    const swept = sweptOf(timeline.ruleSet, { text, reading: 'typed', axes: [[setting.name, [value]]] });
    const typed = readScenario(setValue(text, setting.path, value), [timeline.ruleSet]);
    return typed.ok ? !swept.cells || !playAlike(swept.cells[0].scenario, typed.scenario) : !swept.misfit;
  });
  expect(differing.map(({ name }) => name)).toEqual([]);
});

it.each([
  [
    ['2', '8', '3'],
    [2, 5, 8],
  ],
  [
    ['4', '2', '1'],
    [2, 3, 4],
  ],
  [['', '2', '1'], []],
  [['1', '2.5', '1'], []],
  [['1', '2', '0'], []],
])('reads the bounds %j as %j', ([from, to, step], values) => {
  expect(valuesOf({}, { from, to, step })).toEqual(values);
});

it.each([
  ['health: 3', 'health: 5', ['watcher, health: 3 → 5']],
  ['skills: [swift]', 'skills: []', ['watcher, skills: swift → —']],
  ['entrance:', 'options: { roundLimit: 9 }\nentrance:', ['last round allowed: 100 → 9']],
  ['houseRules:', 'houseRules:\n  - { name: rain, when: storm, effect: heal, to: enemies }', ['rain: added']],
  [/ {2}- \{ id: watcher/, '  - { id: stalker', ['watcher: removed', 'stalker: added']],
  ['- far far\n ', 'camp far far\n ', ['map: changed']],
  ['add: 1', 'add: 2', ['ash, banner, add: 1 → 2']],
  ['The well', 'A well', []],
])('says what changed when %s becomes %s', (old, written, lines) => {
  const changes = changesBetween(scenarioOf(WELL), scenarioOf(WELL.replace(old, written)));
  expect(changes.map((change) => changeInWords(change, wordsIn('en', battle)))).toEqual(lines);
});
