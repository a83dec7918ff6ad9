import { type Figure, hexOf, type Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/hex.js';
import type { AiMinion, Minion } from '../../pathing/mover.js';
import { legalMoves } from '../../pathing/moves.js';
import { areOpponents, figuresNear, isOnMap } from './figures.js';
import { distanceOf, groundOf } from './ground.js';
import { canBeMoved } from './placing.js';

export const SWAP = 'onslaught.movement.swap';

type Marcher = Minion | AiMinion;

/** No step onto or off a rift displaces anyone, and a minion never ends its move farther from its mark. */
function losesNothing(game: Wave, minion: Figure, hex: Hex): boolean {
  const distance = (from?: Hex): number => distanceOf(game, minion, from) ?? Infinity;
  return !groundOf(game).rifts.includes(hex) && distance(hex) <= distance();
}

function hasNoRoute(minion: Marcher): boolean {
  return legalMoves({ ...minion, listedRoute: 'first-found' }).moves.length === 0;
}

/** It would make progress without the unit on this hex. */
function isHeldUpAt(minion: Marcher, hex: Hex): boolean {
  const units = minion.units?.filter(({ at }) => at !== hex);
  return legalMoves({ ...minion, listedRoute: 'first-found', units }).rule !== 'move.lateral';
}

/** onslaught.movement.swap: the hexes of the allied minions that block this one, and that it blocks. */
export function hexesToSwapTo(game: Wave, unit: Figure, moverOf: (minion: Figure) => Marcher): Hex[] {
  if (game.scenario.options.blockedMinions === 'stay' || !isOnMap(unit)) return [];
  const allies = figuresNear(game, hexOf(unit), 1).filter(
    (other) =>
      other.kind === 'minion' &&
      other.at !== unit.at &&
      !areOpponents(unit, other) &&
      canBeMoved(game, other),
  );
  const willing = allies.filter(
    (ally) => losesNothing(game, unit, hexOf(ally)) && losesNothing(game, ally, hexOf(unit)),
  );
  if (willing.length === 0) return [];
  const mover = moverOf(unit);
  if (!hasNoRoute(mover)) return [];
  return willing
    .map(moverOf)
    .filter((ally) => isHeldUpAt(mover, ally.from) && hasNoRoute(ally) && isHeldUpAt(ally, mover.from))
    .map(({ from }) => from);
}

export function minionsBlockEachOther({ route }: Wave): boolean {
  return route?.rule === SWAP;
}
