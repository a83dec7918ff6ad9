import { activeUnit, type Battle, type Enemy, hexOf, turnOf, type Unit } from '../../model/battle/battle.js';
import { boardOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import type { Mover } from '../../pathing/mover.js';
import { remembered } from '../legality.js';
import { type Moving, routeDecision } from '../routes.js';
import { PARTY } from './ask.js';
import { hasStatus, isOnMap, opponentsOf } from './units.js';

/** enemy.targets: the lowest fits the priority best. */
export function priorityRank({ priority }: Enemy, target: Unit): number {
  return priority === 'weakest' ? target.hp : -target.hp;
}

function stepsOf(game: Battle, unit: Unit): number {
  if (unit.skills.includes('swift')) return Math.min(game.counter, LIMITS.move);
  return unit.kind === 'adventurer' ? unit.stamina : unit.move;
}

/** A unit's move, as pathing takes it. */
export function moverOf(game: Battle, unit: Unit): Mover {
  const position = {
    board: boardOf(game),
    from: hexOf(unit),
    move: stepsOf(game, unit),
    listedRoute: game.scenario.options.listedRoute,
    units: game.units
      .filter((other) => other !== unit && isOnMap(other))
      .map((other) => ({ at: hexOf(other) })),
  };
  if (unit.kind !== 'enemy') return { kind: 'walker', ...position };
  if (unit.mark !== null) return { kind: 'ai-minion', ...position, mark: unit.mark };
  const prey = opponentsOf(game, unit).map((target) => ({
    at: hexOf(target),
    rank: priorityRank(unit, target),
  }));
  // With `targets: 0` it can never target anyone, so it has nobody to hunt.
  return { kind: 'hunter', ...position, range: unit.range, prey: unit.targets > 0 ? prey : [] };
}

export function isMarcher(game: Battle): boolean {
  const unit = activeUnit(game);
  return unit.kind === 'enemy' && unit.mark !== null;
}

/** status.hold: a dazed unit may move or roll, not both. */
export function isTooDazedToEngage(game: Battle): boolean {
  return hasStatus(activeUnit(game), 'daze') && turnOf(game).moves > 0;
}

/** Could two routes to one hex turn out differently for this unit? */
function somethingReacts(game: Battle, unit: Unit): boolean {
  const has = ({ abilities }: Unit, timing: string): boolean => abilities.some(({ when }) => when === timing);
  return has(unit, 'entering') || opponentsOf(game, unit).some((other) => has(other, 'opponent-entering'));
}

function fighterMoving(game: Battle): Moving {
  const unit = activeUnit(game);
  return {
    unit: unit.id,
    by: PARTY,
    mover: moverOf(game, unit),
    rule: unit.kind === 'companion' ? 'battle.companion.turn' : undefined,
    routeMatters: somethingReacts(game, unit),
  };
}

/** The move of a companion or an enemy. The journal asks it again, for the rule that settled the answer. */
export const fighterRouteDecision = remembered(routeDecision(fighterMoving));
