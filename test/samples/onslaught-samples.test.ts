import { expect, test } from 'vitest';
import { onslaughtMachine } from '../../machines/onslaught/machine.js';
import { headOn, marcher } from '../onslaught/head-on.js';
import { minion, spire, scenario as waveOf } from '../onslaught/wave.js';
import { load, sampleText } from '../support/table.js';
import { QUICK_BOTS, trackStates } from './reach.js';

const SAMPLES = ['tiny-wave', 'first-wave', 'two-players', 'allies', 'rift-maze'];
const sample = (name) => load(sampleText(`${name}.yaml`));

test('each sample ends with each bot, and with a head-on meeting they reach every state', () => {
  const { play, unreached } = trackStates(onslaughtMachine);
  // No sample has an ability that rolls for its amount.
  const abilities = [{ when: 'entering', effect: 'damage', to: 'self', amount: { roll: 1 } }];
  const rolling = headOn({ red: [marcher('a', 'D1', { abilities })] });
  // Nor has one with the stock flow an ending, or an ability at each step of an attack and a shot.
  const busy = waveOf({
    red: [minion('a', 'B1', { talents: ['quick-strike'] }), minion('b', 'B2')],
    grey: {
      units: [minion('c', 'C1', { health: 9 }), minion('d', 'C2', { health: 9 })],
      spires: [spire('s', 'B3')],
    },
    houseRules: ['before-retaliating', 'after-attack', 'fired'].map((when) => ({
      name: when,
      when,
      effect: 'heal',
    })),
    endings: [{ name: 'dusk', if: 'turn = "grey"', winner: 'red' }],
  });
  const made = [waveOf(headOn()), waveOf(rolling), busy].map((scenario) => load(scenario));
  for (const game of [...SAMPLES.map(sample), ...made]) {
    for (const bot of QUICK_BOTS) {
      for (const seed of [1, 2, 3]) {
        const session = play(game, bot, seed);
        expect(session.getSnapshot().status).toBe('done');
        expect(game.ruleSet.outcomes).toContain(session.journal().at(-1).outcome);
      }
    }
  }
  expect(unreached()).toEqual([]);
});

test.each([...SAMPLES, 'salt-road'])('%s reads back as itself', (name) => {
  const { scenario } = sample(name);
  expect(load(JSON.stringify(scenario)).scenario).toEqual(scenario);
});
