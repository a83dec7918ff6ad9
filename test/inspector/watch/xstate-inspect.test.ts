import { once } from 'node:events';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { watchWithXStateInspect } from '../../../inspector/watch/index.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';
import { sampleNames, sampleText } from '../../support/table.js';
import { legacy, mockWindows, serve, standing, watchedGame } from './support.js';

afterEach(() => vi.unstubAllGlobals());

async function receiverFor(watch) {
  const { server, host } = await serve();
  vi.stubGlobal('WebSocket', WebSocket);
  const heard = [];
  legacy.createWebSocketReceiver({ server: host }).subscribe((message) => heard.push(message));
  const [socket] = await once(server, 'connection');
  await once(socket, 'message');
  watch.connect(socket);
  return heard;
}

const ofType = (heard, type) => heard.filter((message) => message.type === `service.${type}`);
const until = (heard, type, count = 1) =>
  vi.waitUntil(() => ofType(heard, type).length >= count, { interval: 5, timeout: 30_000 });
const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];

describe('the real receiver of @xstate/inspect', () => {
  it('takes a whole battle over loopback: every decision, microstep and context, and then the stop', async () => {
    const watch = watchWithXStateInspect();
    const heard = await receiverFor(watch);
    const { session, microsteps, play } = watchedGame(watch);
    play();
    await until(heard, 'stop');

    expect([heard[0].type, heard.at(-1).type]).toEqual(['service.register', 'service.stop']);
    expect(new Set(heard.map(({ sessionId }) => sessionId))).toEqual(new Set([session.actor.sessionId]));
    const events = ofType(heard, 'event').map(({ event }) => event.data);
    expect(events.slice(1)).toEqual(session.steps.map(({ event }) => event));
    const states = ofType(heard, 'state').map(({ state }) => state);
    expect(states.map(standing)).toEqual(microsteps.map(standing));
    expect(states.some((state) => state.matches('round.startOfRound.counter'))).toBe(true);
    expect(states.map(({ done }) => done).indexOf(true)).toBe(states.length - 1);
    // A viewer lights its chart by resolving each state against the machine that it was sent.
    for (const state of states) expect(heard[0].machine.resolveState(state).value).toEqual(state.value);
  });

  it.each(STOCK_RULE_SETS)(
    'rebuilds the $id chart with every transition, `always` among them',
    async (ruleSet) => {
      const watch = watchWithXStateInspect();
      const heard = await receiverFor(watch);
      watchedGame(
        watch,
        sampleNames()
          .map(sampleText)
          .find((text) => text.includes(`rules: ${ruleSet.id}`) && !text.includes('\nflow:')),
      );
      await until(heard, 'register');

      const edge = (event, guard, { source, target = [], actions }) =>
        [source.id, event, guard, target.map(({ id }) => id), actions.map(({ type }) => type)].join('|');
      const ours = nodesOf(ruleSet.machine.root).flatMap((node) =>
        [...[...node.transitions.values()].flat(), ...(node.always ?? [])].map((one) =>
          edge(one.eventType, one.guard?.type ?? one.guard, one),
        ),
      );
      const theirs = nodesOf(heard[0].machine).flatMap((node) =>
        node.transitions.map((one) => edge(one.eventType, one.cond?.name, one)),
      );
      expect(theirs).toEqual(ours);
      expect(theirs.filter((one) => one.split('|')[1] === '').length).toBeGreaterThan(20);
    },
  );

  it('joins a game under way where it stands, and follows an undo to the new actor', async () => {
    const watch = watchWithXStateInspect();
    const { session } = watchedGame(watch);
    session.send({ type: 'start' });
    const [first, started] = [session.actor.sessionId, standing(session.getSnapshot())];
    const heard = await receiverFor(watch);
    session.undo();
    await until(heard, 'register', 2);

    const [joined, undone] = ofType(heard, 'register');
    expect(standing(joined.state)).toEqual(started);
    expect(ofType(heard, 'stop')).toEqual([{ type: 'service.stop', sessionId: first }]);
    expect([undone.sessionId, undone.state.value]).toEqual([session.actor.sessionId, 'ready']);
  });

  it('hears the game in a window that was opened at the given address', async () => {
    const { page, viewer } = mockWindows('http://viewer.invalid');
    vi.stubGlobal('window', page);
    const watch = watchWithXStateInspect();
    const opened = watch.open('http://viewer.invalid/viz?inspect');
    const { session } = watchedGame(watch);
    session.send({ type: 'start' });
    const heard = [];
    legacy.createWindowReceiver({ window: viewer, targetWindow: page }).subscribe((one) => heard.push(one));
    await opened.flushed();

    expect(page.opened).toEqual(['http://viewer.invalid/viz?inspect']);
    expect(heard[0].machine.id).toBe('battle');
    expect(standing(heard.at(-1).state)).toEqual(standing(session.getSnapshot()));
  });
});
