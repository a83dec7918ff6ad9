import { expect, test, vi } from 'vitest';
import { battle, choices, createBot, formatRecord, parseRecord, replay, Session } from '../../index.js';
import { playOut } from '../../play/play-out.js';
import { FORD } from '../reading/ford.js';
import { load } from '../support/table.js';

const { scenario } = load(FORD);

function played(seed = 3) {
  const session = new Session(battle, { scenario, seed });
  playOut(session, createBot('greedy', battle, seed));
  return session;
}

test('a refused event is returned, and is no step', () => {
  const session = new Session(battle, { scenario });
  expect(session.send({ type: 'retreat' })).toMatchObject({ rule: 'battle.end.retreat' });
  session.actor.send({ type: 'retreat' });
  expect(session.steps).toEqual([]);
});

test('an event sent straight to the actor is recorded, and told to listeners', () => {
  const session = new Session(battle, { scenario });
  const listener = vi.fn();
  const subscription = session.subscribe(listener);
  session.actor.send({ type: 'start' });
  subscription.unsubscribe();
  session.undo();
  expect(session.steps.map(({ event }) => event)).toEqual([{ type: 'start' }]);
  expect(listener).toHaveBeenCalledOnce();
});

test('a seek gives what playing that far gives, even from an ended game', () => {
  const session = played();
  const { steps } = session;
  const straight = new Session(battle, { scenario, seed: 3 });
  for (const [index, { event }] of steps.entries()) {
    straight.send(event);
    session.seek(index + 1);
    expect(session.getSnapshot().toJSON()).toEqual(straight.getSnapshot().toJSON());
    expect(session.record()).toEqual(straight.record());
  }
  expect(session.journal()).toEqual(straight.journal());
});

test('a seek replays nothing, so its cost does not grow with the game', () => {
  const inspect = vi.fn();
  const { session } = replay(battle, played().record(), { inspect });
  inspect.mockClear();
  session.seek(session.steps.length - 1);
  expect(inspect.mock.calls.filter(([{ type }]) => type === '@xstate.action')).toEqual([]);
});

test('undo and redo stop at the ends', () => {
  const session = played();
  session.redo();
  expect(session.position).toBe(session.steps.length);
  session.seek(-5);
  session.undo();
  expect(choices(session.getSnapshot()).kind).toBe('start');
  session.redo();
  expect(session.position).toBe(1);
});

test('another choice replaces what was undone', () => {
  const session = played();
  session.seek(1);
  const other = choices(session.getSnapshot()).events.find(({ at }) => at !== session.steps[1].event.at);
  session.send(other);
  expect(session.steps.map(({ event }) => event)).toEqual([{ type: 'start' }, other]);
});

test('a correction is journalled and replays like a decision, but is never listed', () => {
  const session = played();
  session.seek(2);
  for (const change of [{ unit: 'ash', hp: 2 }, { unit: 'chief', at: 'B2' }, { counter: 6 }]) {
    expect(session.send({ type: 'correct', ...change })).toBeUndefined();
    expect(session.journal().at(-1)).toMatchObject({
      type: 'corrected',
      rule: 'table.correction',
      ...change,
    });
  }
  expect(choices(session.getSnapshot()).events.map(({ type }) => type)).not.toContain('correct');
  const again = replay(battle, parseRecord(formatRecord(session.record())).record);
  expect(again.divergence).toBeUndefined();
  expect(again.session.getSnapshot().context).toEqual(session.getSnapshot().context);
});

test('a bug in a rule is thrown, not swallowed', () => {
  const everyoneIsPlaced = () => {
    throw new Error('broken guard');
  };
  const session = new Session(
    { ...battle, machine: battle.machine.provide({ guards: { everyoneIsPlaced } }) },
    { scenario },
  );
  expect(() => session.send({ type: 'start' })).toThrow('broken guard');
});

test('under changed rules a record gives its valid part, and the first step that differs', () => {
  const original = played();
  const tired = {
    ...battle,
    version: battle.version + 1,
    machine: battle.machine.provide({ guards: { isFatigueRound: () => true } }),
  };
  const { session, divergence } = replay(tired, original.record());
  const firstRound = original.steps.findIndex(({ entries }) =>
    entries.some(({ type }) => type === 'round-started'),
  );
  expect(divergence).toMatchObject({ step: firstRound + 1, event: original.steps[firstRound].event });
  expect(divergence.cause).toContain(
    `saved under version ${battle.version} of the rules, and this is version ${tired.version}`,
  );
  expect(session.position).toBe(firstRound);
});
