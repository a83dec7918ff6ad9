// Whether a step of a turn would set anything off. If not, the turn passes it by.
import { activeUnit, type Battle, engageOf, type Unit } from '../../model/battle/battle.js';
import { unitOf } from '../../model/game.js';
import { battleAbilities } from './in-force.js';

export function reactsTo(game: Battle, unit: Unit, when: string): boolean {
  return battleAbilities.abilitiesAt(game, unit, when).length > 0;
}

export function actsBeforeMoving(game: Battle): boolean {
  return reactsTo(game, activeUnit(game), 'before-move');
}

export function actsAfterMoving(game: Battle): boolean {
  return reactsTo(game, activeUnit(game), 'after-move');
}

export function targetingIsNoticed(game: Battle): boolean {
  const { targets } = engageOf(game);
  return (
    targets.length > 0 &&
    (reactsTo(game, activeUnit(game), 'targeting') ||
      targets.some((id) => reactsTo(game, unitOf(game, id), 'targeted')))
  );
}
