import { isActive, isInPlay } from '../../guards/onslaught/figures.js';
import { distanceOf } from '../../guards/onslaught/ground.js';
import { nextFaction, teamsInPlay, winnerOf } from '../../guards/onslaught/wave.js';
import { changed } from '../../model/copying.js';
import { withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveEnding, WaveNote } from '../../model/onslaught/entries.js';
import { type Figure, strikeOf, turnOf, type Wave } from '../../model/onslaught/wave.js';
import { limitOf } from '../../model/table/options.js';
import { endGame } from '../table.js';
import { eventful } from './damage.js';
import { comeTo, forgetTurn, setOff, shedAt } from './timings.js';

const CAMPFIRE = 'onslaught.wave.campfire';

export function beginRound(game: Wave, note: WaveNote): Wave {
  const round = game.round + 1;
  note({ type: 'round-started', rule: 'onslaught.wave.rounds', round });
  return changed(game, { round, turn: null });
}

export function beginTurn(game: Wave, note: WaveNote): Wave {
  const { id: faction } = must(nextFaction(game), 'a faction to play');
  note({ type: 'turn-started', rule: 'onslaught.turn.steps', faction });
  const turn = { faction, moved: [], teleported: [], explored: [], attacked: [], retaliated: [] };
  return forgetTurn(changed(game, { turn, usedThisTurn: [] }));
}

/** wave.campfire: once it is lit, the team's heroes on the map sit down. */
export function makeCamp(game: Wave, note: WaveNote): Wave {
  return game.units
    .filter((unit) => unit.kind === 'hero' && unit.team === game.campfire && isActive(unit))
    .reduce((next, hero) => {
      note({ type: 'camped', rule: CAMPFIRE, unit: hero.id });
      return withUnit(next, { ...hero, inactive: true });
    }, game);
}

export function lightCampfire(game: Wave, note: WaveNote): Wave {
  const team = must(teamsInPlay(game)[0], 'a team');
  note({ type: 'campfire-lit', rule: CAMPFIRE, team });
  return makeCamp(changed(game, { campfire: team }), note);
}

const faceUp = ({ units }: Wave): Figure[] => units.filter(({ faceDown }) => !faceDown);

export function triggerArrivals(game: Wave): Wave {
  return setOff(game, 'arriving', faceUp(game));
}

export function triggerStartOfRound(game: Wave): Wave {
  return setOff(game, 'start-of-round', faceUp(game));
}

/** A landmark has no turn of its own, so it sheds its statuses in anyone's. */
const triggering =
  (when: string) =>
  (game: Wave, note: WaveNote): Wave => {
    const of = (side: string | null): Figure[] => game.units.filter(({ faction }) => faction === side);
    return shedAt(comeTo(game, note, when, of(turnOf(game).faction)), note, when, of(null));
  };

export const triggerStartOfTurn = triggering('start-of-turn');
export const triggerBeforeAttacks = triggering('before-attacks');
export const triggerEndOfTurn = triggering('end-of-turn');

/** wave.stalemate: a minion nearer its mark than ever keeps the wave going. */
export function measureProgress(game: Wave): Wave {
  return game.units
    .filter((unit) => unit.kind === 'minion' && isInPlay(unit))
    .reduce((next, minion) => {
      const distance = distanceOf(game, minion) ?? Infinity;
      if (distance >= (minion.nearest ?? Infinity)) return next;
      return withUnit(eventful(next), { ...minion, nearest: distance });
    }, game);
}

const ending =
  (rule: string, outcome: string) =>
  (game: Wave, note: WaveNote): Wave =>
    endGame(game, note, rule, outcome);

export const endWave = ending('onslaught.wave.end', 'wave-over');
export const endInStalemate = ending('onslaught.wave.stalemate', 'stalemate');
export const stopAtRoundLimit = ending('onslaught.wave.round-limit', 'unfinished');

export function winByGate(game: Wave, note: WaveNote): Wave {
  const winner = winnerOf(game);
  const result = {
    gate: game.breach?.gate ?? strikeOf(game).target,
    ...(winner && { winner }),
  } satisfies WaveEnding;
  return endGame(game, note, 'onslaught.wave.gate-falls', 'gate-fallen', result);
}

export function stopRunawayTurn(game: Wave, note: WaveNote): Wave {
  const { extraAttacks = [], extraMoves = [] } = turnOf(game);
  return endGame(game, note, 'table.limits', 'unfinished', {
    reason: 'extras-limit',
    limit: limitOf(game.scenario, 'turnLimit'),
    units: [...new Set([...extraAttacks, ...extraMoves])],
  } satisfies WaveEnding);
}
