import { expect, test } from 'vitest';
import { onslaughtMachine } from '../../machines/onslaught/machine.js';
import { BOT_NAMES, createBot } from '../../play/bots.js';
import { playOut } from '../../play/play-out.js';
import { Session } from '../../play/session.js';
import { headOn } from '../onslaught/head-on.js';
import { scenario as waveOf } from '../onslaught/wave.js';
import { load, sampleText } from '../support/table.js';

const SAMPLES = ['tiny-wave', 'first-wave', 'two-players', 'allies', 'rift-maze'];
const sample = (name) => load(sampleText(`${name}.yaml`));
const statesUnder = (node) => Object.values(node.states).flatMap((child) => [child, ...statesUnder(child)]);

test('each sample ends with each bot, and with a head-on meeting they reach every state', () => {
  const unreached = new Set(statesUnder(onslaughtMachine.root));
  const inspect = (event) => {
    if (event.type !== '@xstate.microstep') return;
    for (const { source } of event._transitions) unreached.delete(source);
    for (const node of event.snapshot._nodes) unreached.delete(node);
  };
  for (const { scenario, ruleSet } of [...SAMPLES.map(sample), load(waveOf(headOn()))]) {
    for (const bot of BOT_NAMES) {
      for (const seed of [1, 2, 3]) {
        const session = new Session(ruleSet, { scenario, seed }, { inspect });
        playOut(session, createBot(bot, ruleSet, seed));
        expect(session.getSnapshot().status).toBe('done');
        expect(ruleSet.outcomes).toContain(session.journal().at(-1).outcome);
      }
    }
  }
  expect([...unreached].map(({ id }) => id)).toEqual([]);
});

test.each(SAMPLES)('%s reads back as itself', (name) => {
  const { scenario } = sample(name);
  expect(load(JSON.stringify(scenario)).scenario).toEqual(scenario);
});
