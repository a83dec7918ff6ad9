// turn.extras: the moves and engages that are left in a turn, and the restrictions on them.
import { activeUnit, type Battle, turnOf, type Unit } from '../../model/battle/battle.js';
import { type Refusal, refusal } from '../../model/decision.js';
import { limitOf } from '../../model/table/options.js';
import type { Held } from '../abilities/passives.js';
import { battleAbilities } from './in-force.js';

const { allows, forbids, refusalBy } = battleAbilities;

export function banOn(game: Battle, what: 'move' | 'attack'): Held<Unit> | undefined {
  return forbids(game, activeUnit(game), what);
}

/** A stock restriction with words of its own needs no figures. */
function refusalOf(ban: Held<Unit>): Refusal {
  const { rule, reason } = ban.ability;
  return rule && reason ? refusal(rule, reason) : refusalBy(ban);
}

/** An adventurer's moves so far, with those given up as a price and without those that it was granted. */
function movesCounted(game: Battle): number {
  const { moves, paidMoves = 0 } = turnOf(game);
  const unit = activeUnit(game);
  return moves + paidMoves - (unit.extraMoves ?? 0) - (allows(game, unit, 'second-move') ? 1 : 0);
}

function engagesMade(game: Battle): number {
  const { engages, paidEngages = 0 } = turnOf(game);
  return engages + paidEngages;
}

function engagesCounted(game: Battle): number {
  return engagesMade(game) - (activeUnit(game).extraAttacks ?? 0);
}

export function isFurtherEngage(game: Battle): boolean {
  return engagesCounted(game) > 0;
}

/** turn.move: an adventurer has one move, or two in a turn with no engage. */
export function whyNotMove(game: Battle): Refusal | undefined {
  const ban = banOn(game, 'move');
  if (ban) return refusalOf(ban);
  const { moves, engages } = turnOf(game);
  return movesCounted(game) >= (engagesCounted(game) > 0 ? 1 : 2)
    ? refusal('battle.turn.move', 'no-move-left', { moves, engages })
    : undefined;
}

export function whyNoEngage(game: Battle): Refusal | undefined {
  const ban = banOn(game, 'attack');
  if (ban) return refusalOf(ban);
  return movesCounted(game) > 1 && engagesCounted(game) >= 0
    ? refusal('battle.turn.move', 'moved-twice')
    : undefined;
}

/** Of a companion or an enemy. */
export function cannotMove(game: Battle): boolean {
  return turnOf(game).paidMoves !== undefined || banOn(game, 'move') !== undefined;
}

export function engageIsForbidden(game: Battle): boolean {
  return banOn(game, 'attack') !== undefined;
}

export function engageIsSpent(game: Battle): boolean {
  return engagesMade(game) > 0;
}

/** What was set off by the targeting has put an end to the engage. */
export function engageIsOff(game: Battle): boolean {
  return game.engage?.isOff === true || engageIsForbidden(game);
}

/** The active unit has a move that it could give up as a price. */
export function hasMoveToGive(game: Battle): boolean {
  if (activeUnit(game).kind === 'adventurer') return whyNotMove(game) === undefined;
  return turnOf(game).moves === 0 && !cannotMove(game);
}

export function hasEngageToGive(game: Battle): boolean {
  if (engageIsOff(game)) return false;
  return activeUnit(game).kind === 'adventurer'
    ? !isFurtherEngage(game) && whyNoEngage(game) === undefined
    : !engageIsSpent(game);
}

export function hasExtraMove(game: Battle): boolean {
  return activeUnit(game).extraMoves !== undefined;
}

export function hasNoExtras(game: Battle): boolean {
  return !hasExtraMove(game) && activeUnit(game).extraAttacks === undefined;
}

/** table.limits */
export function turnLimitIsReached(game: Battle): boolean {
  const { engages, extras = 0 } = turnOf(game);
  return Math.max(engages, extras) >= limitOf(game.scenario, 'turnLimit');
}
