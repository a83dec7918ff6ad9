import { compare } from '../../analysis/simulation/pairs.js';
import { setText } from '../../analysis/simulation/read-sweep.js';
import {
  type Cell,
  isPaired,
  kindOf,
  rangeText,
  runsIn,
  type Study,
  totalsIn,
} from '../../analysis/simulation/study.js';
import { summarise } from '../../analysis/simulation/summary.js';
import { must, own } from '../../model/json.js';
import { OTHER_SIDES } from '../../play/seating.js';
import { counted, listed, type StyledLine } from './columns.js';
import { comparisonLines } from './comparison-text.js';
import { ladderLines } from './ladder-text.js';
import { crashesIn, type Results } from './results.js';
import { crashLines, summaryLines } from './summary-text.js';
import { sweepLines } from './sweep-text.js';

/** Thousands of lines of seeds would bury a grid. The JSON has them all. */
const MOST_CRASHED_CELLS = 6;

function seatsText({ fingerprint: { bots } }: Study): string {
  const only = own(bots, OTHER_SIDES);
  return only ? `the ${only} bot` : listed(Object.entries(bots).map(([side, bot]) => `${bot} for ${side}`));
}

function headingLines({ study, titles }: Results): StyledLine[] {
  const { rules, bots, effort } = study.fingerprint;
  const kind = kindOf(study);
  const games = counted(runsIn(study), 'game');
  const by =
    kind === 'ladder'
      ? 'by each of three bots'
      : `${kind === 'sweep' ? 'of each setting ' : ''}by ${seatsText(study)}`;
  const atEffort = kind === 'ladder' || Object.values(bots).includes('search') ? `, effort ${effort}` : '';
  const ranges = listed(study.ranges.map((range) => rangeText(study.numbering, range)));
  const team = listed(study.counted ?? []);
  const others = Object.keys(bots).length > 0 ? ` On every rung it is ${seatsText(study)}.` : '';
  const lines = [
    titles.changes.length > 0 && `Changed by ${titles.changes.join(' ')}`,
    titles.vs !== undefined && `A: ${titles.file}`,
    titles.vs !== undefined && `B: ${titles.vs}, on the same seeds`,
    kind === 'ladder' && `The ladder is climbed by ${team}, whose wins are counted.${others}`,
    kind === 'sweep' && `The wins are those of ${team}.`,
  ];
  return [
    [['bold', titles.name], ` (${rules}): ${games} ${by}${atEffort}, ${ranges}`],
    ...lines.flatMap((line) => (line ? [[line]] : [])),
  ];
}

function figureLines(study: Study, target: number | undefined): StyledLine[] {
  const kind = kindOf(study);
  if (kind === 'sweep') return sweepLines(study, target);
  const isBroken = study.cells.some(({ totals }) =>
    totalsIn(totals).some(({ runs, crashed }) => runs === crashed),
  );
  if (kind === 'ladder') return isBroken ? [] : ladderLines(study);
  const { totals } = must(study.cells[0], 'a cell');
  const first = summarise(study, totals.first);
  return isPaired(totals)
    ? comparisonLines(first, summarise(study, totals.second), compare(totals))
    : summaryLines(first);
}

/** A rule set need not say which of its sides decide, so this is known only once the games are played. */
function idleLines({ counted = [], fingerprint: { bots }, cells }: Study): StyledLine[] {
  const all = cells.flatMap(({ totals }) => totalsIn(totals));
  const isIdle = (side: string): boolean => {
    const seen = all.flatMap(({ sides = {} }) => own(sides, side) ?? []);
    return seen.length > 0 && seen.every(({ decisions }) => decisions === 0);
  };
  const idle = [...new Set([...counted, ...Object.keys(bots)])].filter(isIdle);
  return idle.length > 0
    ? [[], [`No decision was put to ${listed(idle)} in these games, so no bot makes a difference there.`]]
    : [];
}

function greedyLines(study: Study): StyledLine[] {
  const kind = kindOf(study);
  const { bots } = study.fingerprint;
  if (kind === 'ladder' || own(bots, OTHER_SIDES) !== 'greedy') return [];
  const how = kind === 'sweep' ? '--bot search' : '--ladder or --bot search';
  return [
    [],
    [`The greedy bot is hasty, and a careful table may do very differently. To find out, use ${how}.`],
  ];
}

function cellCrashLines(study: Study, { set, rung, totals }: Cell): StyledLine[] {
  return totalsIn(totals).flatMap((one, place) => {
    const where = [
      isPaired(totals) && ` of ${place === 0 ? 'A' : 'B'}`,
      rung && ` by ${rung}`,
      set && ` at ${setText(set)}`,
    ];
    return crashLines(summarise(study, one), where.filter(Boolean).join(''));
  });
}

export function reportLines(results: Results, target: number | undefined): StyledLine[] {
  const { study } = results;
  const crashed = study.cells.filter((cell) => crashesIn({ ...study, cells: [cell] }) > 0);
  const untold = crashed.length - MOST_CRASHED_CELLS;
  return [
    ...headingLines(results),
    ...figureLines(study, target),
    ...idleLines(study),
    ...greedyLines(study),
    ...crashed.slice(0, MOST_CRASHED_CELLS).flatMap((cell) => cellCrashLines(study, cell)),
    ...(untold > 0 ? [[], [`Games crashed in ${counted(untold, 'more cell')}, which --json lists.`]] : []),
  ];
}
