import { expect, test } from 'vitest';
import { createActor, initialTransition, transition } from 'xstate';
import { battle, battleMachine, choices, createBot, view, whyNot } from '../../index.js';
import { FORD } from '../reading/ford.js';
import { load } from '../support/table.js';

const { scenario } = load(FORD);

function started(machine = battleMachine, seed = 7) {
  const actor = createActor(machine, { input: { scenario, seed } });
  const journal = [];
  actor.on('*', (entry) => journal.push(entry));
  actor.start().send({ type: 'start' });
  return { actor, journal };
}

function finish(actor, botName = 'greedy') {
  const bot = createBot(botName, battle);
  while (choices(actor.getSnapshot())) actor.send(bot(actor.getSnapshot()));
}

test('it waits for start, so that a listener misses no entry', () => {
  const actor = createActor(battleMachine, { input: { scenario } }).start();
  expect(choices(actor.getSnapshot())).toMatchObject({ kind: 'start', events: [{ type: 'start' }] });
  expect(whyNot(actor.getSnapshot(), { type: 'end-turn' })).toEqual({
    type: 'refused',
    rule: 'table.start',
    reason: 'not-now',
  });
});

test('every entry has a type, a rule and a state of the chart, and the output is the outcome', () => {
  const { actor, journal } = started();
  finish(actor);
  for (const { rule, state } of journal) {
    expect(rule).toMatch(/^(battle|move|table)\./);
    expect(battleMachine.getStateNodeById(`battle.${state}`).path.join('.')).toBe(state);
  }
  expect(actor.getSnapshot()).toMatchObject({ status: 'done', output: { outcome: journal.at(-1).outcome } });
  expect(choices(actor.getSnapshot())).toBeUndefined();
  expect(whyNot(actor.getSnapshot(), { type: 'retreat' })).toMatchObject({ reason: 'game-over' });
});

const cyclic = { type: 'deploy', unit: 'wren' };
cyclic.at = cyclic;

test.each([
  [null],
  [undefined],
  [7],
  [{}],
  [{ type: 5 }],
  [{ type: '*' }],
  [{ type: 'constructor' }],
  [{ type: '__proto__' }],
  [{ type: 'xstate.error.actor.x' }],
  [{ type: 'xstate.init' }],
  [{ type: 'deploy' }],
  [{ type: 'deploy', unit: 'wren', at: 'F2', extra: 1 }],
  [{ type: 'correct', unit: 'ash', hp: '1' }],
  [cyclic],
])('junk changes nothing, and the actor lives: %o', (event) => {
  const { actor, journal } = started();
  const [before, entries] = [actor.getSnapshot(), journal.length];
  expect(whyNot(before, event)).toMatchObject({ type: 'refused' });
  expect(before.can(event)).toBe(false);
  actor.send(event);
  expect(actor.getSnapshot()).toBe(before);
  expect(journal).toHaveLength(entries);
});

test('a caller cannot spoil the list of choices', () => {
  const { actor } = started();
  const [first] = choices(actor.getSnapshot()).events.splice(0);
  expect(whyNot(actor.getSnapshot(), first)).toBeUndefined();
});

test('a persisted snapshot goes through JSON, and plays on alike', () => {
  const { actor, journal } = started();
  const saved = JSON.parse(JSON.stringify(actor.getPersistedSnapshot()));
  const restored = createActor(battleMachine, { input: { scenario }, snapshot: saved });
  const later = [...journal];
  restored.on('*', (entry) => later.push(entry));
  finish(restored.start());
  finish(actor);
  expect(later).toEqual(journal);
  expect(() => choices(saved)).toThrow(/persisted snapshot needs an actor/);
});

test('provide() replaces a guard by its name, and the machine still answers', () => {
  const { actor, journal } = started(battleMachine.provide({ guards: { isFatigueRound: () => true } }));
  finish(actor, 'passive');
  const fatigue = journal.findIndex(({ rule }) => rule === 'battle.fatigue.damage');
  expect(journal.slice(0, fatigue).filter(({ type }) => type === 'round-started')).toHaveLength(1);
});

test('the pure transition functions work', () => {
  const [ready] = initialTransition(battleMachine, { scenario });
  const [next] = transition(battleMachine, ready, { type: 'start' });
  expect(choices(next)).toMatchObject({ kind: 'deploy', unit: 'wren' });
});

test('a view does not give away the dice to come', () => {
  const [one, other] = [1, 2].map((seed) => view(started(battleMachine, seed).actor.getSnapshot(), 'party'));
  expect(one).toEqual(other);
  expect(one.units).toHaveLength(5);
});

test.each([
  [undefined, /input.scenario must be a battle scenario/],
  [{ scenario: { ok: true, scenario } }, /input.scenario must be a battle scenario/],
  [{ scenario, seed: -1 }, /input.seed must be a whole number/],
  [{ scenario, dice: 'loaded' }, /input.dice must be/],
])('wrong input is named', (input, message) => {
  expect(createActor(battleMachine, { input }).getSnapshot().error.message).toMatch(message);
});
