import { expect, test } from 'vitest';
import { battleMachine } from '../../machines/battle/machine.js';
import { STOCK_SKILLS } from '../../model/battle/skills.js';
import { drawn } from '../support/fight.js';
import { load, sampleText, sitDown } from '../support/table.js';
import { QUICK_BOTS, trackStates } from './reach.js';

const NAMES = ['first-battle', 'full-party', 'long-night', 'hold-the-bridge', 'tiny-duel'];
const samples = NAMES.map((name) => load(sampleText(`${name}.yaml`)));

/** No sample has an ability that rolls for its amount, nor one at each step of every kind of unit's turn. */
function withBusyRules({ scenario }) {
  const houseRules = [
    { name: 'rolled', for: 'enemies', when: 'start-of-battle', effect: 'heal', amount: { roll: 1 } },
    ...['before-move', 'after-move', 'targeting'].map((when) => ({
      name: when,
      when,
      effect: 'heal',
      amount: 0,
    })),
  ];
  return load(JSON.stringify({ ...scenario, houseRules }));
}

test('with a few house rules, the battle samples reach every state of the chart', () => {
  const { play, unreached } = trackStates(battleMachine);
  play(withBusyRules(load(drawn('ash . . orc hound', { orc: { health: 12 } }))), 'greedy', 1);
  for (let seed = 1; seed <= 30 && unreached().length > 0; seed++) {
    for (const sample of samples) for (const bot of QUICK_BOTS) play(sample, bot, seed);
  }
  expect(unreached()).toEqual([]);
});

const sheets = samples.flatMap(({ scenario }) => [...scenario.enemies, ...scenario.reserves]);
const shown = new Set(sheets.flatMap(({ skills }) => skills.map((skill) => skill.split(' ')[0])));

test('between them the battle samples show a dozen stock skills', () => {
  expect(Object.keys(STOCK_SKILLS).filter((skill) => shown.has(skill))).toHaveLength(12);
});

test.each(Object.keys(STOCK_SKILLS).filter((skill) => !shown.has(skill)))(
  'the first battle is decided when its enemies have %s',
  (skill) => {
    const { scenario } = samples[0];
    const skills = [skill + ({ number: ' 1', unit: ' rat' }[STOCK_SKILLS[skill].takes] ?? '')];
    const enemies = scenario.enemies.map((enemy) => ({ ...enemy, skills }));
    const reserves = [{ id: 'rat', level: 1, health: 1, dice: 1 }];
    const table = sitDown({ ...scenario, enemies, reserves }, { seed: 1 }).until(undefined, 'greedy');
    expect(table.entries('ended')[0].outcome).toMatch(/victory|defeat/);
  },
);
