import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games, scenarios } from '../../analysis/arbitraries/games.js';
import { searchExhaustively } from '../../analysis/exhaustive/search.js';
import { unlistedFinder } from '../../analysis/exhaustive/unlisted.js';
import { legalRoutes } from '../../analysis/movement/brute-force.js';
import { pathOf } from '../../analysis/movement/routes.js';
import { stockInvariantsOf } from '../../analysis/stock.js';
import { legalPaths } from '../../pathing/moves.js';
import { engineOf } from '../../play/engine/index.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { ruleSetFor } from '../../scenario/format.js';
import { houseSketches, moverOf, sketches } from '../pathing/positions.js';
import { load } from '../support/table.js';
import { everyState, legalEvents, textOf } from './oracle.js';

const GAMES = 150;

/** Few generated games are small and also react to a step. This one does, and its adventurers have no dice to roll. */
const onFoot = (scenario) => ({
  ...scenario,
  adventurers: scenario.adventurers?.map((one) => ({ ...one, dice: [], track: [], stamina: 2 })),
  houseRules: [...(scenario.houseRules ?? []), { name: 'a spring', when: 'entering', effect: 'heal' }],
});

test.each(STOCK_RULE_SETS.map((ruleSet) => [ruleSet.id, ruleSet]))(
  'at each move of generated games of %s, the search comes to every state that a legal path does',
  (_, stock) => {
    const moves = { all: 0, spared: 0, withMore: 0 };
    for (const record of fc.sample(games(stock, { ownRules: true }), {
      numRuns: GAMES,
      seed: 1,
    })) {
      const ruleSet = ruleSetFor(stock, record.scenario);
      const engine = engineOf(ruleSet.machine);
      const unlistedAt = unlistedFinder(ruleSet, 1e6, true);
      let position = engine.start(record);
      const resultsOf = (events) =>
        new Set(
          events.flatMap((event) => {
            const next = engine.take(position, event);
            return next === position ? [] : [textOf(next)];
          }),
        );
      for (const { event } of record.steps) {
        const question = engine.ask(position);
        if (
          question.events.some(({ type }) => type === 'move') &&
          ruleSet.mover(position.game, question.unit).move <= 4
        ) {
          const { events, gap } = unlistedAt(position, question);
          const legal = legalEvents(ruleSet, position);
          const listed = resultsOf(question.events);
          const all = resultsOf(legal);
          expect(gap).toBeUndefined();
          expect(new Set([...listed, ...resultsOf(events)]), JSON.stringify(record)).toEqual(all);
          moves.all += 1;
          moves.spared += Number(events.length === 0 && legal.length > 2 * question.events.length);
          moves.withMore += Number(all.size > listed.size);
        }
        position = engine.take(position, event);
        const broken = stockInvariantsOf(stock).filter(({ holds }) => !holds(position.game));
        expect(
          broken.map(({ name }) => name),
          JSON.stringify(record),
        ).toEqual([]);
      }
    }
    expect(moves.spared).toBeGreaterThan(0);
    expect(moves.withMore).toBeGreaterThan(0);
  },
);

test.each(STOCK_RULE_SETS.map((ruleSet) => [ruleSet.id, ruleSet]))(
  'the first round of a small generated %s has the states that a brute force finds',
  (_, stock) => {
    let withRoutes = 0;
    const sizeOf = (scenario) => JSON.stringify(scenario).split('"health"').length;
    const drawn = fc.sample(scenarios(stock, { ownRules: true }), { numRuns: 400, seed: 1 });
    for (const [i, whole] of drawn
      .sort((a, b) => sizeOf(a) - sizeOf(b))
      .slice(0, 80)
      .entries()) {
      const options = { ...whole.options, roundLimit: 1 };
      const { ruleSet, scenario } = load(JSON.stringify({ ...(i % 2 ? onFoot(whole) : whole), options }));
      const { complete, states, routes } = searchExhaustively(ruleSet, scenario, { maxStates: 200 });
      if (!complete) continue;
      expect(states, JSON.stringify(scenario)).toBe(everyState({ ruleSet, scenario }).length);
      withRoutes += Number(routes > 0);
    }
    expect(withRoutes).toBeGreaterThan(1);
  },
);

test.each(['walker', 'hunter', 'minion', 'ai-minion', 'hero', 'ai-hero'])(
  'the paths of a %s are those of the brute force, each once',
  (kind) => {
    const paths = (all) =>
      all
        .filter(({ length }) => length > 0)
        .map(String)
        .sort();
    fc.assert(
      fc.property(fc.oneof(sketches(kind, 5), houseSketches(kind, 5)), (sketch) => {
        const mover = moverOf(kind, sketch);
        expect(paths([...legalPaths(mover)])).toEqual(paths(legalRoutes(mover).map(pathOf)));
      }),
      { numRuns: 500, seed: 1 },
    );
  },
);
