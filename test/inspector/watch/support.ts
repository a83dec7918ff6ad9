import { once } from 'node:events';
import { createRequire } from 'node:module';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { createBot } from '../../../play/bots.js';
import { playOut } from '../../../play/play-out.js';
import { Session } from '../../../play/session.js';
import { load, sampleText } from '../../support/table.js';

/** The real `@xstate/inspect`, with the XState 4 of its own workspace. */
export const legacy = createRequire(new URL('../../legacy-inspect/', import.meta.url))('@xstate/inspect');

/** A WebSocket server on loopback, for one test. */
export async function serve() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  onTestFinished(() => {
    for (const client of server.clients) client.terminate();
    server.close();
  });
  return { server, host: `127.0.0.1:${server.address().port}` };
}

/** A watched game. `microsteps` is what XState itself reported, to hold a viewer's messages against. */
export function watchedGame(watch, text = sampleText('first-battle.yaml')) {
  const { scenario, ruleSet } = load(text);
  const microsteps = [];
  const inspect = (event) => {
    if (event.type === '@xstate.microstep' && event.snapshot !== microsteps.at(-1))
      microsteps.push(event.snapshot);
    watch.inspect(event);
  };
  const session = new Session(ruleSet, { scenario, seed: 3 }, { inspect });
  return { session, microsteps, play: () => playOut(session, createBot('greedy', ruleSet)) };
}

export const standing = ({ value, context }) => ({ value, context });

/** A socket that goes nowhere. A test sets its `readyState` and `bufferedAmount`. */
export function mockSocket() {
  const events = new EventTarget();
  const sent = [];
  return {
    readyState: 1,
    bufferedAmount: 0,
    sent,
    send: (text) => sent.push(JSON.parse(text)),
    addEventListener: (type, listener) => events.addEventListener(type, listener),
    receive: (data) => events.dispatchEvent(new MessageEvent('message', { data })),
  };
}

/** A page and the window that it opens, which pass messages as a browser's do. */
export function mockWindows(origin) {
  const post = (to, data, from) => to.dispatchEvent(Object.assign(new Event('message'), { data, ...from }));
  const viewer = Object.assign(new EventTarget(), { closed: false, origin });
  const page = Object.assign(new EventTarget(), { opened: [] });
  page.open = (address) => page.opened.push(address) && viewer;
  page.postMessage = (data) => post(page, data, { source: viewer, origin: viewer.origin });
  viewer.postMessage = (data, to) => to === viewer.origin && post(viewer, structuredClone(data));
  viewer.opener = page;
  return { page, viewer };
}
