import { activeUnit, type Battle, type Enemy, type Unit } from '../../model/battle/battle.js';
import type { Form } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import { groundAt } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';

export function isOnMap(unit: Unit): boolean {
  return unit.at !== null;
}

/** The table is no unit. */
export function findUnit(game: Battle, id: string | undefined): Unit | undefined {
  return game.units.find((unit) => unit.id === id);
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
