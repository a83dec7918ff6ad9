import { boardOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { type Figure, factionOf, hexOf, type Wave } from '../../model/onslaught/wave.js';
import { cellAt } from '../../pathing/board.js';
import { type Hex, hexesApart } from '../../pathing/hex.js';
import type { AiMinion, Minion, Mover, Occupant, Position } from '../../pathing/mover.js';
import { movesThrough } from '../../pathing/moves.js';
import type { Held } from '../abilities/passives.js';
import { areOpponents, isOnMap, isRunByPlayer, isUnit } from './figures.js';
import { groundOf, isRift, markFor, standing, startOf } from './ground.js';
import { rangeOf, waveAbilities } from './in-force.js';
import { canBeMoved } from './placing.js';
import { hexesToSwapTo } from './swap.js';
import { legalTargets, preyOf } from './targets.js';

const { all, allows, compels, forbids, stat } = waveAbilities;

/** The unit on the hex that it starts from, even if it is in a stack. */
export function settingOut(game: Wave, unit: Figure): Figure {
  return standing(unit, startOf(game, unit));
}

/** move.displace */
function occupant(game: Wave, mover: Figure, other: Figure): Occupant {
  const isOwn = mover.kind === 'minion' && other.faction === mover.faction;
  const givesWay = other.kind === 'hero' || game.scenario.options.displaceMinions === 'friendly';
  const isAllowed =
    (isOwn && givesWay) ||
    allows(game, other, 'being-displaced', { other: mover }) !== undefined ||
    allows(game, mover, 'displacing', { other }) !== undefined;
  const isOwnHero = other.kind === 'hero' && other.faction === mover.faction;
  const isMovable = (isAllowed || isOwnHero) && canBeMoved(game, other);
  return { at: hexOf(other), displaceable: isAllowed && isMovable, ownHero: isOwnHero && isMovable };
}

/** move.pass */
export function passesThrough(game: Wave, mover: Figure, other: Figure): boolean {
  return (
    allows(game, mover, 'passing', { other }) !== undefined &&
    !(isUnit(other) && occupant(game, mover, other).displaceable)
  );
}

/** move.ai-hero. On a large map, only the hexes that a route might reach are worth trying. */
function hexesWithTarget(game: Wave, hero: Figure, { board, from, move, rifts = [] }: Position): Hex[] {
  const starts = [from, ...rifts].map((hex) => cellAt(board, hex));
  const isWithin = (hex: Hex, reach: number): boolean => {
    const cell = cellAt(board, hex);
    return starts.some((start) => hexesApart(start, cell) <= reach);
  };
  // A modifier may give it another range on another hex.
  const reach = all(game, 'modify', 'range').length > 0 ? Infinity : move + rangeOf(game, hero);
  const prey = preyOf(game, hero).filter((target) => isWithin(hexOf(target), reach));
  if (prey.length === 0) return [];
  return board.hexes.filter(
    (hex) => isWithin(hex, move) && legalTargets(game, hero, hex, prey).kept.length > 0,
  );
}

type Marked = Position & Pick<Minion, 'mark' | 'endsNearest'>;

function positionOf(game: Wave, unit: Figure): Marked {
  const { obstacles, rifts } = groundOf(game);
  const { stepCosts, options } = game.scenario;
  const mover = settingOut(game, unit);
  const others = game.units.filter((other) => other !== unit && isOnMap(other));
  const passable =
    all(game, 'allow', 'passing').length === 0
      ? []
      : others.filter((other) => passesThrough(game, mover, other) && !isRift(game, other)).map(hexOf);
  return {
    board: boardOf(game),
    from: hexOf(mover),
    terrain: unit.terrain,
    // A mover is handed to callers, who may change it.
    obstacles: [...obstacles],
    rifts: [...rifts],
    mark: markFor(game, unit),
    listedRoute: options.listedRoute,
    move: forbids(game, mover, 'move') ? 0 : Math.min(stat(game, mover, 'move'), LIMITS.move),
    stacked: unit.place === 'stack',
    units: others.filter(isUnit).map((other) => occupant(game, mover, other)),
    ...(stepCosts && { stepCosts: { ...stepCosts } }),
    ...(passable.length > 0 && { passable }),
    ...(forbids(game, mover, 'rifts') && { noRifts: true }),
    ...(compels(game, mover, 'progress') && { endsNearest: true }),
  };
}

/** A minion's move, before any swap is considered. */
function marchOf(game: Wave, unit: Figure, position = positionOf(game, unit)): Minion | AiMinion {
  const { displacement, aiPriority } = game.scenario.options;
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

function usualMoverOf(game: Wave, unit: Figure): Mover {
  if (unit.kind === 'minion') return minionMover(game, unit);
  const { aiPriority, aiHeroStops } = game.scenario.options;
  const { mark, ...position } = positionOf(game, unit);
  // A hero that is compelled to make progress marches as a minion does.
  if (position.endsNearest) return marchOf(game, unit, { ...position, mark });
  if (isRunByPlayer(game, unit))
    return { kind: 'hero', ...position, gate: factionOf(game, unit.faction).gate.at };
  const targetsFrom = aiHeroStops === 'mark' ? undefined : hexesWithTarget(game, unit, position);
  return {
    kind: 'ai-hero',
    ...position,
    mark,
    aiPriority,
    range: rangeOf(game, settingOut(game, unit)),
    targetsFrom,
  };
}

/** The hexes of the opponents that the unit may displace, each with what lets it. */
export function leaveToDisplace(game: Wave, unit: Figure): Map<Hex, Held<Figure>> {
  const mover = settingOut(game, unit);
  const leaves = new Map<Hex, Held<Figure>>();
  for (const other of game.units) {
    const isOpponent = isUnit(other) && isOnMap(other) && areOpponents(mover, other);
    const leave = isOpponent && allows(game, mover, 'displacing', { other });
    if (leave) leaves.set(hexOf(other), leave);
  }
  return leaves;
}

/** A unit's move, as pathing takes it. */
export function moverOf(game: Wave, unit: Figure): Mover {
  const mover = usualMoverOf(game, unit);
  if (
    all(game, 'allow', 'displacing').length === 0 ||
    (mover.kind !== 'ai-minion' && mover.kind !== 'ai-hero')
  )
    return mover;
  // talent.crush: the AI uses it if that loses it no ground.
  const seeking = { ...mover, seeksToDisplace: true };
  const hexes = [...leaveToDisplace(game, unit).keys()];
  return hexes.length > 0 && movesThrough(seeking, hexes).moves.length > 0 ? seeking : mover;
}
