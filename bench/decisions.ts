import { createActor } from 'xstate';
import type { Setting } from '../analysis/simulation/play-game.js';
import { sumOf } from '../analysis/simulation/tables.js';
import type { BotName } from '../play/bot-names.js';
import { createBot } from '../play/bots.js';
import { choices } from '../play/choices.js';
import { throwIfBroken } from '../play/session.js';
import { battleOfAuras, battleOfSize, onslaughtOfSize } from './large-scenarios.js';
import { percentile, type Row, rounded, sample } from './row.js';

/** Milliseconds for each decision of whole games: the event, all that follows from it, and the next list. */
function timeDecisions({ ruleSet, scenario }: Setting, botName: BotName, atLeast: number): number[] {
  const times: number[] = [];
  for (let seed = 1; times.length < atLeast; seed++) {
    const actor = createActor(ruleSet.machine, { input: { scenario, seed } }).start();
    const bot = createBot(botName, ruleSet, seed);
    for (let event = bot(actor.getSnapshot()); event; event = bot(actor.getSnapshot())) {
      const startedAt = performance.now();
      actor.send(event);
      choices(actor.getSnapshot());
      times.push(performance.now() - startedAt);
    }
    throwIfBroken(actor);
  }
  return times;
}

function warmTimes(setting: Setting, botName: BotName, atLeast: number): number[] {
  timeDecisions(setting, botName, atLeast / 2);
  return timeDecisions(setting, botName, atLeast);
}

function latencyRow(name: string): Row {
  const times = [...warmTimes(sample(name), 'greedy', 5000), ...warmTimes(sample(name), 'random', 5000)];
  const slow = percentile(times, 0.99);
  return {
    measure: `One decision with its choices, 99th percentile, \`${name}\``,
    result: `${rounded(slow)} ms (median ${rounded(percentile(times, 0.5))} ms)`,
    goal: 'under 2 ms',
    holds: slow < 2,
  };
}

function scaleRow(name: string, ofSize: (copies: number) => Setting): Row {
  const [small = 0, large = 0] = [1, 10].map((copies) => {
    const times = warmTimes(ofSize(copies), 'random', 4000);
    return sumOf(times) / times.length;
  });
  return {
    measure: `A decision with ten times the units and map, ${name}`,
    result: `${rounded(large)} ms against ${rounded(small)} ms: ${(large / small).toFixed(1)} times`,
    goal: 'at most 10 times',
    holds: large <= 10 * small,
  };
}

function auraRow(): Row {
  const [small = 0, large = 0] = [2, 20].map((copies) => {
    const times = warmTimes(battleOfAuras(copies), 'random', 1000);
    return sumOf(times) / times.length;
  });
  return {
    measure: 'A decision with 200 units that each have an aura and a conditional modifier, against 20',
    result: `${rounded(large)} ms against ${rounded(small)} ms: ${(large / small).toFixed(1)} times`,
    goal: 'at most 15 times',
    holds: large <= 15 * small,
  };
}

export function decisionRows(): Row[] {
  return [
    latencyRow('full-party'),
    latencyRow('allies'),
    scaleRow('battle', battleOfSize),
    scaleRow('onslaught', onslaughtOfSize),
    auraRow(),
  ];
}
