// Plays a run in this thread if it is short, and on the pool if it is not. The report is the same either way.
import { setImmediate } from 'node:timers/promises';
import type { Counterexample, Report } from '../../analysis/report.js';
import { PartError } from '../../analysis/running/judge.js';
import { addVerifyParts, type VerifyPart } from '../../analysis/running/parts.js';
import { Sampler } from '../../analysis/running/sampler.js';
import { isSettled } from '../../analysis/running/tally.js';
import type { RuleSet } from '../../play/rule-set.js';
import { untilCtrlC } from '../pool/ctrl-c.js';
import { progressBar } from '../progress.js';
import type { Stream } from '../terminal.js';
import type { WorkerResult, WorkerSetup } from './worker.js';

export interface Sampling extends Omit<WorkerSetup, 'ruleSet'> {
  /** All that `rules` gives, and those of them that are verified. */
  readonly ruleSets: readonly RuleSet[];
  readonly chosen: readonly RuleSet[];
  /** For each rule set. */
  readonly runs: number;
  readonly workers?: number;
}

/** About what threads take to load the rules and warm up. */
const START_OF_THREADS_MS = 2000;
/** A longer run goes to the pool at once. */
const MOST_RUNS_HERE = 500;

interface Job {
  readonly ruleSet: RuleSet;
  readonly sampler: Sampler;
  readonly part: VerifyPart;
}

/** As many of the games as are done sooner without threads. */
function beginHere(err: Stream, ruleSet: RuleSet, sampling: Sampling, patience: number): Job {
  const { skip, runs } = sampling;
  const sampler = new Sampler(ruleSet, sampling);
  const bar = progressBar(err, `Verifying ${ruleSet.id}`);
  const startedAt = performance.now();
  const isWorthGoingOn = (played: number): boolean => {
    const spent = performance.now() - startedAt;
    return spent < patience || (spent * (runs - played)) / played < patience;
  };
  let part = sampler.play(skip, 0);
  try {
    while (runs <= MOST_RUNS_HERE && part.runs < runs && isWorthGoingOn(part.runs)) {
      part = addVerifyParts(part, sampler.play(skip + part.runs, 1));
      bar.show(part.runs, runs);
    }
  } finally {
    bar.clear();
  }
  return { ruleSet, sampler, part };
}

async function playTheRest(
  err: Stream,
  job: Job,
  sampling: Sampling,
  signal: AbortSignal,
): Promise<VerifyPart> {
  const { ruleSet, part } = job;
  const { ruleSets, rules, scenario, seed, skip, workers } = sampling;
  const runs = sampling.runs - part.runs;
  if (runs === 0) return part;
  const { runOnPool } = await import('../pool/pool.js');
  const setup: WorkerSetup = {
    rules,
    ruleSet: ruleSets.indexOf(ruleSet),
    scenario,
    seed,
    skip: skip + part.runs,
  };
  const bar = progressBar(err, `Verifying ${ruleSet.id}`);
  const { sum } = await runOnPool({
    worker: new URL('./worker', import.meta.url),
    setup,
    runs,
    workers,
    signal,
    empty: part,
    add(sum, result: WorkerResult) {
      if (typeof result === 'string') throw new PartError(result);
      return addVerifyParts(sum, result);
    },
    isEnough: ({ tally }) => isSettled(tally),
    onProgress: (done) => bar.show(done, runs),
  }).finally(bar.clear);
  return sum;
}

async function shrinkAndReport(err: Stream, { sampler, part }: Job, signal: AbortSignal): Promise<Report> {
  const bar = progressBar(err, 'Shrinking the games that were found');
  const total = part.tally.scores.filter(({ first }) => first).length;
  const found: (Counterexample | undefined)[] = [];
  for (const game of sampler.findings(part, () => !signal.aborted)) {
    found.push(game);
    if (!game) continue;
    bar.show(found.filter(Boolean).length, total);
    // Ctrl-C is heard only between tasks.
    await setImmediate();
  }
  bar.clear();
  return sampler.report(part, found);
}

/** After Ctrl-C there is a report on the games played so far, and nothing more is shrunk. */
export async function sample(
  err: Stream,
  sampling: Sampling,
  patience = START_OF_THREADS_MS,
): Promise<{ reports: Report[]; isStopped: boolean }> {
  // Until the pool takes over, Ctrl-C ends the program: a rule that loops in this thread could not be stopped otherwise.
  const jobs = sampling.chosen.map((ruleSet) => beginHere(err, ruleSet, sampling, patience));
  return untilCtrlC(async (signal) => {
    const reports: Report[] = [];
    for (const job of jobs) {
      const part = await playTheRest(err, job, sampling, signal);
      if (part.runs > 0) reports.push(await shrinkAndReport(err, { ...job, part }, signal));
    }
    return { reports, isStopped: signal.aborted };
  });
}
