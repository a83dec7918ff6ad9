import { expect, test, vi } from 'vitest';
import { skirmish } from '../../examples/skirmish/rules.js';
import {
  battle,
  battleMachine,
  battleMachineFor,
  createBot,
  describe,
  formatRecord,
  onslaughtMachine,
  onslaughtMachineFor,
  parseRecord,
  replay,
  Session,
} from '../../index.js';
import { playOut } from '../../play/play-out.js';
import { load, sampleText } from '../support/table.js';

/** As a build step would leave it. */
const built = (text) => JSON.parse(JSON.stringify(load(text).scenario));
const DUEL = sampleText('tiny-duel.yaml');

test.each([
  ['first-battle.yaml', () => battleMachine],
  ['first-wave.yaml', () => onslaughtMachine],
  ['drowned-bell.yaml', battleMachineFor],
  ['salt-road.yaml', onslaughtMachineFor],
])('a session of a machine plays %s as one of the rule set does', (file, machineFor) => {
  const { ruleSet } = load(sampleText(file));
  const input = { scenario: built(sampleText(file)), seed: 7 };
  const machine = machineFor(input.scenario);
  const [light, whole] = [new Session(machine, input), new Session(ruleSet, input)];
  for (const session of [light, whole]) {
    playOut(session, createBot('greedy', ruleSet));
    session.undo();
  }
  expect(light.record()).toEqual(whole.record());
  expect(machine).toBe(ruleSet.machine);
  expect(parseRecord(formatRecord(light.record())).ok).toBe(true);
  const resumed = replay(machine, JSON.parse(formatRecord(whole.record())));
  expect(resumed.divergence).toBeUndefined();
  expect(resumed.session.journal()).toEqual(whole.journal());
});

test('a machine replays a record of earlier rules under the earlier options', () => {
  const record = { ...new Session(battle, { scenario: built(DUEL) }).record(), rulesVersion: 1 };
  expect(replay(battleMachine, record).earlierOptions).toEqual(replay(battle, record).earlierOptions);
  expect(replay(battleMachine, record).earlierOptions).toMatchObject({ maimedTrueDamage: 'halved' });
});

test('its ruleSet gives describe the scenario’s names', () => {
  const scenario = { ...built(DUEL), names: { ru: { fencer: 'Фехтовальщик' } } };
  const { ruleSet } = new Session(battleMachine, { scenario });
  expect(describe({ type: 'defeated', rule: 'battle.x', unit: 'fencer' }, 'ru', ruleSet)).toMatch(
    /^Фехтовальщик/,
  );
});

test('what cannot be played is named', () => {
  const scenario = built(sampleText('drowned-bell.yaml'));
  expect(() => new Session(battleMachine, { scenario })).toThrow(/battleMachineFor\(scenario\)/);
  expect(() => new Session(battleMachine, {})).toThrow(/input.scenario must be/);
  expect(() => new Session(skirmish.machine, { scenario })).toThrow(/skirmish has no version/);
  expect(() => new Session({}, { scenario })).toThrow(/Expected a rule set, or a Battlechart machine/);
});

test('session.on hears each new entry once, across undo, until it is unsubscribed', () => {
  const { on, send, undo, redo, journal } = new Session(battleMachine, { scenario: built(DUEL) });
  const [all, rounds] = [[], []];
  const { unsubscribe } = on('*', (entry) => all.push(entry));
  on('round-started', ({ round }) => rounds.push(round));
  send({ type: 'start' });
  expect(all).toEqual(journal());
  undo();
  redo();
  undo();
  expect(rounds).toEqual([1]);
  all.length = 0;
  send({ type: 'start' });
  expect([all, rounds]).toEqual([journal(), [1, 1]]);
  unsubscribe();
  send({ type: 'end-turn' });
  expect(all.length).toBeLessThan(journal().length);
});

test('a listener of session.on that throws keeps no other from hearing', () => {
  const reported = vi.spyOn(console, 'error').mockImplementation(() => {});
  const session = new Session(battleMachine, { scenario: built(DUEL) });
  const heard = vi.fn();
  session.on('round-started', () => {
    throw new Error('a bug of the app');
  });
  session.on('round-started', heard);
  session.send({ type: 'start' });
  expect([heard.mock.calls.length, reported.mock.calls.length, session.position]).toEqual([1, 1, 1]);
  reported.mockRestore();
});
