import type { Game } from '../../model/game.js';
import type { RuleSet } from '../rule-set.js';
import { verdictOf } from '../verdict.js';

/** As in best play, a side plays first to win, and only then not to lose. */
const DRAW = 0.02;
/** The part of an ending's worth that tells apart choices which all win, or all lose. */
const MARGIN = 0.05;

/** A position that is worth more has been seen to lead to a win. */
export const HOPELESS = DRAW + MARGIN;

/** A side's share of its health that is left, against that of all the others. */
function outlookByHealth(ruleSet: RuleSet, game: Game, side: string): number {
  const [ours, theirs] = [
    { left: 0, whole: 0 },
    { left: 0, whole: 0 },
  ];
  for (const { side: owner, hp = 0, health = 0 } of ruleSet.scene(game).pieces) {
    if (owner === null) continue;
    const sum = owner === side ? ours : theirs;
    sum.left += Math.min(hp, health);
    sum.whole += health;
  }
  return (1 + ours.left / (ours.whole || 1) - theirs.left / (theirs.whole || 1)) / 2;
}

export function outlookOf(ruleSet: RuleSet, game: Game, side: string): number {
  return ruleSet.outlook?.(game, side) ?? outlookByHealth(ruleSet, game, side);
}

export function worthOfEnd(ruleSet: RuleSet, end: { game: Game; winner?: string }, side: string): number {
  const verdict = verdictOf(ruleSet, end, side);
  const result = verdict === undefined ? DRAW : Number(verdict === 'won');
  return (1 - MARGIN) * result + MARGIN * outlookOf(ruleSet, end.game, side);
}
