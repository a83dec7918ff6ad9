import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { battle, onslaught } from '../../index.js';
import { defineMachine, newGame } from '../../kit.js';
import { adventurerTurns } from '../../machines/battle/adventurer-turns.js';
import { battleChart } from '../../machines/battle/chart.js';
import { enemyTurns } from '../../machines/battle/enemy-turns.js';
import { checkChart } from '../../machines/dialect.js';
import { drawn, fight } from '../support/fight.js';
import { load } from '../support/table.js';

const define = (playing, top = {}) =>
  defineMachine({
    id: 'toy',
    setUp: (input) => newGame('toy', input),
    guards: { isOver: () => false },
    actions: { step: (game) => game },
    decisions: { way: { ask: () => ({ events: [] }) } },
    chart: { initial: 'playing', states: { playing, over: { id: 'over', type: 'final' } }, ...top },
  });

test.each([battle, onslaught])('the chart of $id keeps to the dialect', ({ machine }) => {
  expect(() => checkChart(machine.rulebook)).not.toThrow();
});

const asking = (on) => ({ asks: 'way', on });

describe('defineMachine refuses by name', () => {
  test.each([
    [{ exit: ['step'] }, 'the state playing has "exit"'],
    [{ after: { 100: 'over' } }, 'has "after"'],
    [{ invoke: { src: 'other' } }, 'has "invoke"'],
    [{ onDone: 'over' }, 'has "onDone"'],
    [{ type: 'parallel' }, 'has the type "parallel"'],
    [{ type: 'history' }, 'has the type "history"'],
    [{ entry: 'step' }, 'must have a list as "entry"'],
    [{ entry: ['stpe'] }, 'names "stpe", which is not one of the actions'],
    [{ entry: ['constructor'] }, 'names "constructor"'],
    [{ entry: [() => {}] }, 'must give the name of one of the actions, not a function'],
    [{ always: { target: 'over' } }, 'must have a list as "always"'],
    [
      { always: [{ guard: 'isOvre', target: 'over' }] },
      '(always[0]) names "isOvre", which is not one of the guards',
    ],
    [{ always: [{ guard: () => true, target: 'over' }] }, 'one of the guards, not a function'],
    [{ always: [{ target: 'ovre' }] }, 'has the target "ovre", which is not a state'],
    [{ always: [{ target: ['over'] }] }, 'which is not a state'],
    [{ always: [{ target: '#toy' }] }, 'would enter the whole chart again'],
    [asking({ go: { guard: 'isOver' } }), '(on.go) has "guard"'],
    [asking({ go: 'over' }), '(on.go) must be an object'],
    [asking({ go: [{ target: 'over' }] }), '(on.go) must be an object'],
    [asking({ 'go*': {} }), 'cannot take "go*" as an event'],
    [asking({ correct: {} }), 'cannot take "correct" as an event'],
    [{ on: { go: {} } }, 'needs "asks"'],
    [{ asks: 'wya' }, 'names "wya", which is not one of the decisions'],
    [{ states: { inner: {} } }, 'one of them as "initial"'],
    [{ initial: 'inner', states: { inner: {} }, ...asking({}) }, 'belong in one of those'],
    [{ initial: 'a.b', states: { 'a.b': {} } }, 'a key has no dot'],
    [{ id: 'over' }, 'the state over has the id "over" of another state'],
    [{ type: 'final', asks: 'way' }, 'is final'],
  ])('%j', (state, message) => expect(() => define(state)).toThrow(message));

  test('a key at the top of the chart too', () => {
    expect(() => define({}, { context: {} })).toThrow('In the chart of toy, the top has "context"');
  });
});

test('a flow is a list of phases, which may be reordered, left out and repeated', () => {
  const { rulebook } = battle.machine;
  const machine = defineMachine({
    ...rulebook,
    chart: battleChart([enemyTurns, adventurerTurns, enemyTurns]),
  });
  const { scenario } = load(drawn('ash . hound . post'));
  const turns = [];
  const actor = createActor(machine, { input: { scenario } });
  actor.on('turn-started', ({ unit, state }) => turns.push(`${unit} in ${state.split('.')[1]}`));
  for (const type of ['start', 'end-turn']) actor.start().send({ type });
  expect(turns).toEqual(['post in enemyTurns', 'ash in adventurerTurns', 'post in enemyTurns-2']);
});

describe('an effect resolves in steps', () => {
  const effect = {
    when: 'start-of-round',
    effect: 'damage',
    to: 'opponents',
    may: true,
    pick: true,
    amount: { roll: 1 },
  };
  const begun = () =>
    fight('post1 ash post2', {
      ash: {
        abilities: [
          { name: 'a', ...effect },
          { name: 'b', ...effect },
        ],
      },
    });
  const stepOf = (snapshot) => snapshot.value.round.startOfRound.startEffects;

  test('each of which is a state', () => {
    const table = begun();
    const steps = [
      'effect.first ash a',
      'effect.accept',
      'effect.pick post1',
      'effect.roll 2',
      'effect.decline',
    ].map((answer) => {
      const step = stepOf(table.session.getSnapshot());
      table.play(answer);
      return step;
    });
    expect(steps).toEqual(['order', 'offer', 'target', 'roll', 'offer']);
    expect(table.entries('damaged')).toMatchObject([
      { unit: 'post1', amount: 2, state: 'round.startOfRound.startEffects' },
    ]);
  });

  test('and a snapshot that names only the resolving state goes on from its step', () => {
    const saved = begun().play('effect.first ash a', 'effect.accept').session.actor.getPersistedSnapshot();
    const actor = createActor(battle.machine, {
      snapshot: { ...saved, value: { round: { startOfRound: 'startEffects' } } },
    }).start();
    actor.send({ type: 'effect.pick', target: 'post2' });
    expect(stepOf(actor.getSnapshot())).toBe('roll');
  });
});
