// Where an effect may put a unit.
import type { Trigger } from '../../model/ability.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import { boardOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { least } from '../../model/lists.js';
import { cellAt } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import { stepsBetween } from '../../pathing/range.js';
import { battleAbilities } from './in-force.js';
import { findUnit, isOnMap } from './units.js';

function freeHexes(game: Battle): Hex[] {
  const taken = new Set(game.units.map(({ at }) => at));
  return boardOf(game).hexes.filter((hex) => !taken.has(hex));
}

/** Every free hex is as near as any other to the table, which stands nowhere. */
function freeHexesNearest(game: Battle, centre: Hex): Hex[] {
  const board = boardOf(game);
  const free = freeHexes(game);
  const nearest = least(free.map((hex) => stepsBetween(board, hex, centre)));
  return free.filter((hex) => stepsBetween(board, hex, centre) === nearest);
}

/** The free hexes nearest to the ability's `at`, or else to each recipient, or else to its owner. */
export function arrivalHexes(game: Battle, { ability, picked, at }: Trigger): Hex[] {
  if (game.units.filter(isOnMap).length >= LIMITS.units) return [];
  return freeHexesNearest(game, ability.at ?? ((ability.each && findUnit(game, picked)?.at) || at));
}

/** The recipient, if it is on the map and nothing holds it there. */
function movable(game: Battle, { picked, owner }: Trigger): (Unit & { readonly at: Hex }) | undefined {
  const unit = findUnit(game, picked);
  if (!unit?.at) return undefined;
  return unit.id === owner || !battleAbilities.forbids(game, unit, 'being-moved')
    ? { ...unit, at: unit.at }
    : undefined;
}

/** The hex is picked before any dice are rolled, so with dice it is as far as they could give. */
function stepsOf(game: Battle, trigger: Trigger): number {
  const { amount = 1, dice } = trigger.ability;
  if (typeof amount === 'object' || dice !== undefined) return LIMITS.move;
  return amount === 'adventurers'
    ? game.scenario.adventurers.length
    : battleAbilities.formulas.number(game, trigger, amount, trigger.picked);
}

/** effect.shove: for each hex where the unit may end, a way there. `sign` is 1 away from the source, and -1 towards it. */
export function shoves(game: Battle, trigger: Trigger, sign: 1 | -1): ReadonlyMap<Hex, readonly Hex[]> {
  const unit = movable(game, trigger);
  let ends = new Map<Hex, readonly Hex[]>();
  if (!unit) return ends;
  const board = boardOf(game);
  const sources = battleAbilities.sourcesOf(game, trigger);
  const away = (hex: Hex): number => least(sources.map((source) => stepsBetween(board, hex, source)));
  const taken = new Set(game.units.map(({ at }) => at));
  for (let left = stepsOf(game, trigger); left > 0; left--) {
    const further = new Map<Hex, readonly Hex[]>();
    for (const [from, path] of ends.size > 0 ? ends : [[unit.at, []] as const]) {
      for (const { hex } of cellAt(board, from).around) {
        const gain = away(hex) - away(from);
        if (gain === sign && !taken.has(hex) && !further.has(hex)) further.set(hex, [...path, hex]);
      }
    }
    if (further.size === 0) break;
    ends = further;
  }
  return ends;
}

/** effect.teleport */
export function teleportHexes(game: Battle, trigger: Trigger): Hex[] {
  const unit = movable(game, trigger);
  const { at } = trigger.ability;
  if (!unit || unit.at === at) return [];
  if (at !== undefined) return freeHexesNearest(game, at);
  const centre = findUnit(game, trigger.owner)?.at ?? (trigger.at || unit.at);
  const most = stepsOf(game, trigger);
  return freeHexes(game).filter((hex) => stepsBetween(boardOf(game), hex, centre) <= most);
}
