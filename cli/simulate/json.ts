import type { Summary, Totals } from '../../analysis/simulation/index.js';

/** `summary` is for reading, and `totals` for `addTotals`. */
export function summaryJson(summary: Summary, totals: Totals): object {
  return {
    runs: summary.runs,
    outcomes: Object.fromEntries(summary.outcomes.map(({ outcome, games }) => [outcome, games])),
    crashed: summary.crashed,
    summary,
    totals,
  };
}
