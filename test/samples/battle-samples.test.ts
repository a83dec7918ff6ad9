import { expect, test } from 'vitest';
import { battleMachine } from '../../machines/battle/machine.js';
import { STOCK_SKILLS } from '../../model/battle/skills.js';
import { BOT_NAMES } from '../../play/bots.js';
import { load, sampleText } from '../support/table.js';
import { trackStates } from './reach.js';

const NAMES = ['first-battle', 'full-party', 'long-night', 'hold-the-bridge', 'tiny-duel'];
const samples = NAMES.map((name) => load(sampleText(`${name}.yaml`)));

/** No sample has an ability that rolls for its amount. */
function withRolledAbility({ scenario }) {
  const abilities = [{ when: 'start-of-battle', effect: 'heal', to: 'self', amount: { roll: 1 } }];
  return load(
    JSON.stringify({ ...scenario, enemies: scenario.enemies.map((enemy) => ({ ...enemy, abilities })) }),
  );
}

test('with one ability that rolls, the battle samples reach every state of the chart', () => {
  const { play, unreached } = trackStates(battleMachine);
  play(withRolledAbility(samples[0]), 'passive', 1);
  for (let seed = 1; seed <= 30 && unreached().length > 0; seed++) {
    for (const sample of samples) for (const bot of BOT_NAMES) play(sample, bot, seed);
  }
  expect(unreached()).toEqual([]);
});

test('between them the battle samples use every stock skill', () => {
  const sheets = samples.flatMap(({ scenario }) => [...scenario.enemies, ...scenario.reserves]);
  const used = new Set(sheets.flatMap(({ skills }) => skills.map((skill) => skill.split(' ')[0])));
  expect([...used].sort()).toEqual(Object.keys(STOCK_SKILLS).sort());
});
