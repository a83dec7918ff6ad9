// A study is played a seed at a time across all its cells, so that a stop leaves them with the same runs.
// One step is one seed in one cell: a whole seed of a large grid would be too long for a batch.
import { partOf, type Runs } from '../../analysis/simulation/runs.js';
import { addCellTotals, type CellTotals } from '../../analysis/simulation/study.js';
import type { Batch } from '../pool/pool.js';

/** Nothing for a cell that has had no game. */
type ByCell = readonly (CellTotals | undefined)[];

export interface Steps {
  /** The steps up to the end of the last seed that these complete, if they complete any. */
  readonly whole?: ByCell;
  /** Those that follow, of a seed that some cells have yet to play. */
  readonly begun: ByCell;
}

export const NO_STEPS: Steps = { begun: [] };

export function playSteps<Cell>(
  cells: readonly Cell[],
  start: Runs,
  { skipped, runs: steps }: Batch,
  play: (cell: Cell, range: Runs) => CellTotals,
): Steps {
  const between = (first: number, end: number): ByCell =>
    cells.map((cell, place) => {
      const seedsBefore = (step: number): number => Math.ceil((step - place) / cells.length);
      const runs = seedsBefore(end) - seedsBefore(first);
      return runs > 0 ? play(cell, partOf(start, seedsBefore(first), runs)) : undefined;
    });
  const end = skipped + steps;
  const boundary = end - (end % cells.length);
  if (boundary <= skipped) return { begun: between(skipped, end) };
  return { whole: between(skipped, boundary), begun: between(boundary, end) };
}

function addByCell(earlier: ByCell, later: ByCell): ByCell {
  return later.map((totals, place) => {
    const before = earlier[place];
    return before && totals ? addCellTotals(before, totals) : (before ?? totals);
  });
}

export function addSteps(earlier: Steps, later: Steps): Steps {
  if (!later.whole) return { whole: earlier.whole, begun: addByCell(earlier.begun, later.begun) };
  return { whole: addByCell(earlier.whole ?? [], addByCell(earlier.begun, later.whole)), begun: later.begun };
}
