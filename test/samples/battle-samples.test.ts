import { expect, test } from 'vitest';
import { battleMachine } from '../../machines/battle/machine.js';
import { STOCK_SKILLS } from '../../model/battle/skills.js';
import { BOT_NAMES, createBot } from '../../play/bots.js';
import { playOut } from '../../play/play-out.js';
import { Session } from '../../play/session.js';
import { load, sampleText } from '../support/table.js';

const NAMES = ['first-battle', 'full-party', 'long-night', 'hold-the-bridge', 'tiny-duel'];
const samples = NAMES.map((name) => load(sampleText(`${name}.yaml`)));

const statesOf = (node) => Object.values(node.states).flatMap((child) => [child, ...statesOf(child)]);

test('between them the battle samples reach every state of the chart', () => {
  const unseen = new Set(statesOf(battleMachine.root).map(({ id }) => id));
  const see = (snapshot) => {
    for (const { id } of snapshot._nodes) unseen.delete(id);
  };
  const inspect = (event) => event.type === '@xstate.microstep' && see(event.snapshot);
  for (let seed = 1; seed <= 30 && unseen.size > 0; seed++) {
    for (const { scenario, ruleSet } of samples) {
      for (const bot of BOT_NAMES) {
        const session = new Session(ruleSet, { scenario, seed }, { inspect });
        see(session.getSnapshot());
        playOut(session, createBot(bot, ruleSet, seed));
      }
    }
  }
  expect([...unseen]).toEqual([]);
});

test('between them the battle samples use every stock skill', () => {
  const sheets = samples.flatMap(({ scenario }) => [...scenario.enemies, ...scenario.reserves]);
  const used = new Set(sheets.flatMap(({ skills }) => skills.map((skill) => skill.split(' ')[0])));
  expect([...used].sort()).toEqual(Object.keys(STOCK_SKILLS).sort());
});
