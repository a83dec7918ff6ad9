import { type FactionSheet, teamOf } from '../../model/onslaught/scenario.js';
import { targetOf, type Wave } from '../../model/onslaught/wave.js';
import { limitOf } from '../../model/table/options.js';
import { figureCalled, isInPlay, isUnit } from './figures.js';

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

export function gateFellToEffect({ breach, outcome }: Wave): boolean {
  return breach !== undefined && outcome === null;
}

/** wave.gate-falls: the team that brought the gate down, or if no opponent did, the only other team. */
export function winnerOf(game: Wave): string | undefined {
  const { gate = game.strike?.target, by } = game.breach ?? { by: game.acting };
  const loser = figureCalled(game, gate)?.team;
  const rivals = [...new Set(game.scenario.factions.map(teamOf))].filter((team) => team !== loser);
  const dealer = figureCalled(game, by)?.team;
  return rivals.find((team) => team === dealer || rivals.length === 1);
}

/** table.limits */
export function turnRunsAway({ turn, scenario, outcome }: Wave): boolean {
  const extras = (turn?.extraAttacks?.length ?? 0) + (turn?.extraMoves?.length ?? 0);
  return extras > 0 && outcome === null && extras > limitOf(scenario, 'turnLimit');
}

/** An effect has ended the wave, so nothing more resolves. */
export function isCutShort(game: Wave): boolean {
  return game.breach !== undefined || turnRunsAway(game);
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
