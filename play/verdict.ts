import type { Game } from '../model/game.js';
import type { RuleSet } from './rule-set.js';

/** What a finished game is to a side. `winner` is that of its `ended` entry. */
export function verdictOf(
  ruleSet: RuleSet,
  { game, winner }: { readonly game: Game; readonly winner?: string },
  side: string,
): 'won' | 'lost' | undefined {
  if (ruleSet.verdict) return ruleSet.verdict(game, side);
  if (winner === undefined) return undefined;
  return winner === side ? 'won' : 'lost';
}
