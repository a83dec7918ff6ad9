import { messageOf } from '../../../analysis/running/trial.js';
import { mergeStudies } from '../../../analysis/simulation/merge.js';
import type { Plan } from '../../../analysis/simulation/plan.js';
import { FIRST_RUN } from '../../../analysis/simulation/runs.js';
import { runsIn, type Study } from '../../../analysis/simulation/study.js';
import { Lasting } from '../frame/lasting.js';
import type { Runner } from '../worker/runner.js';

/** Games that have been asked for, and what has come of them so far. */
export interface Measure {
  readonly plan: Plan;
  /** For each scenario of each cell. */
  readonly runs: number;
  /** It has the first so many runs, with no gap. */
  readonly study?: Study;
  /** When it began or went on, by `performance.now()`, and with how many runs played. */
  readonly running?: { readonly since: number; readonly from: number };
  readonly failure?: string;
}

export const playedIn = (measure: Measure | undefined): number =>
  measure?.study ? runsIn(measure.study) : 0;

/** A batch grows until it takes this long, which is how often the figures change. */
const BATCH_MS = 200;

function joined(sum: Study | undefined, part: Study): Study {
  const merged = mergeStudies(sum ? [sum, part] : [part]);
  if (!merged.ok) throw new Error(merged.problems.join('; '));
  return merged.study;
}

/** Plays a plan in batches, on as many workers as it is given. A batch has the same seeds in every cell. */
export class StudyRun {
  readonly measure = new Lasting<Measure | undefined>(undefined);
  private readonly runners: readonly Runner[];

  constructor(runners: readonly Runner[]) {
    this.runners = runners;
  }

  start(plan: Plan, runs: number): Promise<void> {
    this.measure.set({ plan, runs });
    return this.goOn(runs);
  }

  /** Plays on from where it was stopped or done, until there are so many runs. */
  async goOn(runs: number): Promise<void> {
    this.stop();
    const measure = this.measure.get();
    if (!measure) return;
    const { plan } = measure;
    let next = playedIn(measure);
    this.add({ runs, running: { since: performance.now(), from: next }, failure: undefined });
    // Batches that have come back before an earlier one, by the number of runs before them.
    const early = new Map<number, Study>();

    const play = async (runner: Runner): Promise<void> => {
      for (let size = 1; next < runs; ) {
        const [skipped, began] = [next, performance.now()];
        next = Math.min(next + size, runs);
        const range = { from: FIRST_RUN + skipped, runs: next - skipped };
        early.set(
          skipped,
          await runner.run({ name: 'study', rules: plan.fingerprint.rules, order: { plan, range } }),
        );
        if (performance.now() - began < BATCH_MS) size *= 2;
        this.takeIn(early);
      }
    };
    await Promise.all(this.runners.map(play)).catch((error) => this.add({ failure: messageOf(error) }));
    this.stop();
  }

  stop(): void {
    for (const runner of this.runners) runner.stop();
    this.add({ running: undefined });
  }

  clear(): void {
    this.stop();
    this.measure.set(undefined);
  }

  private takeIn(early: Map<number, Study>): void {
    const measure = this.measure.get();
    const part = early.get(playedIn(measure));
    if (!part) return;
    early.delete(playedIn(measure));
    this.add({ study: joined(measure?.study, part) });
    this.takeIn(early);
  }

  private add(part: Partial<Measure>): void {
    const measure = this.measure.get();
    if (measure) this.measure.set({ ...measure, ...part });
  }
}
