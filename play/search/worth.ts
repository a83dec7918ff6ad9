import type { Game } from '../../model/game.js';
import type { RuleSet } from '../rule-set.js';
import { verdictOf } from '../verdict.js';
import { T } from './tune.js';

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

/** A win is nearly all that counts. The rest tells apart choices that all win, or all lose. */
export function worthOfEnd(ruleSet: RuleSet, end: { game: Game; winner?: string }, side: string): number {
  const verdict = verdictOf(ruleSet, end, side);
  const result = verdict === undefined ? T.draw : Number(verdict === 'won');
  return (1 - T.margin) * result + T.margin * outlookOf(ruleSet, end.game, side);
}
