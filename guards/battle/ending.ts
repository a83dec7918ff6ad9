import type { Battle, BattleEvent, Enemy } from '../../model/battle/battle.js';
import { goalOf } from '../../model/battle/scenario.js';
import type { Decision } from '../../model/decision.js';
import type { HouseEnding } from '../../model/house-rules.js';
import { askParty } from './ask.js';
import { battleAbilities } from './in-force.js';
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

/** end.objective: a reserve is eliminated once a copy of it has arrived, and none is left. */
function isEliminated(game: Battle, name: string): boolean {
  const named = game.units.filter(({ id, origin = id }) => origin === name);
  return named.length > 0 && !named.some(isOnMap);
}

export function objectiveIsMet(game: Battle): boolean {
  if (game.scenario.objective === 'conquer') return enemiesOnMap(game).length === 0;
  const { eliminate, survive = Infinity, survey = Infinity } = goalOf(game.scenario);
  if (eliminate) return eliminate.every((id) => isEliminated(game, id));
  return game.round >= survive || game.collected >= survey;
}

/** end.objective: `uncover` is won only by retreating with the tokens. */
export function carriesTheTokens(game: Battle): boolean {
  return game.collected >= (goalOf(game.scenario).uncover ?? Infinity);
}

/** end.own: the first of the scenario's own endings that holds. */
export function endingMet(game: Battle): HouseEnding | undefined {
  return game.scenario.endings?.find((ending) => battleAbilities.endingHolds(game, ending));
}

export function ownEndingWins(game: Battle): boolean {
  return endingMet(game)?.outcome === 'victory';
}

export function ownEndingLoses(game: Battle): boolean {
  return endingMet(game)?.outcome === 'defeat';
}

const ENDING_GUARDS = { objectiveIsMet, partyIsDefeated, marcherIsOnMark };

/** end.check, with the option endCheck on `turn`. A party has not lasted a round until the round is over. */
export function turnEndsBattle(
  game: Battle,
  holds = (guard: keyof typeof ENDING_GUARDS): boolean => ENDING_GUARDS[guard](game),
): boolean {
  if (game.scenario.options.endCheck !== 'turn' || game.served.length === 0) return false;
  const isWon = goalOf(game.scenario).survive === undefined && holds('objectiveIsMet');
  return isWon || holds('partyIsDefeated') || holds('marcherIsOnMark') || endingMet(game) !== undefined;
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
