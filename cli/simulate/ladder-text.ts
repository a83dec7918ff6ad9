import { type Ladder, readLadder, type Spread } from '../../analysis/simulation/read-ladder.js';
import type { Study } from '../../analysis/simulation/study.js';
import { summarise } from '../../analysis/simulation/summary.js';
import { type Gap, verdictShare } from '../../analysis/simulation/wins.js';
import { must } from '../../model/json.js';
import { columns, listed, percent, type StyledLine, shareRange, signedPercent } from './columns.js';

const TABLES = ['novice', 'hasty', 'careful'];

const MEANINGS: Readonly<
  Record<Spread['meaning'], (side: string) => readonly [claim: string, reason: string]>
> = {
  'plays-itself': () => ['plays itself', 'better play gains less than 10 points over random play.'],
  'rewards-skill': () => ['rewards skill', 'better play gains 10 points or more over random play.'],
  'cannot-be-won': () => ['cannot be won', 'no bot wins more than 1 game in 20. Best play may do better.'],
  'luck-does-best': () => [
    'misleads the bots',
    'random play does best. A higher --effort may find what they miss.',
  ],
  'no-verdict': (side) => ['cannot be won', `no game ended with a win for ${side}, nor with a loss.`],
};

function stepText(better: string, worse: string, { difference, low, high, withinNoise }: Gap): string {
  const points = (share: number): string => (100 * share).toFixed(0).replace('-0', '0');
  const size = `${points(Math.abs(difference))} points ${difference < 0 ? 'less' : 'more'}`;
  const [least, most] = difference < 0 ? [-high, -low] : [low, high];
  if (withinNoise) return `Noise does not tell the ${better} table from the ${worse} one.`;
  return `The ${better} table wins ${size} than the ${worse} one (${points(least)} to ${points(most)}).`;
}

function spreadLines(subject: string, side: string, { meaning, isSure, haste, care }: Spread): StyledLine[] {
  const [claim, reason] = MEANINGS[meaning](side);
  const isFlat = meaning === 'cannot-be-won' || meaning === 'no-verdict';
  const isShort = care.high < 0;
  const told: StyledLine = isSure
    ? [['bold', `${subject} ${claim}:`], ` ${reason}`]
    : [
        ['bold', `${subject} is not settled by so few games.`],
        ` It looks as if it ${claim}, but that may be noise. Add --runs.`,
      ];
  return [
    [],
    told,
    ...(isFlat ? [] : [[stepText('hasty', 'novice', haste)], [stepText('careful', 'hasty', care)]]),
    ...(isShort
      ? [['The search bot falls short here, so it does not show what care can do. Raise --effort.']]
      : []),
  ];
}

function plainLines(study: Study, { side, rungs, spread }: Ladder): StyledLine[] {
  const rows = rungs.map(({ bot, wins }, place) => {
    const { first } = must(study.cells[place], 'a rung').totals;
    return [
      TABLES[place] ?? '',
      bot,
      percent(wins.share),
      shareRange(wins),
      percent(verdictShare(first, side, 'lost').share),
      summarise(study, first).rounds.mean.toFixed(2),
    ];
  });
  const heading = ['Table', 'Bot', 'Wins', '95% interval', 'Losses', 'Mean rounds'];
  return [...columns('<<>>>>', heading, rows), ...spreadLines('This fight', side, spread)];
}

function directionLines({ rungs, vs }: Ladder): StyledLine[] {
  const { easierFor, harderFor, disagree } = must(vs, 'a comparison');
  const sure = [...easierFor, ...harderFor];
  const ways = [
    ...(easierFor.length > 0 ? [`easier for ${listed(easierFor)}`] : []),
    ...(harderFor.length > 0 ? [`harder for ${listed(harderFor)}`] : []),
  ];
  const found = `B is ${ways.join(', but ')}.`;
  if (disagree)
    return [
      [['bold', 'The bots disagree on the direction of the change:'], ` ${found}`],
      ['Which way it goes depends on how well the table plays. For players who take care, go by search.'],
    ];
  if (sure.length === 0)
    return [['No bot tells A from B beyond noise. More --runs would narrow the intervals.']];
  if (sure.length === rungs.length) return [[['bold', 'The bots agree:'], ` ${found}`]];
  const unsure = rungs.filter(({ bot }) => !sure.includes(bot));
  const way = easierFor.length > 0 ? 1 : -1;
  const contrary = unsure.filter((rung) => way * (rung.vs?.change.difference ?? 0) < 0).map(({ bot }) => bot);
  return [
    [['bold', found], ` For ${listed(unsure.map(({ bot }) => bot))} the change is within noise.`],
    ...(contrary.length > 0
      ? [[`It leans the other way for ${listed(contrary)}. More --runs would show if that is real.`]]
      : []),
  ];
}

function comparedLines(ladder: Ladder, other: Spread): StyledLine[] {
  const rows = ladder.rungs.map(({ bot, wins, vs }, place) => {
    const { change, wins: otherWins } = must(vs, 'a comparison');
    return [
      TABLES[place] ?? '',
      bot,
      percent(wins.share),
      percent(otherWins.share),
      signedPercent(change.difference),
      `${signedPercent(change.low)} to ${signedPercent(change.high)}`,
      change.withinNoise ? 'within noise' : `B is ${change.difference > 0 ? 'easier' : 'harder'}`,
    ];
  });
  return [
    ...columns('<<>>>><', ['Table', 'Bot', 'Wins in A', 'Wins in B', 'B - A', '95% interval', ''], rows),
    [],
    ...directionLines(ladder),
    ...spreadLines('A', ladder.side, ladder.spread),
    ...spreadLines('B', ladder.side, other),
  ];
}

export function ladderLines(study: Study): StyledLine[] {
  const ladder = readLadder(study);
  return ladder.vs ? comparedLines(ladder, ladder.vs.spread) : plainLines(study, ladder);
}
