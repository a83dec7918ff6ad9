import {
  holds,
  readSweep,
  type SweepPoint,
  setText,
  type Target,
} from '../../analysis/simulation/read-sweep.js';
import type { Study } from '../../analysis/simulation/study.js';
import type { Share } from '../../analysis/simulation/summary.js';
import { verdictShare } from '../../analysis/simulation/wins.js';
import { columns, counted, percent, type StyledLine, shareRange } from './columns.js';

/** Each place is 2.5 points. */
const PLOT_STEPS = 40;
const SCALE = `${'0%'.padEnd(PLOT_STEPS / 2)}${'50%'.padEnd(PLOT_STEPS / 2 - 1)}100%`;
const MOST_COLUMNS = 6;
const MOST_NAMED = 8;

/** A share of no games has the whole scale for its interval. */
const isKnown = ({ low, high }: Share): boolean => high - low < 1;

function plotted(wins: Share, target: Target | undefined): string {
  const placeOf = (share: number): number => Math.round(share * PLOT_STEPS);
  const marks = Array.from({ length: PLOT_STEPS + 1 }, (_, place) => {
    if (isKnown(wins) && place === placeOf(wins.share)) return 'o';
    if (target && place === placeOf(target.share)) return ':';
    return isKnown(wins) && place >= placeOf(wins.low) && place <= placeOf(wins.high) ? '-' : ' ';
  });
  return `|${marks.join('')}|`;
}

function plotLines(name: string, points: readonly SweepPoint[], target: Target | undefined): StyledLine[] {
  const rows = points.map(({ set, wins }) => [
    String(set[name]),
    isKnown(wins) ? percent(wins.share) : '',
    isKnown(wins) ? shareRange(wins) : 'all crashed',
    plotted(wins, target),
  ]);
  return columns('>>><', [name, 'Wins', '95% interval', SCALE], rows);
}

function gridLines(
  down: string,
  across: string,
  points: readonly SweepPoint[],
  target: Target | undefined,
): StyledLine[] {
  const valuesOf = (name: string) => [...new Set(points.map(({ set }) => set[name]))];
  const [rows, all] = [valuesOf(down), valuesOf(across)];
  const whole = (share: number): string => (100 * share).toFixed(0);
  const shown = (point: SweepPoint | undefined): string => {
    if (!point || !isKnown(point.wins)) return 'all crashed';
    const { share, low, high } = point.wins;
    const mark = point === target?.nearest[0] ? '*' : target?.alike.includes(point) ? '~' : '';
    return `${mark}${whole(share)}% (${whole(low)}-${whole(high)})`;
  };
  const blocks = Array.from({ length: Math.ceil(all.length / MOST_COLUMNS) }, (_, block) =>
    all.slice(block * MOST_COLUMNS, (block + 1) * MOST_COLUMNS),
  );
  return [
    [`Each cell has its 95% interval. ${down} runs down, and ${across} across.`],
    ...blocks.flatMap((values) =>
      columns(
        '>'.repeat(values.length + 1),
        ['', ...values.map(String)],
        rows.map((row) => [
          String(row),
          ...values.map((value) =>
            shown(points.find(({ set }) => set[down] === row && set[across] === value)),
          ),
        ]),
      ),
    ),
  ];
}

function targetLines(
  { share, nearest: [best, next], alike, outside }: Target,
  isGrid: boolean,
): StyledLine[] {
  if (!best) return [];
  const wanted = `${Number((100 * share).toFixed(2))}%`;
  const figures = ({ set, wins }: SweepPoint): string =>
    `${setText(set)}, at ${percent(wins.share)} (${shareRange(wins)})`;
  const named = alike.slice(0, MOST_NAMED).map(({ set }) => setText(set));
  const more = alike.length > MOST_NAMED ? `, or ${alike.length - MOST_NAMED} more` : '';
  const others = isGrid
    ? `(*) from the ${counted(alike.length, 'cell')} marked ~`
    : `from ${named.join(', ')}${more}`;
  const isNear = holds(best.wins, share);
  const miss = outside
    ? `The target is outside the range: every value wins ${outside === 'above' ? 'less' : 'more'} than ${wanted}${isNear ? ', though noise could account for that' : ''}. Try other values.`
    : !isNear && `No value meets the target: the wins step over ${wanted}.`;
  const notes = [
    next && `Next is ${figures(next)}.`,
    miss,
    alike.length > 0 && `Noise cannot tell the nearest ${others}. More --runs would narrow the intervals.`,
  ];
  return [
    [],
    [['bold', `Nearest to ${wanted} wins is ${figures(best)}.`]],
    ...notes.flatMap((note) => (note ? [[note]] : [])),
  ];
}

export function sweepLines(study: Study, share: number | undefined): StyledLine[] {
  const { side, points, target } = readSweep(study, share);
  const isDecided = study.cells.some(
    ({ totals: { first } }) =>
      verdictShare(first, side, 'won').games + verdictShare(first, side, 'lost').games > 0,
  );
  const undecided = `No game ended with a win or a loss for ${side}. --csv and --json count each outcome.`;
  const [down = '', across] = Object.keys(points[0]?.set ?? {});
  return [
    ...(across === undefined ? plotLines(down, points, target) : gridLines(down, across, points, target)),
    ...(isDecided ? [] : [[], [undecided]]),
    ...(target ? targetLines(target, across !== undefined) : []),
  ];
}
