// Where the gates, spires and landmarks stand, and the distances round them.
import { boardOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import { markOf } from '../../model/onslaught/scenario.js';
import { type Figure, factionOf, type Wave } from '../../model/onslaught/wave.js';
import { cellAt } from '../../pathing/board.js';
import { distanceToMark } from '../../pathing/distance.js';
import type { Hex } from '../../pathing/hex.js';
import { isBarred } from '../../pathing/terrain.js';
import { apart, isUnit } from './figures.js';
import { waveAbilities } from './in-force.js';

export function isRift(game: Wave, figure: Figure): boolean {
  return (
    figure.kind === 'landmark' &&
    !figure.faceDown &&
    waveAbilities.allows(game, figure, 'jumping') !== undefined
  );
}

/** A unit in a stack starts from its gate. */
export function startOf(game: Wave, unit: Figure): Hex {
  return unit.at ?? factionOf(game, unit.faction).gate.at;
}

/** The figure as it would be on this hex, which is how modifiers and restrictions are asked about it. */
export function standing(figure: Figure, at: Hex): Figure {
  return figure.at === at ? figure : { ...figure, at, place: 'map' };
}

interface Ground {
  readonly obstacles: readonly Hex[];
  readonly rifts: readonly Hex[];
  /** The distances found so far, by faction, terrain and hex. */
  readonly distances: Map<string, number>;
}

// Many distances are asked in one position, and the ground seldom changes from one to the next.
let latest: { game: Wave; ground: Ground } | undefined;

const isSame = (a: readonly Hex[], b: readonly Hex[]): boolean =>
  a.length === b.length && a.every((hex, index) => hex === b[index]);

export function groundOf(game: Wave): Ground {
  if (latest?.game === game) return latest.ground;
  const obstacles: Hex[] = [];
  const rifts: Hex[] = [];
  for (const figure of game.units)
    if (figure.at !== null && !isUnit(figure)) (isRift(game, figure) ? rifts : obstacles).push(figure.at);
  const known = latest?.game.scenario === game.scenario ? latest.ground : undefined;
  const isKnown = known && isSame(known.obstacles, obstacles) && isSame(known.rifts, rifts);
  latest = { game, ground: isKnown ? known : { obstacles, rifts, distances: new Map() } };
  return latest.ground;
}

export function markFor(game: Wave, unit: Figure): Hex {
  return must(markOf(game.scenario, factionOf(game, unit.faction)), 'a mark');
}

/** move.distance, or null if there is no way. */
export function distanceOf(game: Wave, unit: Figure, from = startOf(game, unit)): number | null {
  const { obstacles, rifts, distances } = groundOf(game);
  const { move, terrain, faction } = unit;
  const key = `${faction} ${terrain} ${from}`;
  let distance = distances.get(key);
  if (distance === undefined) {
    const { stepCosts } = game.scenario;
    const mark = markFor(game, unit);
    distance = distanceToMark({
      board: boardOf(game),
      from,
      move,
      terrain,
      obstacles,
      rifts,
      mark,
      stepCosts,
    });
    distances.set(key, distance);
  }
  return distance === Infinity ? null : distance;
}

/** Nothing is on it, and the unit can cross its terrain. */
export function hasRoomFor(game: Wave, unit: Figure, hex: Hex): boolean {
  return !isBarred(cellAt(boardOf(game), hex), unit.terrain) && game.units.every(({ at }) => at !== hex);
}

/** The hex itself, unless something other than a rift or these units is on it: then the nearest with room. */
export function roomNear(game: Wave, unit: Figure, hex: Hex, leaving: string): Hex {
  if (game.units.every((other) => other.at !== hex || other.id === leaving || isRift(game, other)))
    return hex;
  const [nearest = hex] = boardOf(game)
    .hexes.filter((one) => hasRoomFor(game, unit, one))
    .sort((a, b) => apart(game, hex, a) - apart(game, hex, b));
  return nearest;
}
