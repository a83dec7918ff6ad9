import { type Study, totalsIn } from '../../analysis/simulation/study.js';
import { sumOf } from '../../analysis/simulation/tables.js';

/** What a report calls the scenarios. Parts that are merged need not agree on these. */
export interface Titles {
  readonly name: string;
  readonly file: string;
  /** The flags `--with` and `--set`, as they were given. */
  readonly changes: readonly string[];
  readonly vs?: string;
}

/** All that a report is made from. */
export interface Results {
  readonly study: Study;
  readonly titles: Titles;
  /** Ctrl-C has cut it short. */
  readonly stopped: boolean;
}

export const crashesIn = ({ cells }: Study): number =>
  sumOf(cells.flatMap(({ totals }) => totalsIn(totals).map(({ crashed }) => crashed)));
