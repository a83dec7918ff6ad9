import type { BotName } from '../../play/bot-names.js';
import { addPairs, type PairedTotals } from './pairs.js';
import type { ByName } from './tables.js';
import { addTotals, type Totals } from './totals.js';

export const STUDY_FORMAT = 1;

export type SweptValue = string | number | boolean;

/** What must be the same in every part of a study. */
export interface Fingerprint {
  /** Of the package, and of the text of the `--rules` module. The command adds them. */
  readonly version?: string;
  readonly module?: string;
  readonly rules: string;
  readonly rulesVersion: number;
  /** Of every scenario that is played, with its variants and settings. */
  readonly scenarios: string;
  /** Their names by side, or one under `*` for all. A ladder lists the sides that do not climb it. */
  readonly bots: ByName<string>;
  readonly effort: number;
}

/** What sets a cell apart from the others: a sweep's values, or a ladder's bot. */
export interface CellName {
  readonly set?: ByName<SweptValue>;
  readonly rung?: BotName;
}

/** The games of one scenario, or of two that are compared. */
export type CellTotals = { readonly first: Totals } | PairedTotals;

export interface Cell extends CellName {
  readonly totals: CellTotals;
}

export interface RunRange {
  readonly first: number;
  readonly runs: number;
}

/** The totals of one or more cells, each played on the same seeds. Plain JSON. */
export interface Study {
  readonly format: number;
  readonly fingerprint: Fingerprint;
  /** Every way in which its games can end. */
  readonly outcomes: readonly string[];
  /** In a ladder or a sweep: whose wins are counted. The first side stands for the rest, who are its allies. */
  readonly counted?: readonly string[];
  /** Whether `ranges` are of the numbers of runs, or of seeds. */
  readonly numbering: 'run' | 'seed';
  /** In order. There is a gap between each and the next. */
  readonly ranges: readonly RunRange[];
  readonly cells: readonly Cell[];
}

export const isPaired = (totals: CellTotals): totals is PairedTotals => 'second' in totals;

export const totalsIn = (totals: CellTotals): Totals[] =>
  isPaired(totals) ? [totals.first, totals.second] : [totals.first];

export function addCellTotals(a: CellTotals, b: CellTotals): CellTotals {
  return isPaired(a) && isPaired(b) ? addPairs(a, b) : { first: addTotals(a.first, b.first) };
}

export function kindOf({ cells: [cell] }: Study): 'plain' | 'comparison' | 'ladder' | 'sweep' {
  if (cell?.set) return 'sweep';
  if (cell?.rung) return 'ladder';
  return cell && isPaired(cell.totals) ? 'comparison' : 'plain';
}

/** How many games each scenario of each cell has had. */
export const runsIn = ({ ranges }: Study): number => ranges.reduce((sum, { runs }) => sum + runs, 0);

export function rangeText(numbering: Study['numbering'], { first, runs }: RunRange): string {
  return runs === 1 ? `${numbering} ${first}` : `${numbering}s ${first} to ${first + runs - 1}`;
}

export function gapsIn({ ranges }: Study): RunRange[] {
  return ranges.flatMap(({ first, runs }, place) => {
    const next = ranges[place + 1];
    return next ? [{ first: first + runs, runs: next.first - first - runs }] : [];
  });
}
