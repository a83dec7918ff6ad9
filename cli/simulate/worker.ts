import { workerData } from 'piscina';
import { type PairedTotals, simulatePair } from '../../analysis/simulation/pairs.js';
import type { Setting } from '../../analysis/simulation/play-game.js';
import { partOf, type Runs } from '../../analysis/simulation/runs.js';
import { simulate } from '../../analysis/simulation/simulate.js';
import type { Totals } from '../../analysis/simulation/totals.js';
import type { Scenario } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { BotName } from '../../play/bot-names.js';
import type { Batch } from '../pool/pool.js';
import { loadRuleSets } from '../rule-sets.js';

/** What a worker is told once. A rule set cannot cross to a thread, so each loads `rules` again. */
interface WorkerSetup extends Runs {
  readonly rules?: string;
  readonly bot: BotName;
  readonly scenario: Scenario;
  readonly other?: Scenario;
}

const job: WorkerSetup = workerData;
const loading = loadRuleSets(job.rules);

async function settingOf(scenario: Scenario | undefined): Promise<Setting> {
  const ruleSet = (await loading).find(({ id }) => id === scenario?.rules);
  return { ruleSet: must(ruleSet, 'the rule set in a worker too'), scenario: must(scenario, 'a scenario') };
}

export default async function play({ skipped, runs }: Batch): Promise<Totals | PairedTotals> {
  const options = { ...partOf(job, skipped, runs), bot: job.bot };
  const first = await settingOf(job.scenario);
  if (job.other) return simulatePair(first, await settingOf(job.other), options);
  return simulate(first.ruleSet, first.scenario, options);
}
