import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { games, searchExhaustively, simulate, verify } from '../../analysis/index.js';
import { skirmish } from '../../examples/skirmish/rules.js';
import { battle, onslaught } from '../../index.js';
import { defineMachine, newGame } from '../../kit.js';
import { engineOf } from '../../play/engine/index.js';
import { onActor } from '../../play/engine/on-actor.js';
import { onTable } from '../../play/engine/on-table.js';
import { ruleSetFor } from '../../scenario/format.js';
import { load, sampleText } from '../support/table.js';

/** All that can be seen of a game at each decision. `choose` gives the event for a question and its number. */
function course(engine, input, choose) {
  const seen = [];
  const listener = { hear: ({ phase: _, ...fact }, state) => seen.push({ ...fact, state }) };
  let position = engine.start(input, listener);
  for (let step = 0; ; step++) {
    const { game, state, isOver } = position;
    const question = engine.ask(position);
    seen.push({ game, state, isOver, question });
    const event = question && choose(question, step);
    if (!event) return seen;
    position = engine.take(position, event, listener);
  }
}

function expectAgreement(machine, input, choose) {
  expect(course(onTable(machine.rulebook), input, choose)).toEqual(course(onActor(machine), input, choose));
}

describe('both runners give the same state, choices and journal at every decision', () => {
  test.each([battle, onslaught, skirmish])('in generated games of $id', (ruleSet) => {
    const agree = (record) =>
      expectAgreement(
        ruleSetFor(ruleSet, record.scenario).machine,
        record,
        (_, step) => record.steps[step]?.event,
      );
    fc.assert(fc.property(games(ruleSet, { ownRules: true }), agree), { seed: 11, numRuns: 120 });
  });

  const LEAVES = ['a.x', 'a.y', 'b.z.p', 'b.z.q', 'b.w', 'c'];
  const NESTS = ['a', 'b', 'b.z'];
  const way = {
    target: fc.option(fc.constantFrom(...LEAVES, ...NESTS, 'end'), { nil: undefined }),
    reenter: fc.boolean(),
    actions: fc.array(fc.constantFrom('burn', 'tell'), { maxLength: 2 }),
  };
  const branches = (most) =>
    fc.array(fc.record({ ...way, guard: fc.constantFrom('isEven', 'isThird') }), { maxLength: most });
  const entry = fc.array(fc.constantFrom('burn', 'tell'), { maxLength: 1 });
  const leaf = fc.record({
    entry,
    always: branches(2),
    on: fc.record(
      { go: fc.record(way), 'go.far': fc.record(way), 'go.*': fc.record(way), '*': fc.record(way) },
      { requiredKeys: [] },
    ),
  });
  const sketch = fc.record(
    Object.fromEntries([
      ...LEAVES.map((path) => [path, leaf]),
      ...NESTS.map((path) => [path, fc.record({ entry, always: branches(1) })]),
    ]),
  );

  function machineOf(parts) {
    const aim = ({ target, ...rest }) => ({ ...rest, target: target && `#${target.replaceAll('.', '-')}` });
    const stateAt = (path) => {
      const { entry, always, on } = parts[path];
      // Each branch burns fuel, so that every chart comes to rest.
      const state = {
        id: path.replaceAll('.', '-'),
        entry,
        always: always.map((one) => ({
          ...aim(one),
          guard: ['hasFuel', one.guard],
          actions: ['burn', ...one.actions],
        })),
      };
      if (on)
        return {
          ...state,
          asks: 'way',
          on: Object.fromEntries(
            Object.entries(on).map(([type, one]) => [
              type,
              { ...aim(one), actions: ['burn', ...one.actions] },
            ]),
          ),
        };
      return { ...state, ...within(`${path}.`) };
    };
    const within = (prefix) => {
      const keys = Object.keys(parts)
        .filter((path) => path.startsWith(prefix))
        .map((path) => path.slice(prefix.length))
        .filter((key) => !key.includes('.'));
      return {
        initial: keys.toSorted()[0],
        states: Object.fromEntries(keys.map((key) => [key, stateAt(prefix + key)])),
      };
    };
    const { initial, states } = within('');
    return defineMachine({
      id: 'maze',
      chart: { initial, states: { ...states, end: { id: 'end', type: 'final', entry: ['tell'] } } },
      setUp: (input) => ({ ...newGame('maze', input), fuel: 41 }),
      guards: {
        hasFuel: ({ fuel }) => fuel > 0,
        isEven: ({ fuel }) => fuel % 4 === 0,
        isThird: ({ fuel }) => fuel % 3 === 0,
      },
      actions: {
        burn: (game) => ({ ...game, fuel: game.fuel - 1 }),
        tell(game, note, event) {
          note({ type: 'told', rule: 'maze.way', fuel: game.fuel, cause: event.type });
          return game;
        },
      },
      decisions: {
        way: {
          ask({ fuel }) {
            const types = fuel > 0 && fuel % 5 === 0 ? ['go.near'] : ['go', 'go.far', 'go.near', 'wait'];
            return {
              type: 'question',
              kind: 'way',
              by: 'table',
              rule: 'maze.way',
              events: types.map((type) => ({ type })),
            };
          },
        },
      },
    });
  }

  test('in any chart of the dialect', () => {
    const scenario = { format: 1, rules: 'maze', map: '.', options: {} };
    const agree = (parts, picks) =>
      expectAgreement(
        machineOf(parts),
        { scenario },
        ({ events }, step) => step < picks.length && events[picks[step] % events.length],
      );
    fc.assert(fc.property(sketch, fc.array(fc.nat(3), { minLength: 12, maxLength: 12 }), agree), {
      seed: 11,
      numRuns: 600,
    });
  });
});

describe('a machine from provide()', () => {
  const { scenario } = load(sampleText('tiny-duel.yaml'));
  const provided = (guards) => ({ ...battle, machine: battle.machine.provide({ guards }) });

  test('is simulated with the guard that it was given', () => {
    const { outcomes } = simulate(
      provided({ objectiveIsMet: () => true, partyIsDefeated: () => false }),
      scenario,
      { runs: 20 },
    );
    expect(outcomes).toMatchObject({ victory: { games: 20 } });
    expect(simulate(battle, scenario, { runs: 20 }).outcomes.victory.games).toBeLessThan(20);
  });

  test('gives what the table gives, if its guards are the same', () => {
    expect(simulate(provided({}), scenario, { runs: 20 })).toEqual(simulate(battle, scenario, { runs: 20 }));
    expect(searchExhaustively(provided({}), scenario, { maxStates: 400 })).toEqual(
      searchExhaustively(battle, scenario, { maxStates: 400 }),
    );
  });
});

test('a listed event is taken, and any other leaves the very same position', () => {
  const engine = engineOf(battle.machine);
  const start = engine.start(load(sampleText('tiny-duel.yaml')));
  expect(engine.take(start, { type: 'start', now: true })).toBe(start);
  expect(engine.whyNot(start, { type: 'end-turn' })).toMatchObject({ reason: 'not-now' });
  expect(engine.take(start, { type: 'start' }).game.round).toBe(1);
});

test('verify finds a guard that makes the runners part, by reading more than the game', () => {
  let calls = 0;
  const { rulebook } = battle.machine;
  const machine = defineMachine({
    ...rulebook,
    guards: { ...rulebook.guards, isFatigueRound: () => calls++ % 3 === 0 },
  });
  const [{ status }] = verify({ ...battle, machine }, { only: ['both-runners-agree'], runs: 30 }).properties;
  expect(status).toBe('failed');
});
