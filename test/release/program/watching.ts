// The watches of `battlechart/inspector`, on a socket that only keeps what it is sent.
import assert from 'node:assert/strict';
import { createInspector } from '@statelyai/inspect';
import { battle, Session } from 'battlechart';
import {
  type Viewer,
  type Watch,
  type WatchSocket,
  watchWithStately,
  watchWithXStateInspect,
} from 'battlechart/inspector';
import { DUEL, scenarioOf } from './samples.js';

async function expectMessages(watch: Watch, types: string[]): Promise<void> {
  const sent: string[] = [];
  const socket: WatchSocket = {
    readyState: 1,
    bufferedAmount: 0,
    send: (text) => sent.push(JSON.parse(text).type),
    addEventListener() {},
  };
  const viewer: Viewer = watch.connect(socket);
  new Session(battle, { scenario: scenarioOf(DUEL) }, { inspect: watch.inspect }).send({ type: 'start' });
  await viewer.flushed();
  viewer.disconnect();
  for (const type of types) assert(sent.includes(type), type);
  assert.throws(() => watch.open('not an address'));
}

await expectMessages(watchWithXStateInspect(), ['service.register', 'service.event', 'service.state']);
await expectMessages(watchWithStately(createInspector), [
  '@xstate.actor',
  '@xstate.event',
  '@xstate.snapshot',
]);
