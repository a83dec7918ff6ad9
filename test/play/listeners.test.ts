import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor, createMachine, sendTo } from 'xstate';
import { battle, choices, createBot, replay, Session, whyNot } from '../../index.js';
import { playOut } from '../../play/play-out.js';
import { FORD } from '../reading/ford.js';
import { load } from '../support/table.js';

const input = { scenario: load(FORD).scenario, seed: 3 };
const plain = new Session(battle, input);
playOut(plain, createBot('greedy', battle, 3));
const events = plain.steps.map(({ event }) => event);
const fresh = () => structuredClone(events);

let reported = vi.fn();
beforeEach(() => {
  reported = vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => reported.mockRestore());

const proxied = (value) =>
  typeof value === 'object' && value
    ? new Proxy(value, { get: (target, key) => proxied(target[key]) })
    : value;

/** Each field can be read once, and is junk after that. */
function fickle(event) {
  const fields = Object.entries(event).map(([key, value]) => {
    const answers = [value];
    return [key, { enumerable: true, get: () => answers.pop() ?? 'junk' }];
  });
  return Object.defineProperties({}, Object.fromEntries(fields));
}

const DRESSES = { 'a proxy': (event) => new Proxy(event, {}), 'nested proxies': proxied, getters: fickle };

test.each(Object.entries(DRESSES))('an event behind %s is taken and recorded', (_, dress) => {
  const [session, direct] = [new Session(battle, input), new Session(battle, input)];
  const actor = createActor(battle.machine, { input }).start();
  for (const event of fresh()) {
    expect(session.send(dress(event))).toBeUndefined();
    direct.actor.send(dress(event));
    actor.send(dress(event));
    expect(structuredClone(actor.getSnapshot().context)).toEqual(session.getSnapshot().context);
  }
  expect(structuredClone(session.record())).toEqual(plain.record());
  expect(direct.record()).toEqual(plain.record());
});

test('an event that is changed after sending stays as it was sent', () => {
  const session = new Session(battle, input);
  // Not yet started, this actor keeps every event in its mailbox.
  const actor = createActor(battle.machine, { input });
  for (const event of fresh()) {
    session.send(event);
    actor.send(event);
    event.path?.fill('Z9');
    event.type = 'retreat';
  }
  expect(session.record()).toEqual(plain.record());
  expect(session.journal()).toEqual(plain.journal());
  expect(actor.start().getSnapshot().context).toEqual(plain.getSnapshot().context);
});

const fail = () => {
  throw new Error('a broken listener');
};
const revoked = Proxy.revocable({ type: 'start' }, {});
revoked.revoke();

test.each([
  ['a getter that throws', () => Object.defineProperty({}, 'type', { enumerable: true, get: fail })],
  ['a revoked proxy', () => revoked.proxy],
])('%s is refused as malformed', (_, junk) => {
  const session = new Session(battle, input);
  expect(session.send(junk())).toMatchObject({ reason: 'malformed' });
  expect(whyNot(session.getSnapshot(), junk())).toMatchObject({ reason: 'malformed' });
  session.actor.send(junk());
  expect(session.send({ type: 'start' })).toBeUndefined();
  expect(session.position).toBe(1);
});

test('a vast path, or one that holds itself many times over, is refused', () => {
  const session = new Session(battle, input);
  for (const event of events.slice(
    0,
    events.findIndex(({ type }) => type === 'move'),
  ))
    session.send(event);
  const endless = [];
  endless.push(endless, endless, endless);
  for (const path of [new Array(2 ** 32 - 1), endless])
    expect(session.send({ type: 'move', path })).toMatchObject({ reason: 'malformed' });
});

/** Every way to listen to a session. Each takes the listener, and gives the session. */
const listening = (attach) => (listener) => {
  const session = new Session(battle, input);
  attach(session, listener);
  return session;
};
const EARS = Object.entries({
  subscribe: listening((session, listener) => session.subscribe(listener)),
  'actor.on': listening(({ actor }, listener) => actor.on('*', listener)),
  'actor.subscribe': listening(({ actor }, listener) => actor.subscribe(listener)),
  inspect: (inspect) => new Session(battle, input, { inspect }),
});

test.each(EARS)('a listener of %s that throws is reported, and the game goes on', (_, listen) => {
  const session = listen(fail);
  const later = vi.fn();
  session.subscribe(later);
  for (const event of events) expect(session.send(event)).toBeUndefined();
  expect(session.record()).toEqual(plain.record());
  expect(later).toHaveBeenCalledTimes(events.length);
  expect(reported.mock.calls[0][1].message).toBe('a broken listener');
  session.undo();
  expect(session.position).toBe(events.length - 1);
});

test('a bare actor outlives listeners that throw', () => {
  const inspect = ({ type }) => ['@xstate.actor', '@xstate.microstep'].includes(type) || fail();
  const actor = createActor(battle.machine, { input, inspect });
  const journal = [];
  actor.on('*', fail);
  actor.on('*', (entry) => journal.push(entry));
  actor.subscribe({ next: fail, complete: fail });
  actor.start();
  for (const event of events) actor.send(event);
  expect(journal).toEqual(plain.journal());
  expect(reported.mock.calls.length).toBeGreaterThan(journal.length);
});

/** A session whose listener acts once, at the first sign of the second step. */
function interrupted(listen, act) {
  let isArmed = false;
  const session = listen(() => {
    if (!isArmed) return;
    isArmed = false;
    act(session);
  });
  session.send(events[0]);
  const heard = [];
  session.subscribe(() => heard.push(session.position));
  isArmed = true;
  expect(session.send(events[1])).toBeUndefined();
  expect(replay(battle, session.record()).session.getSnapshot().context).toEqual(
    session.getSnapshot().context,
  );
  return { session, heard };
}

test.each(EARS)('what a listener of %s sends is taken after the step, in order', (_, listen) => {
  const { session, heard } = interrupted(listen, ({ send, actor }) => {
    send(events[2]);
    actor.send(events[3]);
    send(events[4]);
  });
  expect(session.steps).toEqual(plain.steps.slice(0, 5));
  expect(heard).toEqual([2, 3, 4, 5]);
  expect(reported).not.toHaveBeenCalled();
});

test.each(EARS)('a listener of %s undoes the step that it hears of', (_, listen) => {
  const { session, heard } = interrupted(listen, ({ undo }) => undo());
  expect(heard).toEqual([2, 1]);
  expect(session.steps).toEqual(plain.steps.slice(0, 2));
  for (const event of events.slice(1)) session.send(event);
  expect(session.record()).toEqual(plain.record());
});

test.each(EARS)('an illegal event from a listener of %s is refused aloud', (name, listen) => {
  let returned = {};
  const { session } = interrupted(listen, ({ send }) => {
    returned = send({ type: 'start' });
  });
  expect(session.position).toBe(2);
  // `inspect` hears of a step before it is made, so its event can only be judged later.
  expect(name === 'inspect' ? reported.mock.calls[0][2] : returned).toMatchObject({ reason: 'not-now' });
});

test('a subscriber can take thousands of steps, each on hearing of the last', () => {
  const session = new Session(battle, input);
  session.subscribe(() => session.position < 5000 && session.send({ type: 'correct', dice: 'manual' }));
  session.send({ type: 'start' });
  expect(session.position).toBe(5000);
});

test('an event from another actor is recorded and told', () => {
  const session = new Session(battle, input);
  const listener = vi.fn();
  session.subscribe(listener);
  createActor(createMachine({ entry: sendTo(session.actor, proxied({ type: 'start' })) })).start();
  expect(session.steps).toEqual(plain.steps.slice(0, 1));
  expect(listener).toHaveBeenCalledOnce();
});

test('a session’s methods work when taken off it', () => {
  const { send, undo, redo, seek, journal, record, getSnapshot } = new Session(battle, input);
  for (const event of events) send(event);
  seek(1);
  undo();
  expect(choices(getSnapshot()).kind).toBe('start');
  redo();
  expect(journal()).toEqual(plain.steps[0].entries);
  expect(record().steps).toEqual(plain.record().steps.slice(0, 1));
});
