import { boardOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import { markOf } from '../../model/onslaught/scenario.js';
import { actingFigure, type Figure, factionOf, hexOf, type Wave } from '../../model/onslaught/wave.js';
import { distanceToMark } from '../../pathing/distance.js';
import type { Hex } from '../../pathing/hex.js';
import type { AiMinion, Minion, Mover, Occupant, Position } from '../../pathing/mover.js';
import { remembered } from '../legality.js';
import { type Moving, routeDecision } from '../routes.js';
import { apart, areOpponents, flies, isOnMap, isRift, isRunByPlayer, isUnit, rangeOf } from './figures.js';
import { hexesToSwapTo } from './swap.js';
import { legalTargets, preyOf } from './targets.js';

/** A unit in a stack starts from its gate. */
export function startOf(game: Wave, unit: Figure): Hex {
  return unit.at ?? factionOf(game, unit.faction).gate.at;
}

interface Ground {
  readonly obstacles: readonly Hex[];
  readonly rifts: readonly Hex[];
}

// Many distances are asked in one position, so its ground is worked out once.
let latest: { units: Wave['units']; ground: Ground } | undefined;

/** Where the gates, spires and landmarks stand. */
function groundOf({ units }: Wave): Ground {
  if (latest?.units === units) return latest.ground;
  const obstacles: Hex[] = [];
  const rifts: Hex[] = [];
  for (const figure of units)
    if (isOnMap(figure) && !isUnit(figure)) (isRift(figure) ? rifts : obstacles).push(hexOf(figure));
  latest = { units, ground: { obstacles, rifts } };
  return latest.ground;
}

function markFor(game: Wave, unit: Figure): Hex {
  return must(markOf(game.scenario, factionOf(game, unit.faction)), 'a mark');
}

/** move.distance, or null if there is no way. */
export function distanceOf(game: Wave, unit: Figure, from = startOf(game, unit)): number | null {
  const { obstacles, rifts } = groundOf(game);
  const { move, terrain } = unit;
  const mark = markFor(game, unit);
  const distance = distanceToMark({ board: boardOf(game), from, move, terrain, obstacles, rifts, mark });
  return distance === Infinity ? null : distance;
}

/** talent.snare */
export function snareOn(game: Wave, unit: Figure): Figure | undefined {
  if (unit.kind !== 'minion' || unit.move < 2) return undefined;
  return game.units.find(
    (spire) =>
      spire.talents.includes('snare') &&
      isOnMap(spire) &&
      areOpponents(spire, unit) &&
      apart(game, hexOf(spire), startOf(game, unit)) <= rangeOf(spire),
  );
}

/** move.displace */
function occupant(game: Wave, mover: Figure, other: Figure): Occupant {
  const isOwn = mover.kind === 'minion' && other.faction === mover.faction;
  const givesWay = other.kind === 'hero' || game.scenario.options.displaceMinions === 'friendly';
  return {
    at: hexOf(other),
    displaceable: flies(other) || (isOwn && givesWay),
    ownHero: other.kind === 'hero' && other.faction === mover.faction,
  };
}

/** move.ai-hero. On a large map, only the hexes that a route might reach are worth trying. */
function hexesWithTarget(game: Wave, hero: Figure, { board, from, move, rifts = [] }: Position): Hex[] {
  const prey = preyOf(game, hero);
  const starts = [from, ...rifts];
  return board.hexes.filter(
    (hex) =>
      starts.some((start) => apart(game, start, hex) <= move) &&
      legalTargets(game, hero, hex, prey).kept.length > 0,
  );
}

function positionOf(game: Wave, unit: Figure): Position & { readonly mark: Hex } {
  const { obstacles, rifts } = groundOf(game);
  return {
    board: boardOf(game),
    from: startOf(game, unit),
    terrain: unit.terrain,
    obstacles,
    rifts,
    mark: markFor(game, unit),
    listedRoute: game.scenario.options.listedRoute,
    move: snareOn(game, unit) ? 1 : unit.move,
    stacked: unit.place === 'stack',
    units: game.units
      .filter((other) => other !== unit && isOnMap(other) && isUnit(other))
      .map((other) => occupant(game, unit, other)),
  };
}

/** A minion's move, before any swap is considered. */
function marchOf(game: Wave, unit: Figure): Minion | AiMinion {
  const { displacement, aiPriority } = game.scenario.options;
  const position = positionOf(game, unit);
  return isRunByPlayer(game, unit)
    ? { kind: 'minion', ...position, displacement }
    : { kind: 'ai-minion', ...position, aiPriority };
}

function minionMover(game: Wave, unit: Figure): Mover {
  const mover = marchOf(game, unit);
  const hexes = hexesToSwapTo(game, unit, (minion) => (minion === unit ? mover : marchOf(game, minion)));
  if (hexes.length === 0) return mover;
  const units = mover.units?.map((other) =>
    hexes.includes(other.at) ? { ...other, displaceable: true, swaps: true } : other,
  );
  return { ...mover, units };
}

/** A unit's move, as pathing takes it. */
export function moverOf(game: Wave, unit: Figure): Mover {
  if (unit.kind === 'minion') return minionMover(game, unit);
  const { aiPriority, aiHeroStops } = game.scenario.options;
  const { mark, ...position } = positionOf(game, unit);
  if (isRunByPlayer(game, unit))
    return { kind: 'hero', ...position, gate: factionOf(game, unit.faction).gate.at };
  const targetsFrom = aiHeroStops === 'mark' ? undefined : hexesWithTarget(game, unit, position);
  return { kind: 'ai-hero', ...position, mark, aiPriority, range: rangeOf(unit), targetsFrom };
}

/** Could two routes to one hex turn out differently? They can if something reacts to a step, or is met on one. */
function routeMatters(game: Wave, unit: Figure, path: readonly Hex[]): boolean {
  const reacts = ({ abilities }: Figure, timing: string): boolean =>
    abilities.some(({ when }) => when === timing);
  return (
    reacts(unit, 'entering') ||
    game.units
      .filter(isOnMap)
      .some(
        (other) =>
          path.includes(hexOf(other)) || (areOpponents(unit, other) && reacts(other, 'opponent-entering')),
      )
  );
}

function moving(game: Wave): Moving {
  const unit = actingFigure(game);
  return {
    unit: unit.id,
    by: must(unit.faction, 'a faction'),
    mover: moverOf(game, unit),
    routeMatters: ({ path }) => routeMatters(game, unit, path),
  };
}

// The actions ask again, for the rule that settled the move.
export const unitRouteDecision = remembered(routeDecision(moving));
