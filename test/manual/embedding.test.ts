import { on, once } from 'node:events';
import { format } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { sampleText, sitDown } from '../support/table.js';
import { programsOf } from './programs.js';

const programs = programsOf(
  'embedding',
  'bundle-size',
  'two-devices',
  'corrections',
  'own-rules',
  'xstate-tools',
  'languages',
  'api',
  'verification',
);

test.each(programs.filter(({ output }) => output))(
  'the program at $place prints what the manual shows',
  async ({ file, output }) => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    await import(file);
    expect(log.mock.calls.map((parts) => `${format(...parts)}\n`).join('')).toBe(output);
  },
);

async function hosted() {
  const { host } = await import(programs.find(({ name }) => name === 'host').file);
  const { session } = sitDown(sampleText('two-players.yaml'), { seed: 7 });
  const { server, url } = await host(
    session,
    new Map(['amber', 'teal'].map((side) => [`${side}-key`, side])),
  );
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  function connect(key) {
    const socket = new WebSocket(`${url}/${key}`);
    const messages = on(socket, 'message');
    const next = async () => JSON.parse((await messages.next()).value[0]);
    const ask = (answer) => {
      socket.send(typeof answer === 'string' ? answer : JSON.stringify(answer));
      return next();
    };
    return { socket, next, ask };
  }
  return { session, connect };
}

test('the manual’s host takes an answer only from the side that decides, and only once', async () => {
  const { session, connect } = await hosted();
  const [amber, teal] = [connect('amber-key'), connect('teal-key')];
  const [{ position, view }] = await Promise.all([amber.next(), teal.next()]);
  const [event] = view.question.events;
  const reasonFor = async (client, answer) => (await client.ask(answer)).refusal?.reason;
  expect(await reasonFor(teal, { position, event })).toBe('not-now');
  expect(await reasonFor(amber, { position, event: { type: 'correct', unit: 'teal.gate', hp: 1 } })).toBe(
    'not-now',
  );
  expect(await reasonFor(amber, 'null')).toBe('not-now');
  expect(await reasonFor(amber, '{')).toBe('malformed');
  expect(await reasonFor(amber, { position })).toBe('malformed');
  expect(session.position).toBe(position);
  expect(await reasonFor(amber, { position, event })).toBeUndefined();
  expect(await reasonFor(amber, { position, event })).toBe('not-now');
  expect(session.position).toBe(position + 1);
});

test('it gives a client that comes back the whole journal, and a wrong key nothing', async () => {
  const { session, connect } = await hosted();
  const amber = connect('amber-key');
  const { position, view, entries } = await amber.next();
  const later = await amber.ask({ position, event: view.question.events[0] });
  amber.socket.close();
  const back = await connect('amber-key').next();
  expect(back).toEqual({ ...later, entries: [...entries, ...later.entries] });
  expect(back.entries).toEqual(session.journal());
  expect(JSON.stringify(back)).not.toMatch(/toxic|random|seed/);

  const { socket } = connect('amber');
  const heard = vi.fn();
  await once(socket.on('message', heard), 'close');
  expect(heard).not.toHaveBeenCalled();
});
