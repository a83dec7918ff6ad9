import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { createBrowserReceiver, createInspector, createWebSocketReceiver } from '@statelyai/inspect';
import { build } from 'esbuild';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createMachine } from 'xstate';
import { watchWithStately } from '../../../inspector/watch/index.js';
import { battleMachine } from '../../../machines/battle/machine.js';
import { mockSocket, mockWindows, serve, standing, watchedGame } from './support.js';

afterEach(() => vi.unstubAllGlobals());

const alwaysOf = (node) => [
  ...(node.always ?? []).map(({ guard, target }) => [node.id, guard, target?.[0].id]),
  ...Object.values(node.states).flatMap(alwaysOf),
];

describe('the real receivers of @statelyai/inspect', () => {
  it('take a whole battle over loopback: the chart, every decision, and every microstep with its context', async () => {
    const watch = watchWithStately(createInspector);
    const { server, host } = await serve();
    server.on('connection', watch.connect);
    const heard = [];
    createWebSocketReceiver({ server: `ws://${host}` }).subscribe((message) => heard.push(message));
    await once(server, 'connection');
    const { session, microsteps, play } = watchedGame(watch);
    play();
    await vi.waitUntil(() => heard.at(-1)?.snapshot?.status === 'done', { interval: 5, timeout: 30_000 });

    const ofType = (type) => heard.filter((message) => message.type === `@xstate.${type}`);
    expect(ofType('actor')).toEqual([heard[0]]);
    expect(alwaysOf(createMachine(JSON.parse(heard[0].definition)).root)).toEqual(
      alwaysOf(battleMachine.root),
    );
    expect(
      ofType('event')
        .slice(1)
        .map(({ event }) => event),
    ).toEqual(session.steps.map(({ event }) => event));
    const snapshots = ofType('snapshot').map(({ snapshot }) => snapshot);
    expect(snapshots.slice(1).map(standing)).toEqual(microsteps.map(standing));
    expect(snapshots.at(-1).output).toEqual(session.getSnapshot().output);
  });

  it('get the chart and long lists whole, in a window that loads after more than 200 messages', async () => {
    const { page, viewer } = mockWindows('http://viewer.invalid');
    vi.stubGlobal('window', page);
    const watch = watchWithStately(createInspector);
    const opened = watch.open('http://viewer.invalid/inspect');
    const track = Array(12).fill('light-fatigue');
    const { session, play } = watchedGame(watch, {
      rules: 'battle',
      map: 'a a a a a e',
      entrance: 'e',
      objective: 'conquer',
      adventurers: [{ id: 'ash', health: 40, stamina: 0, magicka: 0, cooldown: 0, track }],
      enemies: [{ id: 'rat', level: 1, at: 'A1', health: 9, dice: 0 }],
    });
    play();
    const heard = [];
    createBrowserReceiver({ window: viewer }).subscribe((message) => heard.push(message));
    await opened.flushed();

    expect(heard.length).toBeGreaterThan(200);
    expect(heard[0]).toMatchObject({ type: '@xstate.actor', name: 'battle' });
    expect(heard[0].snapshot.context.units[0].track).toEqual(track);
    expect(standing(heard.at(-1).snapshot)).toEqual(standing(session.getSnapshot()));
  });
});

describe('@statelyai/inspect as an optional peer', () => {
  it('is asked for by name when it is not passed in', () => {
    expect(() => watchWithStately(undefined)).toThrow('createInspector, imported from @statelyai/inspect');
  });

  it('is told that an actor was stopped', async () => {
    const watch = watchWithStately(createInspector);
    const socket = mockSocket();
    const viewer = watch.connect(socket);
    watchedGame(watch).session.actor.stop();
    await viewer.flushed();
    expect(socket.sent.at(-1).snapshot.status).toBe('stopped');
  });

  it('is not imported: a browser bundle of the watches needs only xstate, and names no address', async () => {
    const { metafile, outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL('../../../inspector/watch/index.ts', import.meta.url))],
      bundle: true,
      packages: 'external',
      format: 'esm',
      write: false,
      metafile: true,
    });
    const imports = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
    expect(new Set(imports)).toEqual(new Set(['xstate']));
    expect(outputFiles[0].text).not.toMatch(/:\/\/|localhost/);
  });
});
