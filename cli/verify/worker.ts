import { workerData } from 'piscina';
import { PartError } from '../../analysis/running/judge.js';
import type { VerifyPart } from '../../analysis/running/parts.js';
import { Sampler } from '../../analysis/running/sampler.js';
import type { Scenario } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { Batch } from '../pool/pool.js';
import { loadRuleSets } from '../rule-sets.js';

/** What a worker is told once. A rule set cannot cross to a thread, so each loads `rules` again. */
export interface WorkerSetup {
  readonly rules?: string;
  /** Its place among the rule sets that `rules` gives. */
  readonly ruleSet: number;
  readonly scenario?: Scenario;
  readonly seed: number;
  /** The number of the game with which the pool begins. */
  readonly skip: number;
}

/** An error loses its class on the way between threads, so a `PartError` comes back as its message. */
export type WorkerResult = VerifyPart | string;

const { rules, ruleSet, scenario, seed, skip }: WorkerSetup = workerData;
let sampler: Sampler | undefined;

export default async function play({ skipped, runs }: Batch): Promise<WorkerResult> {
  try {
    sampler ??= new Sampler(must((await loadRuleSets(rules))[ruleSet], 'the rule set in a worker too'), {
      scenario,
      seed,
    });
    return sampler.play(skip + skipped, runs);
  } catch (error) {
    if (error instanceof PartError) return error.message;
    throw error;
  }
}
