import type { Battle } from '../../model/battle/battle.js';

export function isFirstRound(game: Battle): boolean {
  return game.round === 0;
}

/** fatigue.round: the value that effects read while the counter shows the fatigue face. */
export function fatigueFace(game: Battle): number {
  return game.scenario.options.fatigueAfter + 1;
}

export function isFatigueRound(game: Battle): boolean {
  return game.counter === fatigueFace(game);
}
