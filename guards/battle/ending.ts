import type { Battle, BattleEvent, Enemy } from '../../model/battle/battle.js';
import { goalOf } from '../../model/battle/scenario.js';
import type { Decision } from '../../model/decision.js';
import { unitOf } from '../../model/game.js';
import { askParty } from './ask.js';
import { enemiesOnMap, isOnMap } from './units.js';

export function partyIsDefeated(game: Battle): boolean {
  return game.units.every((unit) => unit.kind !== 'adventurer' || unit.hp === 0);
}

export function marchersOnMark(game: Battle): Enemy[] {
  return enemiesOnMap(game).filter(({ at, mark }) => at === mark);
}

export function marcherIsOnMark(game: Battle): boolean {
  return marchersOnMark(game).length > 0;
}

export function objectiveIsMet(game: Battle): boolean {
  if (game.scenario.objective === 'conquer') return enemiesOnMap(game).length === 0;
  const { eliminate, survive = Infinity, survey = Infinity } = goalOf(game.scenario);
  if (eliminate) return !eliminate.some((id) => isOnMap(unitOf(game, id)));
  return game.round >= survive || game.collected >= survey;
}

/** end.objective: `uncover` is won only by retreating with the tokens. */
export function carriesTheTokens(game: Battle): boolean {
  return game.collected >= (goalOf(game.scenario).uncover ?? Infinity);
}

export function roundLimitIsReached(game: Battle): boolean {
  return game.round >= game.scenario.options.roundLimit;
}

export const retreatDecision: Decision<Battle, BattleEvent> = {
  ask() {
    const pass = { type: 'fight-on' } as const;
    // Even odds would end most random games long before fatigue.
    return askParty('retreat', 'battle.end.retreat', [pass, { type: 'retreat' }], { pass, weights: [49, 1] });
  },
};
