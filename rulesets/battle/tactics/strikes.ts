import { diceFor, dieSheet } from '../../../guards/battle/dice.js';
import { derivedStat } from '../../../guards/battle/in-force.js';
import { barsTargeting, needsNoSight, type Reach, reachOf } from '../../../guards/battle/reach.js';
import { opponentsOf } from '../../../guards/battle/units.js';
import { type Adventurer, type Battle, hexOf, type Unit } from '../../../model/battle/battle.js';
import { type DieSheet, FORMS, type Form, goalOf } from '../../../model/battle/scenario.js';
import { boardOf } from '../../../model/game.js';
import { LIMITS } from '../../../model/limits.js';
import { most } from '../../../model/lists.js';
import { type Cell, cellAt } from '../../../pathing/board.js';
import { type Hex, hexesApart } from '../../../pathing/hex.js';
import { rangeBetween, sees } from '../../../pathing/range.js';
import { attacksBy, blowsAreModified, forceOf } from './blows.js';

type Faces = DieSheet['faces'];

/** An attack that a unit could make from a hex within reach of the target. */
export interface Strike {
  readonly form: Form | null;
  readonly target: Unit;
  /** Where the target stands. */
  readonly cell: Cell;
  readonly reach: Reach;
  readonly needsSight: boolean;
  readonly worth: number;
}

/** What a face that shows no number is taken to be worth, in damage. */
const OTHER_FACE = 0.3;

function numberOf(face: Faces[number]): number {
  return typeof face === 'number' ? face : (typeof face === 'object' && face.value) || 0;
}

export function meanOf(faces: Faces): number {
  let sum = 0;
  for (const face of faces) sum += typeof face === 'number' ? face : numberOf(face) + OTHER_FACE;
  return sum / faces.length;
}

/** The chance of each total, from 0 up to the highest, or to `top`, which then stands for that or more. */
function totalsOf(dice: readonly Faces[], top: number): number[] {
  let before = [1];
  for (const faces of dice) {
    const after: number[] = [];
    for (let total = 0; total < before.length; total++) {
      const share = (before[total] ?? 0) / faces.length;
      for (const face of faces) {
        const sum = Math.min(top, total + numberOf(face));
        while (after.length <= sum) after.push(0);
        after[sum] = (after[sum] ?? 0) + share;
      }
    }
    before = after;
  }
  return before;
}

export function isObjective(game: Battle, unit: Unit): boolean {
  const isMarcher = unit.kind === 'enemy' && unit.mark !== null;
  return isMarcher || goalOf(game.scenario).eliminate?.includes(unit.origin ?? unit.id) === true;
}

/** What defeating an enemy is worth: more for one that hits hard, and far more for one that decides the battle. */
function bounty(game: Battle, target: Unit): number {
  if (target.kind === 'adventurer') return 0;
  const threat = 2 + target.dice * Math.min(target.targets, 2) + target.skills.length / 2;
  return threat * (isObjective(game, target) ? 4 : 1);
}

/** The share of a bounty, so that a point of damage counts most on a target that is nearly down. */
function shareFor(damage: number, hp: number): number {
  const share = Math.max(0, Math.min(1, damage / hp));
  return share === 1 ? 1.5 : share;
}

export function worthOfDamage(game: Battle, target: Unit, damage: number): number {
  return bounty(game, target) * shareFor(damage, target.hp);
}

/** The dice to roll in this form: the best of those that suit it. */
export function handFor(game: Battle, unit: Adventurer, form: Form): DieSheet[] {
  const { suitable, most: allowed } = diceFor(game, unit, form);
  const hand = suitable.map((die) => dieSheet(game, die));
  if (hand.some((sheet) => sheet !== hand[0])) hand.sort((a, b) => meanOf(b.faces) - meanOf(a.faces));
  return hand.slice(0, allowed);
}

/** Every attack that could do harm with the dice that the unit has now, the best first. */
export function strikesOf(game: Battle, unit: Unit, forms: readonly Form[] = FORMS): Strike[] {
  const targets = opponentsOf(game, unit).filter((target) => !barsTargeting(game, unit, target));
  const top = blowsAreModified(game)
    ? LIMITS.stat
    : Math.max(0, most(targets.map(({ hp, defence }) => hp + defence)));
  const dealt = attacksBy(game);
  const needsSight = !needsNoSight(game, unit);
  const board = boardOf(game);
  const strikes: Strike[] = [];

  function add(form: Form | null, dice: readonly Faces[]): void {
    if (dice.length === 0) return;
    const totals = totalsOf(dice, top);
    const reach = reachOf(game, unit, form ?? undefined);
    const force = forceOf(game, unit, form);
    for (const target of targets) {
      const prize = bounty(game, target);
      let worth = 0;
      for (let total = 0; total < totals.length; total++)
        worth +=
          (totals[total] ?? 0) * (prize * shareFor(dealt(unit, target, total * force, form), target.hp));
      if (worth > 0)
        strikes.push({ form, target, cell: cellAt(board, hexOf(target)), reach, needsSight, worth });
    }
  }

  if (unit.kind !== 'adventurer')
    add(null, Array(Math.min(derivedStat(game, unit, 'dice'), LIMITS.dice)).fill(game.scenario.enemyDie));
  else {
    for (const form of forms) {
      if (form === 'defensive') continue;
      const dice = handFor(game, unit, form).map(({ faces }) => faces);
      add(form, dice);
    }
  }
  return strikes.sort((a, b) => b.worth - a.worth);
}

/** The worth of the first of these strikes that can be made from a hex; 0 if none can. */
export function bestFrom(game: Battle, at: Hex, strikes: readonly Strike[]): number {
  const board = boardOf(game);
  const from = cellAt(board, at);
  for (const { cell, reach, needsSight, worth } of strikes) {
    // No way is shorter than the straight one, which is cheap to count.
    if (hexesApart(from, cell) > reach[1]) continue;
    const steps = rangeBetween(board, from, cell);
    if (steps >= reach[0] && steps <= reach[1] && (!needsSight || sees(board, from, cell))) return worth;
  }
  return 0;
}
