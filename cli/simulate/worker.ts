import { workerData } from 'piscina';
import { type CellPlan, playCell } from '../../analysis/simulation/plan.js';
import type { Runs } from '../../analysis/simulation/runs.js';
import type { ByName } from '../../analysis/simulation/tables.js';
import { must } from '../../model/json.js';
import { BOT_NAMES } from '../../play/bot-names.js';
import { nameOfBot } from '../../play/seating.js';
import type { Batch } from '../pool/pool.js';
import { loadOwnBots, loadRuleSets } from '../rule-sets.js';
import { playSteps, type Steps } from './seed-by-seed.js';

/** What a worker is told once. A rule set or a bot cannot cross to a thread, so each loads `rules` again. */
export interface WorkerSetup {
  readonly rules?: string;
  readonly start: Runs;
  readonly effort: number;
  readonly cells: readonly (Omit<CellPlan, 'bot'> & { readonly bot: ByName<string> })[];
}

const setup: WorkerSetup = workerData;
const loading = Promise.all([loadRuleSets(setup.rules), loadOwnBots(setup.rules)]);

export default async function play(batch: Batch): Promise<Steps> {
  const [ruleSets, ownBots] = await loading;
  const bots = new Map([...BOT_NAMES, ...ownBots].map((bot) => [nameOfBot(bot), bot]));
  return playSteps(setup.cells, setup.start, batch, (cell, range) => {
    const ruleSet = ruleSets.find(({ id }) => id === cell.scenario.rules);
    const bot = Object.fromEntries(
      Object.entries(cell.bot).map(([side, name]) => [side, must(bots.get(name), 'the bot in a worker too')]),
    );
    return playCell(must(ruleSet, 'the rule set in a worker too'), { ...cell, bot }, setup.effort, range);
  });
}
