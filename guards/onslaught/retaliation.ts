import { actingFigure, type Figure, has, targetOf, type Wave } from '../../model/onslaught/wave.js';
import { areOpponents, attackOf, gapBetween, isActive, isOnMap, ownUnits, rangeOf } from './figures.js';

/** attack.retaliate and attack.gate */
export function targetRetaliates(game: Wave): boolean {
  const attacker = actingFigure(game);
  const target = targetOf(game);
  if (target.kind === 'gate') return true;
  return (
    target.kind !== 'spire' &&
    isOnMap(target) &&
    isOnMap(attacker) &&
    attackOf(target) > 0 &&
    !has(game, 'retaliated', target) &&
    gapBetween(game, attacker, target) <= rangeOf(target)
  );
}

/** talent.quick-counter */
export function targetCountersFirst(game: Wave): boolean {
  const target = targetOf(game);
  return (
    target.talents.includes('quick-counter') &&
    gapBetween(game, actingFigure(game), target) < 2 &&
    targetRetaliates(game)
  );
}

export function attackerIsDefeated(game: Wave): boolean {
  return !isOnMap(actingFigure(game));
}

/** attack.gate: each unit that stood idle next to an opposing gate, with that gate. */
export function idlersAtGates(game: Wave): [unit: Figure, gate: Figure][] {
  const idle = ownUnits(game).filter((unit) => isActive(unit) && !has(game, 'attacked', unit));
  return game.units
    .filter(({ kind }) => kind === 'gate')
    .flatMap((gate) =>
      idle
        .filter((unit) => areOpponents(unit, gate) && gapBetween(game, unit, gate) === 1)
        .map((unit): [Figure, Figure] => [unit, gate]),
    );
}
