// Whom a unit can target.
import { type Battle, hexOf, type Unit } from '../../model/battle/battle.js';
import type { Form } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import { inSight, stepsBetween } from '../../pathing/range.js';
import type { Held } from '../abilities/passives.js';
import { battleAbilities, derivedStat } from './in-force.js';
import { isOnMap, opponentsOf } from './units.js';

const { all, allows, compels, forbids } = battleAbilities;

/** The fewest and the most steps at which a target may stand. */
export type Reach = readonly [least: number, most: number];

/** engage.forms. Only an adventurer has a form. */
export function reachOf(game: Battle, unit: Unit, form?: Form): Reach {
  return [form === 'ranged' ? 2 : 1, derivedStat(game, unit, 'range', form)];
}

export function rangeTo(game: Battle, unit: Unit, target: Unit): number {
  return stepsBetween(boardOf(game), hexOf(unit), hexOf(target));
}

/** target.range */
export function isInRange(game: Battle, unit: Unit, target: Unit, [least, most]: Reach): boolean {
  const range = rangeTo(game, unit, target);
  return range >= least && range <= most;
}

export function needsNoSight(game: Battle, unit: Unit): boolean {
  return allows(game, unit, 'targeting-unseen') !== undefined;
}

/** target.sight */
export function sees(game: Battle, unit: Unit, target: Unit): boolean {
  return inSight(boardOf(game), hexOf(unit), hexOf(target)) || needsNoSight(game, unit);
}

/** Those that count as targets for it, wherever they stand. */
export function foesOf(game: Battle, unit: Unit): Unit[] {
  return allows(game, unit, 'targeting-allies')
    ? game.units.filter((other) => isOnMap(other) && other.id !== unit.id)
    : opponentsOf(game, unit);
}

export function barsTargeting(game: Battle, unit: Unit, target: Unit): Held<Unit> | undefined {
  return (
    forbids(game, unit, 'targeting', { other: target }) ??
    forbids(game, target, 'being-targeted', { other: unit })
  );
}

/** target.restrictions: those of these that it is compelled to target, or all of them if there is none. */
export function compelledAmong(game: Battle, unit: Unit, targets: Unit[]): Unit[] {
  if (all(game, 'compel', 'target').length === 0) return targets;
  const compelled = targets.filter((other) => compels(game, unit, 'target', { other }));
  return compelled.length > 0 ? compelled : targets;
}

export function targetsWithin(game: Battle, unit: Unit, reach: Reach): Unit[] {
  const open = foesOf(game, unit).filter(
    (target) =>
      sees(game, unit, target) && isInRange(game, unit, target, reach) && !barsTargeting(game, unit, target),
  );
  return compelledAmong(game, unit, open);
}
