// The hexes to which an effect can put a unit.
import type { Trigger } from '../../model/ability.js';
import { boardOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { least } from '../../model/lists.js';
import { type Figure, has, hexOf, type Wave } from '../../model/onslaught/wave.js';
import { neighbours } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import { apart, figureCalled, isActive, isRunByPlayer, isUnit } from './figures.js';
import { distanceOf, hasRoomFor } from './ground.js';
import { waveAbilities } from './in-force.js';

export function canBeMoved(game: Wave, unit: Figure): boolean {
  return !waveAbilities.forbids(game, unit, 'being-moved');
}

/** movement.teleport. A route is chosen for the board as it stands, so nobody teleports during one. */
export function hexesInTeleportRange(game: Wave, { owner, ability: { range = 1 } }: Trigger): Hex[] {
  const unit = figureCalled(game, owner);
  if (!unit || !isUnit(unit) || !isActive(unit) || game.route || has(game, 'teleported', unit)) return [];
  if (!canBeMoved(game, unit)) return [];
  return boardOf(game).hexes.filter(
    (hex) => apart(game, hexOf(unit), hex) <= range && hasRoomFor(game, unit, hex),
  );
}

/** talent.blink: the AI goes only nearer its mark, and as near as it can. */
export function teleportHexes(game: Wave, trigger: Trigger): Hex[] {
  const unit = figureCalled(game, trigger.owner);
  const free = hexesInTeleportRange(game, trigger);
  if (!unit || free.length === 0 || isRunByPlayer(game, unit)) return free;
  const distance = (hex: Hex): number => distanceOf(game, unit, hex) ?? Infinity;
  const nearest = least(free.map(distance));
  return nearest < distance(hexOf(unit)) ? free.filter((hex) => distance(hex) === nearest) : [];
}

/** Dice are rolled after the hex is picked, so then the pick gives the way, and the roll how far along it. */
function mostSteps(game: Wave, trigger: Trigger): number {
  const { amount = 1, dice } = trigger.ability;
  return typeof amount === 'object' || dice !== undefined
    ? LIMITS.move
    : waveAbilities.formulas.number(game, trigger, amount);
}

/** The longest ways along which the picked unit can be pushed (1) or pulled (-1), by the hex where each ends. */
export function shoves(game: Wave, trigger: Trigger, sign: 1 | -1): ReadonlyMap<Hex, readonly Hex[]> {
  const unit = figureCalled(game, trigger.picked);
  const sources = waveAbilities.sourcesOf(game, trigger);
  const away = (hex: Hex): number => least(sources.map((source) => apart(game, source, hex)));
  if (!unit || sources.length === 0 || !isUnit(unit) || !isActive(unit) || !canBeMoved(game, unit))
    return new Map();
  let ways = new Map<Hex, readonly Hex[]>([[hexOf(unit), []]]);
  for (let steps = mostSteps(game, trigger); steps > 0; steps -= 1) {
    const longer = new Map<Hex, readonly Hex[]>();
    for (const [from, way] of ways)
      for (const to of neighbours(boardOf(game), from))
        if (away(to) - away(from) === sign && hasRoomFor(game, unit, to)) longer.set(to, [...way, to]);
    if (longer.size === 0) break;
    ways = longer;
  }
  ways.delete(hexOf(unit));
  return ways;
}
