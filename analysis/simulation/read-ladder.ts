import { must, own } from '../../model/json.js';
import type { BotName } from '../../play/bot-names.js';
import { pairedShareInterval } from './intervals.js';
import type { PairedTotals } from './pairs.js';
import { isPaired, kindOf, type Study } from './study.js';
import type { Share } from './summary.js';
import type { Totals } from './totals.js';
import { countedSide, type Gap, gapBetween, gapOf, verdictShare } from './wins.js';

/** What the three bots' wins say of one scenario. */
export interface Spread {
  /** With `no-verdict`, no game was won or lost. With `luck-does-best`, `random` is well ahead of the others. */
  readonly meaning: 'plays-itself' | 'rewards-skill' | 'cannot-be-won' | 'luck-does-best' | 'no-verdict';
  /** False if noise could account for it. */
  readonly isSure: boolean;
  /** What `greedy` gains over `random`, and `search` over `greedy`. */
  readonly haste: Gap;
  readonly care: Gap;
}

export interface Rung {
  readonly bot: BotName;
  readonly wins: Share;
  /** In the other scenario, and the change from the first. */
  readonly vs?: { readonly wins: Share; readonly change: Gap };
}

export interface Ladder {
  readonly side: string;
  readonly rungs: readonly Rung[];
  readonly spread: Spread;
  readonly vs?: {
    readonly spread: Spread;
    /** The bots that win more in the other scenario, beyond noise, and those that win less. */
    readonly easierFor: readonly BotName[];
    readonly harderFor: readonly BotName[];
    readonly disagree: boolean;
  };
}

/** A fight cannot be won if no bot wins more than this, and surely so if every interval stays under twice it. */
const HOPELESS = 0.05;
/** A smaller gain over `random` would not be felt at a table. It is 10 points, less any error of rounding. */
const FELT = 0.1 - 1e-9;
/** A fight surely plays itself if no gain can be as large as this. */
const SURELY_SMALL = 0.15;

function spreadOf(games: readonly Totals[], side: string): Spread {
  const wins = games.map((totals) => verdictShare(totals, side, 'won'));
  const at = (place: number): Share => must(wins[place], 'three rungs');
  const [haste, care, both] = [gapBetween(at(0), at(1)), gapBetween(at(1), at(2)), gapBetween(at(0), at(2))];
  const overNovice = [haste, both];
  const spread = (meaning: Spread['meaning'], isSure: boolean): Spread => ({ meaning, isSure, haste, care });
  if (wins.every(({ share }) => share <= HOPELESS)) {
    const isLost = games.some((totals) => verdictShare(totals, side, 'lost').games > 0);
    const isSure = wins.every(({ high }) => high <= 2 * HOPELESS);
    return spread(isLost || wins.some((one) => one.games > 0) ? 'cannot-be-won' : 'no-verdict', isSure);
  }
  const gains = overNovice.filter(({ difference }) => difference >= FELT);
  if (gains.length > 0)
    return spread(
      'rewards-skill',
      gains.some(({ withinNoise }) => !withinNoise),
    );
  if (overNovice.every(({ difference }) => difference <= -FELT))
    return spread(
      'luck-does-best',
      overNovice.every(({ withinNoise }) => !withinNoise),
    );
  return spread(
    'plays-itself',
    overNovice.every(({ high }) => high < SURELY_SMALL),
  );
}

function changeIn({ pairs, differences }: PairedTotals, side: string): Gap {
  const sums = own(differences, `side ${side}`) ?? { sum: 0, squares: 0 };
  return gapOf(sums.sum / (pairs || 1), pairedShareInterval(sums, pairs));
}

/** The wins of each bot, and what their spread means. */
export function readLadder(study: Study): Ladder {
  if (kindOf(study) !== 'ladder') throw new TypeError('Expected a ladder, as simulateLadder returns it');
  const side = countedSide(study);
  const rungs = study.cells.map(
    ({ rung, totals }): Rung => ({
      bot: must(rung, 'a rung'),
      wins: verdictShare(totals.first, side, 'won'),
      ...(isPaired(totals) && {
        vs: { wins: verdictShare(totals.second, side, 'won'), change: changeIn(totals, side) },
      }),
    }),
  );
  const all = study.cells.map(({ totals }) => totals);
  const spread = spreadOf(
    all.map(({ first }) => first),
    side,
  );
  if (!all.every(isPaired)) return { side, rungs, spread };
  const easierFor = rungs.filter(({ vs }) => vs && vs.change.low > 0).map(({ bot }) => bot);
  const harderFor = rungs.filter(({ vs }) => vs && vs.change.high < 0).map(({ bot }) => bot);
  const disagree = easierFor.length > 0 && harderFor.length > 0;
  return {
    side,
    rungs,
    spread,
    vs: {
      spread: spreadOf(
        all.map(({ second }) => second),
        side,
      ),
      easierFor,
      harderFor,
      disagree,
    },
  };
}
