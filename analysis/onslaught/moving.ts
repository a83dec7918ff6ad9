import { boardOf, unitOf } from '../../model/game.js';
import { markOf } from '../../model/onslaught/scenario.js';
import { type Figure, factionOf, type Wave } from '../../model/onslaught/wave.js';
import type { Hex, Minion, Mover, Position } from '../../pathing/index.js';
import { legalRoutes } from '../movement/brute-force.js';
import { straight } from '../movement/geometry.js';
import { type ComparedMove, movementChecks } from '../movement/properties.js';
import { distancesOf, everyRoute, pathOf } from '../movement/routes.js';
import { allows, compels, forbids, isRift, paceOf, placedOn, reachOf } from './in-force.js';
import { targetsOf } from './targets.js';
import { isAi, isUnit } from './turns.js';

export const startOf = (state: Wave, unit: Figure): Hex => unit.at ?? factionOf(state, unit.faction).gate.at;

const isPlaced = (figure: Figure): figure is Figure & { readonly at: Hex } => figure.at !== null;

type Marked = Position & Pick<Minion, 'mark' | 'endsNearest'>;

/** The board without its units, which is all that distances depend on. */
function groundFor(state: Wave, unit: Figure): Marked {
  const fixed = state.units.filter(isPlaced).filter((other) => !isUnit(other));
  return {
    board: boardOf(state),
    from: startOf(state, unit),
    mark: markOf(state.scenario, factionOf(state, unit.faction)) ?? '',
    move: 0,
    terrain: unit.terrain,
    stepCosts: state.scenario.stepCosts,
    obstacles: fixed.filter((other) => !isRift(state, other)).map(({ at }) => at),
    rifts: fixed.filter((other) => isRift(state, other)).map(({ at }) => at),
  };
}

function positionOf(state: Wave, unit: Figure): Marked {
  const mover = placedOn(unit, startOf(state, unit));
  const others = state.units.filter(isPlaced).filter(({ id }) => id !== unit.id);
  const canBeMoved = (other: Figure): boolean => !forbids(state, other, 'being-moved');
  const givesWay = (other: Figure): boolean =>
    unit.kind === 'minion' &&
    other.faction === unit.faction &&
    (other.kind === 'hero' || state.scenario.options.displaceMinions === 'friendly');
  const mayDisplace = (other: Figure): boolean =>
    Boolean(
      allows(state, other, 'being-displaced', { other: mover }) ??
        allows(state, mover, 'displacing', { other }),
    );
  return {
    ...groundFor(state, unit),
    move: paceOf(state, mover),
    stacked: unit.place === 'stack',
    units: others.filter(isUnit).map((other) => ({
      at: other.at,
      displaceable: (givesWay(other) || mayDisplace(other)) && canBeMoved(other),
      ownHero: other.kind === 'hero' && other.faction === unit.faction && canBeMoved(other),
    })),
    passable: others
      .filter((other) => !isRift(state, other) && allows(state, mover, 'passing', { other }))
      .map(({ at }) => at),
    noRifts: forbids(state, mover, 'rifts') !== undefined,
    endsNearest: compels(state, mover, 'progress') !== undefined,
  };
}

/** move.distance of any unit in this state. Those of one faction and terrain share the measuring. */
export function distancesIn(state: Wave): (unit: Figure) => number {
  const known = new Map<string, (hex: Hex) => number>();
  return (unit) => {
    const key = `${unit.terrain} ${unit.faction}`;
    const distance = known.get(key) ?? distancesOf({ kind: 'minion', ...groundFor(state, unit) });
    known.set(key, distance);
    return distance(startOf(state, unit));
  };
}

function moverWithoutSwaps(state: Wave, id: string): Mover {
  const unit = unitOf(state, id);
  const { displacement, aiPriority, aiHeroStops } = state.scenario.options;
  const position = positionOf(state, unit);
  // A hero that is compelled to make progress marches as a minion does.
  if (unit.kind === 'minion' || position.endsNearest) {
    return isAi(state, unit)
      ? { kind: 'ai-minion', ...position, aiPriority }
      : { kind: 'minion', ...position, displacement };
  }
  if (!isAi(state, unit)) return { kind: 'hero', ...position, gate: factionOf(state, unit.faction).gate.at };
  const hexes = aiHeroStops === 'mark' ? [] : position.board.hexes;
  const starts = [position.from, ...(position.rifts ?? [])];
  const isNear = (hex: Hex): boolean => starts.some((start) => straight(start, hex) <= position.move);
  const targetsFrom = hexes.filter((hex) => isNear(hex) && targetsOf(state, unit, hex).length > 0);
  return {
    kind: 'ai-hero',
    ...position,
    aiPriority,
    range: reachOf(state, placedOn(unit, position.from)),
    targetsFrom,
  };
}

/** Past this many routes, the brute force does not say whether a minion is blocked. */
const MOST_ROUTES = 10_000;

/** Undefined if there are too many routes to tell. */
function isBlockedBy(state: Wave, minion: Figure, other: Figure): boolean | undefined {
  const mover = moverWithoutSwaps(state, minion.id);
  const distance = distancesOf({ kind: 'minion', ...positionOf(state, minion) });
  const overGround = distancesOf({ kind: 'minion', ...groundFor(state, minion) });
  const hex = other.at ?? '';
  if (mover.rifts?.includes(hex) || overGround(hex) > overGround(mover.from)) return false;
  const freed = { ...mover, units: mover.units?.filter(({ at }) => at !== hex) };
  const [routes, freedRoutes] = [everyRoute(mover, MOST_ROUTES), everyRoute(freed, MOST_ROUTES)];
  if (Math.max(routes.length, freedRoutes.length) >= MOST_ROUTES) return undefined;
  return (
    legalRoutes(mover, routes).every(({ steps }) => steps === 0) &&
    legalRoutes(freed, freedRoutes).some(({ to }) => distance(to) < distance(mover.from))
  );
}

