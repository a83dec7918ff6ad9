import { activeUnit, type Battle, type Enemy, hexOf, type Unit } from '../../model/battle/battle.js';
import { boardOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { cellAt } from '../../pathing/board.js';
import type { Mover } from '../../pathing/mover.js';
import { remembered } from '../legality.js';
import { type Moving, mayMeetSomething, routeDecision } from '../routes.js';
import { PARTY } from './ask.js';
import { battleAbilities, derivedStat } from './in-force.js';
import { barsTargeting, compelledAmong, foesOf, needsNoSight } from './reach.js';
import { isOnMap, opponentsOf } from './units.js';

const { all, allows, forbids, mayReact, prefers, stat } = battleAbilities;

/** enemy.targets: the lowest fits the priority best. */
export function priorityRank({ priority }: Enemy, target: Unit): number {
  return priority === 'weakest' ? target.hp : -target.hp;
}

export function isPreferred(game: Battle, unit: Unit, other: Unit): boolean {
  return prefers(game, unit, 'target', { other }) !== undefined;
}

export function displaces(game: Battle, unit: Unit, other: Unit): boolean {
  return allows(game, unit, 'displacing', { other }) !== undefined && !forbids(game, other, 'being-moved');
}

export function passes(game: Battle, unit: Unit, other: Unit): boolean {
  return allows(game, unit, 'passing', { other }) !== undefined;
}

/** It may target this unit from where it is, or could from beside it. */
function isWorthHunting(game: Battle, unit: Enemy, target: Unit): boolean {
  return (
    !barsTargeting(game, unit, target) ||
    cellAt(boardOf(game), hexOf(target)).around.some(
      ({ hex: at }) => !barsTargeting(game, { ...unit, at }, target),
    )
  );
}

function preyOf(game: Battle, unit: Enemy) {
  // With `targets: 0` it can never target anyone, so it has nobody to hunt.
  const foes = stat(game, unit, 'targets') > 0 ? foesOf(game, unit) : [];
  const open = foes.filter((target) => isWorthHunting(game, unit, target));
  return compelledAmong(game, unit, open).map((target) => ({
    at: hexOf(target),
    rank: priorityRank(unit, target) - (isPreferred(game, unit, target) ? 2 * LIMITS.stat : 0),
  }));
}

/** A unit's move, as pathing takes it. */
export function moverOf(game: Battle, unit: Unit): Mover {
  const { stepCosts, options } = game.scenario;
  const others = game.units.filter((other) => other.id !== unit.id && isOnMap(other));
  const mayDisplace = all(game, 'allow', 'displacing').length > 0;
  const position = {
    board: boardOf(game),
    from: hexOf(unit),
    move: Math.min(derivedStat(game, unit, 'move'), LIMITS.move),
    listedRoute: options.listedRoute,
    units: others.map((other) =>
      mayDisplace && displaces(game, unit, other)
        ? { at: hexOf(other), displaceable: true }
        : { at: hexOf(other) },
    ),
    displaces: mayDisplace,
    ...(stepCosts && { stepCosts }),
    ...(all(game, 'allow', 'passing').length > 0 && {
      passable: others.filter((other) => passes(game, unit, other)).map(hexOf),
    }),
  };
  if (unit.kind !== 'enemy') return { kind: 'walker', ...position };
  if (unit.mark !== null) return { kind: 'ai-minion', ...position, mark: unit.mark };
  return {
    kind: 'hunter',
    ...position,
    range: derivedStat(game, unit, 'range'),
    prey: preyOf(game, unit),
    ...(needsNoSight(game, unit) && { needsNoSight: true }),
  };
}

export function isMarcher(game: Battle): boolean {
  const unit = activeUnit(game);
  return unit.kind === 'enemy' && unit.mark !== null;
}

function reactsToSteps(game: Battle, unit: Unit): boolean {
  return mayReact(game, [unit], 'entering') || mayReact(game, opponentsOf(game, unit), 'opponent-entering');
}

/** Could two routes to one hex turn out differently for this unit? */
function routeMatters(game: Battle, unit: Unit, { units = [] }: Mover): boolean {
  return reactsToSteps(game, unit) || units.some(({ displaceable }) => displaceable);
}

/** Whether all that the active unit's move can change is its hex. In doubt, it is not. */
export function onlyTheEndCounts(game: Battle): boolean {
  const unit = activeUnit(game);
  const meetsUnits = all(game, 'allow', 'displacing').length > 0 || all(game, 'allow', 'passing').length > 0;
  return !(
    (unit.kind === 'adventurer' && game.tokens.length > 0) ||
    mayReact(game, [unit], 'before-move') ||
    reactsToSteps(game, unit) ||
    (meetsUnits && mayMeetSomething(moverOf(game, unit)))
  );
}

function fighterMoving(game: Battle): Moving {
  const unit = activeUnit(game);
  const mover = moverOf(game, unit);
  return {
    unit: unit.id,
    by: PARTY,
    mover,
    rule: unit.kind === 'companion' ? 'battle.companion.turn' : undefined,
    routeMatters: () => routeMatters(game, unit, mover),
  };
}

/** The move of a companion or an enemy. The journal asks it again, for the rule that settled the answer. */
export const fighterRouteDecision = remembered({
  ...routeDecision(fighterMoving),
  listsEveryResult: onlyTheEndCounts,
});
