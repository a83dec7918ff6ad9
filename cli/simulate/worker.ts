import { workerData } from 'piscina';
import { type PairedTotals, simulatePair } from '../../analysis/simulation/pairs.js';
import type { Setting } from '../../analysis/simulation/play-game.js';
import type { Runs } from '../../analysis/simulation/runs.js';
import { simulate } from '../../analysis/simulation/simulate.js';
import type { Totals } from '../../analysis/simulation/totals.js';
import type { Scenario } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { BotName } from '../../play/bots.js';
import { loadRuleSets } from '../rule-sets.js';

/** What a worker is told once. A rule set cannot cross to a thread, so each loads `rules` again. */
export interface WorkerSetup {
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

export async function playAlone(batch: Runs): Promise<Totals> {
  const { ruleSet, scenario } = await settingOf(job.scenario);
  return simulate(ruleSet, scenario, { ...batch, bot: job.bot });
}

export async function playPaired(batch: Runs): Promise<PairedTotals> {
  return simulatePair(await settingOf(job.scenario), await settingOf(job.other), { ...batch, bot: job.bot });
}
