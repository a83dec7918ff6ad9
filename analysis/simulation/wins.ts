import type { Scenario } from '../../model/game.js';
import { must, own } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { checkSide } from '../../play/seating.js';
import { sidesOf } from '../../play/sides.js';
import { quote } from '../../scenario/words.js';
import type { Interval } from './intervals.js';
import type { Study } from './study.js';
import { type Share, shareOf } from './summary.js';
import type { Totals } from './totals.js';

/**
 * The team whose wins are counted: that of `side`, or else the first. Sides that are `fixed` are left out.
 * It has to decide in every one of the scenarios.
 */
export function teamToCount(
  ruleSet: RuleSet,
  scenarios: readonly Scenario[],
  side: string | undefined,
  fixed: readonly string[] = [],
): string[] {
  const sides = scenarios.map((scenario) => sidesOf(ruleSet, scenario));
  for (const { all } of sides)
    for (const one of side === undefined ? fixed : [side, ...fixed]) checkSide(one, all);
  const teams = must(sides[0], 'a scenario').teams.map((team) => team.filter((one) => !fixed.includes(one)));
  const first = side ?? teams.flat()[0];
  if (first === undefined && fixed.length === 0)
    throw new RangeError('The scene of this rule set has no sides, so there are no wins to count');
  if (first === undefined || fixed.includes(first))
    throw new RangeError(
      `${first === undefined ? 'Every side that decides' : quote(first)} has been given a bot, and the ladder needs a side that has none`,
    );
  if (sides.some((one) => !one.teams.flat().includes(first)))
    throw new RangeError(
      `${quote(first)} makes no decisions${sides.length > 1 ? ' in one of the scenarios' : ''}, so its wins cannot be counted`,
    );
  const isAlly = (other: string): boolean =>
    sides.every((one) => one.teams.some((team) => team.includes(first) && team.includes(other)));
  return [first, ...teams.flat().filter((other) => other !== first && isAlly(other))];
}

export const countedSide = ({ counted }: Study): string => must(counted?.[0], 'a ladder or a sweep');

/** The share of the finished games that the side has won, or lost. */
export function verdictShare(
  { sides = {}, runs, crashed }: Totals,
  side: string,
  verdict: 'won' | 'lost',
): Share {
  return shareOf(own(sides, side)?.[verdict] ?? 0, runs - crashed);
}

export interface Gap extends Interval {
  readonly difference: number;
  readonly withinNoise: boolean;
}

export function gapOf(difference: number, { low, high }: Interval): Gap {
  return { difference, low, high, withinNoise: low <= 0 && high >= 0 };
}

/** Newcombe's interval for `after` less `before`. It ignores that they share seeds, which mostly leaves it wider. */
export function gapBetween(before: Share, after: Share): Gap {
  const difference = after.share - before.share;
  return gapOf(difference, {
    low: difference - Math.hypot(after.share - after.low, before.high - before.share),
    high: difference + Math.hypot(after.high - after.share, before.share - before.low),
  });
}