/** onslaught.movement.swap: those that a unit must change places with. Undefined if the brute force cannot tell. */
export function swapsOf(state: Wave, unit: Figure): Figure[] | undefined {
  const { at, kind, team } = unit;
  if (state.scenario.options.blockedMinions === 'stay' || kind !== 'minion' || !at) return [];
  const allies = state.units.filter(
    (other) => other.kind === 'minion' && other.team === team && other.at && straight(at, other.at) === 1,
  );
  const verdicts = allies.map(
    (ally) =>
      !forbids(state, ally, 'being-moved') &&
      isBlockedBy(state, unit, ally) &&
      isBlockedBy(state, ally, unit),
  );
  return verdicts.includes(undefined) ? undefined : allies.filter((_, index) => verdicts[index]);
}

/** Read afresh from the state, so that a fault in how the rules put a move to pathing shows too. */
export function moverOf(state: Wave, id: string): Mover {
  const mover = moverWithoutSwaps(state, id);
  const hexes = swapsOf(state, unitOf(state, id))?.map(({ at }) => at) ?? [];
  const units = mover.units?.map((unit) =>
    hexes.includes(unit.at) ? { ...unit, displaceable: true, swaps: true } : unit,
  );
  return { ...mover, units };
}

/** talent.crush: the AI then takes a route that displaces an opponent, which the brute force does not choose among. */
function seeksToDisplace(state: Wave, unit: Figure, mover: Mover): boolean {
  if (mover.kind !== 'ai-minion' && mover.kind !== 'ai-hero') return false;
  const prey = state.units.filter(
    (other) =>
      isUnit(other) &&
      other.team !== unit.team &&
      allows(state, placedOn(unit, mover.from), 'displacing', { other }),
  );
  if (prey.length === 0) return false;
  const seeking = { ...mover, seeksToDisplace: true };
  return legalRoutes(seeking, everyRoute(seeking, MOST_ROUTES)).some((route) =>
    pathOf(route).some((hex) => prey.some(({ at }) => at === hex)),
  );
}

function knownMoverOf(state: Wave, id: string): Mover | undefined {
  const unit = unitOf(state, id);
  const mover = swapsOf(state, unit) && moverOf(state, id);
  return mover && !seeksToDisplace(state, unit, mover) ? mover : undefined;
}

const isMinion = ({ mover }: ComparedMove): boolean => mover.kind.endsWith('minion');
const isAiMove = ({ mover }: ComparedMove): boolean => mover.kind.startsWith('ai-');
const mayStay = ({ legal }: ComparedMove): boolean => legal.some(({ steps }) => steps === 0);
const couldJump = ({ routes }: ComparedMove): boolean => routes.some(({ jumps }) => jumps);

export const movingChecks = movementChecks(knownMoverOf, [
  {
    name: 'minions-move-in-full',
    rules: ['move.full', 'move.progress', 'move.player-choice', 'move.distance', 'move.terrain'],
    claim:
      'A player’s minion that can make progress is offered all the longest routes with progress, and no other.',
    arises: (move) => move.mover.kind === 'minion' && !mayStay(move),
  },
  {
    name: 'ai-minions-end-nearest',
    rules: ['move.ai-nearest', 'move.progress', 'move.distance'],
    claim: 'Of the longest routes with progress, an AI minion takes one that ends nearest its mark.',
    arises: (move) => move.mover.kind === 'ai-minion' && !mayStay(move),
  },
  {
    name: 'blocked-minions-go-sideways',
    rules: ['move.lateral'],
    claim: 'A minion may stay or move sideways exactly when no route makes progress.',
    arises: (move) => isMinion(move) && mayStay(move),
  },
  {
    name: 'displacing-follows-the-duty',
    rules: ['move.displace', 'move.displace-duty'],
    claim: 'Where a unit could displace another, it may or must do so just as the rules and the options say.',
    arises: ({ routes }) => routes.some(({ displaces }) => displaces),
  },
  {
    name: 'players-jump-rifts',
    rules: ['move.rift'],
    claim: 'A player’s unit weighs routes with one rift jump like any others.',
    arises: (move) => !isAiMove(move) && couldJump(move),
  },
  {
    name: 'the-ai-jumps-only-to-gain',
    rules: ['move.rift-ai', 'move.rift'],
    claim: 'An AI unit jumps only to end nearer, and never ends on the far rift.',
    arises: (move) => isAiMove(move) && couldJump(move),
  },
  {
    name: 'player-heroes-move-freely',
    rules: ['move.hero', 'move.occupied', 'move.no-repeat'],
    claim: 'A player’s hero may take any route, even into its own gate.',
    arises: ({ mover }) => mover.kind === 'hero',
  },
  {
    name: 'ai-heroes-stop-in-reach',
    rules: ['move.ai-hero'],
    claim:
      'An AI hero halts on the first hex that gives it a target, and otherwise advances like an AI minion.',
    arises: ({ mover }) => mover.kind === 'ai-hero',
  },
  {
    name: 'stacked-heroes-may-not-stay',
    rules: ['move.hero-deploys'],
    claim: 'A hero that heads the stack comes out whenever it has a route.',
    arises: (move) => !isMinion(move) && move.mover.stacked === true,
  },
]);
