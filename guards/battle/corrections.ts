import type { Battle, Unit } from '../../model/battle/battle.js';
import type { Refusal } from '../../model/decision.js';
import { boardOf, type Correction } from '../../model/game.js';
import { groundAt } from '../../pathing/board.js';
import { badCorrection, outOfBounds } from '../corrections.js';
import { nothingIsPending } from '../effects.js';
import { isWaiting } from './deploying.js';
import { fatigueFace } from './fatigue.js';
import { battleAbilities } from './in-force.js';
import { freeEntranceHexes, isFree, isOnMap } from './units.js';

/** A walk waits only on pending effects, so it is covered too. */
function isBusy(game: Battle): boolean {
  return game.engage !== null || !nothingIsPending(game);
}

function whyNotPlace(game: Battle, unit: Unit, hex: string): Refusal | undefined {
  if (groundAt(boardOf(game), hex) === undefined) return badCorrection('no-such-hex');
  if (unit.at !== hex && !isFree(game, hex)) return badCorrection('hex-taken', { hex });
  const isSettingUp = game.units.some((other) => other.kind === 'adventurer' && isWaiting(other));
  const isOwnDeployment = unit.id === game.turn?.unit && !isOnMap(unit);
  const takesNeededRoom = isSettingUp && freeEntranceHexes(game).includes(hex);
  return isBusy(game) || isOwnDeployment || takesNeededRoom ? badCorrection('mid-action') : undefined;
}

export function whyNotCorrect(game: Battle, { unit: id, hp, at, counter }: Correction): Refusal | undefined {
  if (id === undefined) return outOfBounds(counter, 1, fatigueFace(game));
  const unit = game.units.find((other) => other.id === id);
  if (!unit) return badCorrection('no-such-unit');
  const most = Math.max(unit.hp, battleAbilities.stat(game, unit, 'health'));
  if (unit.hp === 0 && (hp === undefined || at === undefined))
    return badCorrection('stays-defeated', { unit: id });
  if (at !== undefined) return outOfBounds(hp, 1, most) ?? whyNotPlace(game, unit, at);
  if (hp === 0 && (isBusy(game) || id === game.turn?.unit)) return badCorrection('mid-action');
  return outOfBounds(hp, 0, most);
}
