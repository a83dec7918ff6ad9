import { once } from 'node:events';
import { createInspector } from '@statelyai/inspect';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createActor, createMachine, fromTransition } from 'xstate';
import { battleMachine } from '../../../index.js';
import { watchWithStately, watchWithXStateInspect } from '../../../inspector/watch/index.js';
import { MAX_QUEUED } from '../../../inspector/watch/outbox.js';
import { load, sampleText } from '../../support/table.js';
import { mockSocket, mockWindows, serve, standing, watchedGame } from './support.js';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const GREETING = JSON.stringify({ type: 'xstate.inspecting' });
const typesOf = ({ sent }) => sent.map(({ type }) => type.replace('service.', ''));
const lastState = ({ sent }) => JSON.parse(sent.findLast(({ state }) => state).state);

function connected() {
  const watch = watchWithXStateInspect();
  const socket = mockSocket();
  const viewer = watch.connect(socket);
  return { watch, socket, viewer };
}

function unwatchedRecord() {
  const { session, play } = watchedGame({ inspect() {} });
  play();
  return session.record();
}

describe('a watch with no address', () => {
  it.each([
    ['@xstate/inspect', watchWithXStateInspect],
    ['@statelyai/inspect', () => watchWithStately(createInspector)],
  ])('for %s opens nothing and has nothing to send', (_, create) => {
    vi.useFakeTimers();
    const spy = vi.fn();
    vi.stubGlobal('WebSocket', spy);
    vi.stubGlobal('fetch', spy);
    vi.stubGlobal('window', { open: spy, postMessage: spy });
    const watch = create();
    watchedGame(watch).session.send({ type: 'start' });
    for (const address of [undefined, '', '/viewer', 'viewer.invalid', 'about:blank'])
      expect(() => watch.open(address)).toThrow('needs a whole http or https address');
    for (const socket of [undefined, 'ws://viewer.invalid'])
      expect(() => watch.connect(socket)).toThrow('a WebSocket of yours');
    expect(vi.getTimerCount()).toBe(0);
    expect(spy).not.toHaveBeenCalled();
  });
});

describe('a viewer on a socket', () => {
  it('is sent nothing until the socket is open, and then misses nothing', async () => {
    vi.useFakeTimers();
    const watch = watchWithXStateInspect();
    const socket = { ...mockSocket(), readyState: 0 };
    watch.connect(socket);
    const { session, microsteps } = watchedGame(watch);
    session.send({ type: 'start' });
    await vi.advanceTimersByTimeAsync(100);
    expect(socket.sent).toEqual([]);
    socket.readyState = 1;
    await vi.runAllTimersAsync();
    expect(typesOf(socket)).toEqual(['register', 'event', 'event', ...microsteps.map(() => 'state')]);
  });

  it('is introduced to the game again when it greets', async () => {
    const { watch, socket, viewer } = connected();
    const { session } = watchedGame(watch);
    session.send({ type: 'start' });
    await viewer.flushed();
    socket.sent.length = 0;
    socket.receive(GREETING);
    await viewer.flushed();
    expect(typesOf(socket)).toEqual(['register']);
    expect(standing(lastState(socket))).toEqual(standing(session.getSnapshot()));
  });

  it('cannot play, and what it sends cannot hurt the game', async () => {
    const { watch, socket, viewer } = connected();
    const { session } = watchedGame(watch);
    const event = JSON.stringify({ name: 'start', data: { type: 'start' }, origin: session.actor.sessionId });
    for (const data of ['{', 'null', new Uint8Array(3), JSON.stringify({ type: 'xstate.event', event })])
      socket.receive(data);
    await viewer.flushed();
    expect(session.getSnapshot().value).toBe('ready');
    expect(typesOf(socket)).toEqual(['register', 'event']);
  });

  it('sees refused events, even one that is not JSON, with no change of state', async () => {
    const { watch, socket, viewer } = connected();
    const { actor } = watchedGame(watch).session;
    const circular = { type: 'loop' };
    circular.self = circular;
    for (const event of [{ type: 'retreat' }, circular]) actor.send(event);
    await viewer.flushed();
    expect(socket.sent.slice(2).map(({ event }) => JSON.parse(event).name)).toEqual(['retreat', 'loop']);
  });

  it('hears nothing after it is disconnected, while another goes on', async () => {
    const { watch, socket, viewer } = connected();
    const other = mockSocket();
    const staying = watch.connect(other);
    const { session } = watchedGame(watch);
    viewer.disconnect();
    session.send({ type: 'start' });
    await Promise.all([viewer.flushed(), staying.flushed()]);
    expect(socket.sent).toEqual([]);
    expect(standing(lastState(other))).toEqual(standing(session.getSnapshot()));
  });

  it('is shown an app’s own machine, but not actors that have no chart or have ended', async () => {
    const { watch, socket, viewer } = connected();
    const app = createMachine({ id: 'app', invoke: { src: fromTransition((count) => count, 0) } });
    const actor = createActor(app, { inspect: watch.inspect }).start();
    actor.stop();
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    actor.send({ type: 'late' });
    await viewer.flushed();
    expect(typesOf(socket)).toEqual(['register', 'event', 'state', 'stop']);
  });
});

