import {
  type Adventurer,
  activeUnit,
  type Battle,
  type Enemy,
  hexOf,
  type Unit,
} from '../../model/battle/battle.js';
import type { Form, Status } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import { groundAt } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import { inSight, stepsBetween } from '../../pathing/range.js';

export function isOnMap(unit: Unit): boolean {
  return unit.at !== null;
}

export function areOpponents(a: Unit, b: Unit): boolean {
  return (a.kind === 'enemy') !== (b.kind === 'enemy');
}

export function opponentsOf(game: Battle, unit: Unit): Unit[] {
  return game.units.filter((other) => isOnMap(other) && areOpponents(unit, other));
}

export function enemiesOnMap(game: Battle): Enemy[] {
  return game.units.filter((unit) => unit.kind === 'enemy').filter(isOnMap);
}

/** status.hold */
export function statusesOf(unit: Unit): readonly string[] {
  return unit.kind === 'adventurer' ? unit.track : unit.statuses;
}

export function hasStatus(unit: Unit, status: Status): boolean {
  return statusesOf(unit).includes(status);
}

/** The form of the engage that it is making. */
export function formInUse({ turn, engage }: Battle, { id }: Unit): Form | undefined {
  return (turn?.unit === id && engage?.form) || undefined;
}

/** status.hold */
export function isImmuneToStatuses(game: Battle, unit: Unit): boolean {
  return unit.kind === 'enemy' && unit.quest && game.scenario.options.questStatuses !== 'gained';
}

export function unitIsDefeated(game: Battle): boolean {
  return activeUnit(game).hp === 0;
}

export function isFree(game: Battle, hex: Hex): boolean {
  return game.units.every(({ at }) => at !== hex);
}

export function freeEntranceHexes(game: Battle): Hex[] {
  const board = boardOf(game);
  return board.hexes.filter((hex) => groundAt(board, hex) === game.scenario.entrance && isFree(game, hex));
}

/** The fewest and the most steps at which a target may stand. */
export type Reach = readonly [least: number, most: number];

/** engage.forms */
export function formReach({ stamina, magicka }: Adventurer, form: Form): Reach {
  if (form === 'ranged') return [2, stamina];
  return [1, form === 'magic' ? magicka : 1];
}

export function rangeTo(game: Battle, unit: Unit, target: Unit): number {
  return stepsBetween(boardOf(game), hexOf(unit), hexOf(target));
}

/** target.range */
export function isInRange(game: Battle, unit: Unit, target: Unit, [least, most]: Reach): boolean {
  const range = rangeTo(game, unit, target);
  return range >= least && range <= most;
}

/** target.sight */
export function sees(game: Battle, unit: Unit, target: Unit): boolean {
  return inSight(boardOf(game), hexOf(unit), hexOf(target));
}

export function targetsWithin(game: Battle, unit: Unit, reach: Reach): Unit[] {
  return opponentsOf(game, unit).filter(
    (target) => sees(game, unit, target) && isInRange(game, unit, target, reach),
  );
}
