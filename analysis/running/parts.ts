import { addProgress, type Progress } from '../dead-rules/progress.js';
import { addSeen, type Seen } from './coverage.js';
import { addTallies, type Tally } from './tally.js';

/** What some of a run's games came to, as plain JSON. Only `skip` and `runs` are meant to be read. */
export interface VerifyPart {
  /** The same for parts of one run: a fingerprint of the rule set's id, the scenario, the seed and the checks. */
  readonly run: string;
  readonly skip: number;
  readonly runs: number;
  readonly tally: Tally;
  readonly seen: Seen;
  readonly uncorrected: number;
  readonly progress: readonly Progress[];
}

export function requireRun(run: string, part: VerifyPart): void {
  if (part.run === run) return;
  throw new TypeError('the parts of a run must have the same rule set, scenario, seed and properties');
}

/** Joins two parts of a run. The second must begin where the first ends. */
export function addVerifyParts(a: VerifyPart, b: VerifyPart): VerifyPart {
  requireRun(a.run, b);
  if (b.skip !== a.skip + a.runs)
    throw new RangeError(`the next part must have skip ${a.skip + a.runs}, but this one has ${b.skip}`);
  return {
    run: a.run,
    skip: a.skip,
    runs: a.runs + b.runs,
    tally: addTallies(a.tally, b.tally),
    seen: addSeen(a.seen, b.seen),
    uncorrected: a.uncorrected + b.uncorrected,
    progress: addProgress(a.progress, b.progress),
  };
}
