import type { Adventurer, Battle, Unit } from '../../model/battle/battle.js';
import {
  ACTIVE_SLOTS,
  LIGHT_FATIGUE,
  MAX_TENACITY,
  OVERFATIGUE,
  TRACK_LENGTH,
} from '../../model/battle/scenario.js';
import type { Refusal } from '../../model/decision.js';
import { boardOf, type Correction, unitOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { groundAt } from '../../pathing/board.js';
import {
  badCorrection,
  lacking,
  outOfBounds,
  tooLong,
  tooMany,
  unknownName,
  whyNotTraits,
} from '../corrections.js';
import { nothingIsPending } from '../effects.js';
import { isWaiting } from './deploying.js';
import { dieSheet } from './dice.js';
import { fatigueFace } from './fatigue.js';
import { battleAbilities } from './in-force.js';
import { findUnit, freeEntranceHexes, isFree, isOnMap } from './units.js';

const { contentOf, isStatus, stat } = battleAbilities;

/** A walk waits only on pending effects, so it is covered too. */
function isBusy(game: Battle): boolean {
  return game.engage !== null || !nothingIsPending(game);
}

/** Without a unit, it is for a newcomer. */
function whyNotPlace(game: Battle, hex: string, unit?: Unit): Refusal | undefined {
  if (groundAt(boardOf(game), hex) === undefined) return badCorrection('no-such-hex');
  if (unit?.at !== hex && !isFree(game, hex)) return badCorrection('hex-taken', { hex });
  if (!unit && game.units.filter(isOnMap).length >= LIMITS.units)
    return badCorrection('map-full', { most: LIMITS.units });
  const isSettingUp = game.units.some((other) => other.kind === 'adventurer' && isWaiting(other));
  const isOwnDeployment = unit && unit.id === game.turn?.unit && !isOnMap(unit);
  const takesNeededRoom = isSettingUp && freeEntranceHexes(game).includes(hex);
  return isBusy(game) || isOwnDeployment || takesNeededRoom ? badCorrection('mid-action') : undefined;
}

/** status.hold: new statuses join the tail. A track that is given keeps its own, as in a scenario. */
export function correctedTrack(game: Battle, unit: Adventurer, { track, statuses }: Correction): string[] {
  const kept =
    track ?? unit.track.filter((die) => !statuses || !isStatus(game, die) || statuses.includes(die));
  return [...kept, ...(statuses ?? []).filter((status) => !kept.includes(status))];
}

function whyNotDice(game: Battle, unit: Adventurer, correction: Correction): Refusal | undefined {
  const { slots = unit.slots, ready = [] } = correction;
  const track = correctedTrack(game, unit, correction);
  const owned = unitOf({ units: game.scenario.adventurers }, unit.id).dice;
  const slotted = slots.map(({ die }) => die);
  const fatigue = [LIGHT_FATIGUE, OVERFATIGUE];
  const isOnNoFace = ({ die, value }: (typeof slots)[number]): boolean =>
    value < 1 ||
    dieSheet(game, die).faces.every((face) => (typeof face === 'object' ? face.value : face) !== value);
  const refused =
    tooLong('track', track, TRACK_LENGTH) ??
    tooLong('slots', slots, ACTIVE_SLOTS) ??
    unknownName('track', track, [...owned, ...fatigue, ...contentOf(game.scenario).statuses.keys()]) ??
    unknownName('slots', slotted, owned) ??
    unknownName('ready', ready, owned) ??
    tooMany([...track, ...slotted, ...ready], (name) =>
      fatigue.includes(name) ? TRACK_LENGTH : owned.filter((die) => die === name).length || 1,
    );
  if (refused) return refused;
  const odd = slots.find(isOnNoFace);
  return odd && badCorrection('no-such-face', odd);
}

function whyNotAdventurer(game: Battle, unit: Adventurer, correction: Correction): Refusal | undefined {
  const { tenacity, bonusHp, track, slots, ready, statuses } = correction;
  const movesDice = track ?? slots ?? ready;
  // An engage has dice in hand, and a waiting ability has counted on its price and its dice.
  const isInUse = nothingIsPending(game)
    ? movesDice && game.engage && unit.id === game.turn?.unit
    : (movesDice ?? tenacity) !== undefined;
  return (
    outOfBounds(tenacity, 0, MAX_TENACITY, 'tenacity') ??
    outOfBounds(bonusHp, 0, LIMITS.stat, 'bonusHp') ??
    ((movesDice ?? statuses) && whyNotDice(game, unit, correction)) ??
    (isInUse ? badCorrection('mid-action') : undefined)
  );
}

function whyNotHpAndHex(game: Battle, unit: Unit, { hp, at }: Correction): Refusal | undefined {
  const most = contentOf(game.scenario).passesHealth
    ? LIMITS.stat
    : Math.max(unit.hp, stat(game, unit, 'health'));
  if (unit.hp === 0 && (hp === undefined || at === undefined))
    return badCorrection('stays-defeated', { unit: unit.id });
  if (at !== undefined) return outOfBounds(hp, 1, most) ?? whyNotPlace(game, at, unit);
  if (hp === 0 && (isBusy(game) || unit.id === game.turn?.unit)) return badCorrection('mid-action');
  return outOfBounds(hp, 0, most);
}

export function whyNotCorrect(game: Battle, correction: Correction): Refusal | undefined {
  const { unit: id, counter, reserve, at = '' } = correction;
  const { reserves } = game.scenario;
  if (reserve !== undefined) {
    const known = reserves.map((sheet) => sheet.id);
    return unknownName('reserve', [reserve], known) ?? whyNotPlace(game, at);
  }
  if (id === undefined) return outOfBounds(counter, 1, fatigueFace(game));
  const unit = findUnit(game, id);
  if (!unit) return badCorrection('no-such-unit');
  return (
    whyNotHpAndHex(game, unit, correction) ??
    lacking(correction, 'upgrades') ??
    whyNotTraits(correction, contentOf(game.scenario).statuses.keys(), unit, [...reserves, ...game.units]) ??
    (unit.kind === 'adventurer'
      ? whyNotAdventurer(game, unit, correction)
      : lacking(correction, 'track', 'slots', 'ready', 'tenacity', 'bonusHp'))
  );
}
