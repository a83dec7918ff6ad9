import type { FactionSheet } from '../../model/onslaught/scenario.js';
import { targetOf, type Wave } from '../../model/onslaught/wave.js';
import { isInPlay, isUnit } from './figures.js';

const QUIET_ROUNDS = 3;

/** wave.rounds: the faction after the one whose turn it was, or the first as a round begins. */
export function nextFaction({ scenario: { factions }, turn }: Wave): FactionSheet | undefined {
  return factions[factions.findIndex(({ id }) => id === turn?.faction) + 1];
}

export function factionHasYetToPlay(game: Wave): boolean {
  return nextFaction(game) !== undefined;
}

/** wave.end */
export function waveIsOver(game: Wave): boolean {
  return !game.units.some((unit) => unit.kind === 'minion' && isInPlay(unit));
}

/** wave.gate-falls */
export function gateHasFallen(game: Wave): boolean {
  const { kind, hp } = targetOf(game);
  return kind === 'gate' && hp === 0;
}

/** wave.stalemate */
export function isStalemate({ round, eventfulRound }: Wave): boolean {
  return round - eventfulRound >= QUIET_ROUNDS;
}

export function roundLimitIsReached({ round, scenario }: Wave): boolean {
  return round >= scenario.options.roundLimit;
}

export function teamsInPlay(game: Wave): (string | null)[] {
  return [...new Set(game.units.filter((unit) => isUnit(unit) && isInPlay(unit)).map(({ team }) => team))];
}

/** wave.campfire, which is lit once. */
export function oneTeamIsLeftAlone(game: Wave): boolean {
  return game.campfire === null && teamsInPlay(game).length === 1;
}
