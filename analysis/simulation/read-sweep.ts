import { must } from '../../model/json.js';
import { kindOf, type Study, type SweptValue } from './study.js';
import type { Share } from './summary.js';
import type { ByName } from './tables.js';
import { countedSide, gapBetween, verdictShare } from './wins.js';

export interface SweepPoint {
  readonly set: ByName<SweptValue>;
  readonly wins: Share;
}

export interface Target {
  /** The share of wins that is wanted, from 0 to 1. */
  readonly share: number;
  /** The nearest point, and the next. None if no game has finished. */
  readonly nearest: readonly SweepPoint[];
  /** The other points that noise does not tell from the nearest, or whose interval holds the target. */
  readonly alike: readonly SweepPoint[];
  /** Set if the target is above or below the wins of every point. */
  readonly outside?: 'above' | 'below';
}

export interface Sweep {
  readonly side: string;
  readonly points: readonly SweepPoint[];
  readonly target?: Target;
}

export const setText = (set: ByName<SweptValue>): string =>
  Object.entries(set)
    .map(([name, value]) => `${name}=${value}`)
    .join(' with ');

export const holds = ({ low, high }: Share, share: number): boolean => low <= share && share <= high;

function targetAmong(points: readonly SweepPoint[], share: number): Target {
  const ranked = points.toSorted((a, b) => Math.abs(a.wins.share - share) - Math.abs(b.wins.share - share));
  const [best, ...others] = ranked;
  if (!best) return { share, nearest: [], alike: [] };
  const isAbove = points.every(({ wins }) => wins.share < share);
  const isBelow = points.every(({ wins }) => wins.share > share);
  return {
    share,
    nearest: ranked.slice(0, 2),
    alike: others.filter(({ wins }) => holds(wins, share) || gapBetween(best.wins, wins).withinNoise),
    ...((isAbove || isBelow) && { outside: isAbove ? 'above' : 'below' }),
  };
}

/** The wins at each value. With a `target` share from 0 to 1, also the values that come nearest to it. */
export function readSweep(study: Study, target?: number): Sweep {
  if (kindOf(study) !== 'sweep') throw new TypeError('Expected a sweep, as simulateSweep returns it');
  if (target !== undefined && !(target >= 0 && target <= 1))
    throw new RangeError('target must be a share from 0 to 1');
  const side = countedSide(study);
  const points = study.cells.map(({ set, totals }) => ({
    set: must(set, 'the values of a cell'),
    wins: verdictShare(totals.first, side, 'won'),
  }));
  const isPlayed = study.cells.map(({ totals: { first } }) => first.runs > first.crashed);
  const played = points.filter((_, place) => isPlayed[place]);
  return { side, points, ...(target !== undefined && { target: targetAmong(played, target) }) };
}