describe('a battle that an app’s machine invokes', () => {
  it.each([
    ['service.register', watchWithXStateInspect, 'id', 'parent'],
    ['@xstate.actor', () => watchWithStately(createInspector), 'name', 'parentId'],
  ])('has its own id and its parent in %s', async (type, create, id, parent) => {
    const [watch, socket] = [create(), mockSocket()];
    const viewer = watch.connect(socket);
    const input = { scenario: load(sampleText('tiny-duel.yaml')).scenario };
    const app = createMachine({ id: 'app', invoke: { id: 'ambush', src: battleMachine, input } });
    const { sessionId } = createActor(app, { inspect: watch.inspect }).start();
    await viewer.flushed();
    const announced = socket.sent.filter((message) => message.type === type);
    expect(Object.fromEntries(announced.map((one) => [one[id], one[parent] ?? null]))).toEqual({
      app: null,
      ambush: sessionId,
    });
  });
});

describe('a bad connection', () => {
  it('that is slow gets nothing more until it drains, and past the limit skips to the present', async () => {
    const { watch, socket, viewer } = connected();
    const toggle = createMachine({
      initial: 'off',
      states: { off: { on: { flip: 'on' } }, on: { on: { flip: 'off' } } },
    });
    const [idle, stopped, busy] = [0, 1, 2].map(() =>
      createActor(toggle, { inspect: watch.inspect }).start(),
    );
    await viewer.flushed();
    socket.sent.length = 0;
    socket.bufferedAmount = 1e9;
    idle.send({ type: 'flip' });
    stopped.stop();
    for (let flips = 0; flips <= MAX_QUEUED / 2; flips++) busy.send({ type: 'flip' });
    await new Promise((resume) => setTimeout(resume, 5));
    expect(socket.sent).toEqual([]);

    socket.bufferedAmount = 0;
    await viewer.flushed();
    const about = ({ sessionId }) => ({ sent: socket.sent.filter((one) => one.sessionId === sessionId) });
    expect(socket.sent.length).toBeLessThan(20);
    expect(typesOf(about(stopped))).toEqual(['stop']);
    expect([idle, busy].map((actor) => lastState(about(actor)).value)).toEqual(['on', 'on']);
  });

  it('that throws is dropped with one warning, and the game plays as it does unwatched', async () => {
    const { watch, socket, viewer } = connected();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    socket.send = () => {
      throw new Error('broken pipe');
    };
    const { session, play } = watchedGame(watch);
    await viewer.flushed();
    play();
    await viewer.flushed();
    expect(warn).toHaveBeenCalledOnce();
    expect(session.record()).toEqual(unwatchedRecord());
  });

  it('that the server turns away, or cuts in mid-game, ends neither the process nor the game', async () => {
    const { server, host } = await serve();
    server.shouldHandle = ({ url }) => url === '/';
    const watch = watchWithStately(createInspector);
    const viewers = ['/', '/elsewhere'].map((path) => watch.connect(new WebSocket(`ws://${host}${path}`)));
    const [accepted] = await once(server, 'connection');
    const { session, play } = watchedGame(watch);
    await once(accepted, 'message');
    accepted.terminate();
    play();
    await Promise.all(viewers.map((viewer) => viewer.flushed()));
    expect(session.record()).toEqual(unwatchedRecord());
  });
});

describe('a viewer in a window', () => {
  it('is not answered once it has gone to another origin, and is let go when it is closed', async () => {
    vi.useFakeTimers();
    const { page, viewer } = mockWindows('http://viewer.invalid');
    vi.stubGlobal('window', page);
    const post = vi.spyOn(viewer, 'postMessage');
    const watch = watchWithXStateInspect();
    watch.open('http://viewer.invalid/');
    watchedGame(watch);
    viewer.origin = 'http://other.invalid';
    page.postMessage({ type: 'xstate.inspecting' });
    await vi.advanceTimersByTimeAsync(100);
    viewer.closed = true;
    await vi.advanceTimersByTimeAsync(100);
    expect(post).not.toHaveBeenCalled();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('says so when there is no window to be had', () => {
    vi.stubGlobal('window', { open: () => null });
    const { open } = watchWithXStateInspect();
    expect(() => open('http://viewer.invalid/')).toThrow('blocked');
    expect(() => open('http://viewer.invalid/', { contentWindow: null })).toThrow('not in the document');
  });
});
