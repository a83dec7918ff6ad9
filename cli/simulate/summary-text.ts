import type { Share, Summary } from '../../analysis/simulation/index.js';
import { sumOf } from '../../analysis/simulation/tables.js';
import { most } from '../../model/lists.js';
import { columns, counted, percent, type StyledLine, shareRange } from './columns.js';

const BAR_WIDTH = 40;
const MOST_BARS = 25;

function shareRow(name: string, share: Share & { readonly seed?: number }): string[] {
  return [name, String(share.games), percent(share.share), shareRange(share), String(share.seed ?? '')];
}

function outcomeLines({ outcomes, winners }: Summary): StyledLine[] {
  const heading = ['Games', 'Share', '95% interval', 'Example seed'];
  return [
    ...columns(
      '<>>>>',
      ['Outcome', ...heading],
      outcomes.map((row) => shareRow(row.outcome, row)),
    ),
    ...columns(
      '<>>>>',
      ['Winner', ...heading],
      winners.map((row) => shareRow(row.winner, row)),
    ),
  ];
}

function histogram({ lengths }: Summary): StyledLine[] {
  const width = Math.ceil(lengths.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(lengths.length / width) }, (_, index) => {
    const group = lengths.slice(index * width, (index + 1) * width);
    const ends = new Set([group[0]?.rounds, group.at(-1)?.rounds]);
    return { label: [...ends].join('-'), games: sumOf(group.map(({ games }) => games)) };
  });
  const tallest = most(bars.map(({ games }) => games));
  return columns(
    '>><',
    ['Rounds', 'Games', ''],
    bars.map(({ label, games }) => [
      label,
      String(games),
      '#'.repeat(Math.ceil((BAR_WIDTH * games) / tallest)),
    ]),
  );
}

function lengthLines({ rounds: { mean, low, high }, fatigue }: Summary): StyledLine[] {
  const spread = low === undefined ? '' : ` (${Math.max(0, low).toFixed(2)} to ${high?.toFixed(2)})`;
  const tired = fatigue && ` ${percent(fatigue.share)} of games reach fatigue (${shareRange(fatigue)}).`;
  return [[`A game lasts ${mean.toFixed(2)} rounds on average${spread}.${tired ?? ''}`]];
}

function unitLines({ units, finished }: Summary): StyledLine[] {
  const someComeLate = units.some(({ games }) => games < finished);
  return columns(
    '<<>>>>',
    ['Unit', 'Side', 'Survives', 'Damage dealt', 'Damage taken', ...(someComeLate ? ['In games'] : [])],
    units.map(({ id, side, survival, dealt, taken, games }) => [
      id,
      side ?? '',
      percent(survival.share),
      dealt.toFixed(1),
      taken.toFixed(1),
      String(games),
    ]),
  );
}

function ruleLines({ rules, finished }: Summary): StyledLine[] {
  return columns(
    '<>>',
    ['Rule', 'Applied in', 'Times a game'],
    // The table's rules only keep order.
    rules
      .filter(({ rule }) => !rule.startsWith('table.'))
      .map(({ rule, games, times }) => [rule, percent(games / finished), (times / finished).toFixed(2)]),
  );
}

function notableLines({ shortest, longest, closest }: Summary): StyledLine[] {
  if (!shortest || !longest || !closest) return [];
  return columns(
    '<><',
    ['Game', 'Seed', ''],
    [
      ['shortest', String(shortest.seed), counted(shortest.rounds, 'round')],
      ['longest', String(longest.seed), counted(longest.rounds, 'round')],
      ['closest', String(closest.seed), `no side kept more than ${percent(closest.left)} of its health`],
    ],
  );
}

export function summaryLines(summary: Summary): StyledLine[] {
  if (summary.finished === 0) return [];
  return [outcomeLines, histogram, lengthLines, unitLines, ruleLines, notableLines].flatMap((part) =>
    part(summary),
  );
}

/** Seeds are grouped by their error. */
export function crashLines({ crashed, crashes }: Summary, where = ''): StyledLine[] {
  if (crashed === 0) return [];
  const errors = [...new Set(crashes.map(({ error }) => error))];
  const kept = crashes.length < crashed ? ` The ${crashes.length} with the lowest seeds:` : '';
  return [
    [],
    [['red', `${counted(crashed, 'game')}${where} crashed, and no figure above counts them.`], kept],
    ...errors.flatMap((error) => {
      const seeds = crashes.filter((crash) => crash.error === error).map(({ seed }) => seed);
      return [[`  ${error}`], [`    ${seeds.length === 1 ? 'seed' : 'seeds'} ${seeds.join(', ')}`]];
    }),
  ];
}
