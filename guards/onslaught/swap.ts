import { type Figure, hexOf, type Wave } from '../../model/onslaught/wave.js';
import { distanceToMark } from '../../pathing/distance.js';
import type { Hex } from '../../pathing/hex.js';
import type { AiMinion, Minion } from '../../pathing/mover.js';
import { legalMoves } from '../../pathing/moves.js';
import { areOpponents, gapBetween, isOnMap } from './figures.js';

export const SWAP = 'onslaught.movement.swap';

type Marcher = Minion | AiMinion;

/** No step onto or off a rift displaces anyone, and a minion never ends its move farther from its mark. */
function couldTake(minion: Marcher, hex: Hex): boolean {
  return !minion.rifts?.includes(hex) && distanceToMark({ ...minion, from: hex }) <= distanceToMark(minion);
}

/** It has no route at all, and would make progress without the unit on this hex. */
function isHeldUpAt(minion: Marcher, hex: Hex): boolean {
  const asItIs = { ...minion, listedRoute: 'first-found' } as const;
  return (
    legalMoves(asItIs).moves.length === 0 &&
    legalMoves({ ...asItIs, units: minion.units?.filter(({ at }) => at !== hex) }).rule !== 'move.lateral'
  );
}

/** onslaught.movement.swap: the hexes of the allied minions that block this one, and that it blocks. */
export function hexesToSwapTo(game: Wave, unit: Figure, moverOf: (minion: Figure) => Marcher): Hex[] {
  if (game.scenario.options.blockedMinions === 'stay' || !isOnMap(unit)) return [];
  const allies = game.units.filter(
    (other) =>
      other.kind === 'minion' &&
      isOnMap(other) &&
      !areOpponents(unit, other) &&
      gapBetween(game, unit, other) === 1,
  );
  if (allies.length === 0) return [];
  const mover = moverOf(unit);
  return allies
    .filter((ally) => couldTake(mover, hexOf(ally)))
    .map(moverOf)
    .filter(
      (ally) => couldTake(ally, mover.from) && isHeldUpAt(mover, ally.from) && isHeldUpAt(ally, mover.from),
    )
    .map(({ from }) => from);
}

export function minionsBlockEachOther({ route }: Wave): boolean {
  return route?.rule === SWAP;
}
