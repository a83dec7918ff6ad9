import { isHalvedByMaim } from '../../../guards/battle/damage.js';
import { dieSheet } from '../../../guards/battle/dice.js';
import { formReach, opponentsOf, type Reach } from '../../../guards/battle/units.js';
import { type Adventurer, type Battle, hexOf, type Unit } from '../../../model/battle/battle.js';
import { type DieSheet, FORMS, type Form, goalOf } from '../../../model/battle/scenario.js';
import { boardOf } from '../../../model/game.js';
import { most } from '../../../model/lists.js';
import type { Hex } from '../../../pathing/hex.js';
import { inSight, stepsBetween } from '../../../pathing/range.js';

type Faces = DieSheet['faces'];

/** An attack that a unit could make from a hex within reach of the target. */
export interface Strike {
  readonly form: Form | null;
  readonly target: Unit;
  readonly reach: Reach;
  readonly worth: number;
}

/** What a face that shows no number is taken to be worth, in damage. */
const OTHER_FACE = 0.3;

export function meanOf(faces: Faces): number {
  return (
    faces.reduce<number>((sum, face) => sum + (typeof face === 'number' ? face : OTHER_FACE), 0) /
    faces.length
  );
}

/** The chance of each total, from 0 up to `top`, which stands for that or more. */
function totalsOf(dice: readonly Faces[], top: number): number[] {
  return dice.reduce<number[]>(
    (before, faces) => {
      const after = Array<number>(top + 1).fill(0);
      before.forEach((chance, total) => {
        for (const face of faces) {
          const sum = Math.min(top, total + (typeof face === 'number' ? face : 0));
          after[sum] = (after[sum] ?? 0) + chance / faces.length;
        }
      });
      return after;
    },
    [1],
  );
}

export function isObjective(game: Battle, unit: Unit): boolean {
  const isMarcher = unit.kind === 'enemy' && unit.mark !== null;
  return isMarcher || goalOf(game.scenario).eliminate?.includes(unit.id) === true;
}

/** What defeating an enemy is worth: more for one that hits hard, and far more for one that decides the battle. */
function bounty(game: Battle, target: Unit): number {
  if (target.kind === 'adventurer') return 0;
  const threat = 2 + target.dice * Math.min(target.targets, 2) + target.skills.length / 2;
  return threat * (isObjective(game, target) ? 4 : 1);
}

/** A share of the bounty, so that a point of damage counts most on a target that is nearly down. */
export function worthOfDamage(game: Battle, target: Unit, damage: number): number {
  const share = Math.max(0, Math.min(1, damage / target.hp));
  return bounty(game, target) * (share === 1 ? 1.5 : share);
}

/** The dice to roll in this form: the best of those that suit it. */
export function handFor(game: Battle, unit: Adventurer, form: Form): DieSheet[] {
  return unit.ready
    .map((die) => dieSheet(game, die))
    .filter(({ forms }) => forms.includes(form))
    .sort((a, b) => meanOf(b.faces) - meanOf(a.faces))
    .slice(0, form === 'magic' ? unit.magicka : unit.stamina);
}

function strikesWith(
  game: Battle,
  unit: Unit,
  form: Form | null,
  reach: Reach,
  dice: readonly Faces[],
): Strike[] {
  if (dice.length === 0) return [];
  const targets = opponentsOf(game, unit);
  const totals = totalsOf(dice, Math.max(0, most(targets.map(({ hp, defence }) => hp + defence))));
  const force = isHalvedByMaim(game, unit) ? 0.5 : 1;
  return targets.map((target) => {
    const defence = unit.skills.includes('arcane') ? 0 : target.defence;
    const worth = totals.reduce(
      (sum, chance, total) => sum + chance * worthOfDamage(game, target, total * force - defence),
      0,
    );
    return { form, target, reach, worth };
  });
}

/** Every attack that could do harm with the dice that the unit has now, the best first. */
export function strikesOf(game: Battle, unit: Unit, forms: readonly Form[] = FORMS): Strike[] {
  const strikes =
    unit.kind === 'adventurer'
      ? forms
          .filter((form) => form !== 'defensive')
          .flatMap((form) => {
            const reach = formReach(unit, form);
            return strikesWith(
              game,
              unit,
              form,
              reach,
              handFor(game, unit, form).map(({ faces }) => faces),
            );
          })
      : strikesWith(game, unit, null, [1, unit.range], Array(unit.dice).fill(game.scenario.enemyDie));
  return strikes.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);
}

export function canStrikeFrom(
  game: Battle,
  at: Hex,
  { target, reach: [nearest, farthest] }: Pick<Strike, 'target' | 'reach'>,
): boolean {
  const steps = stepsBetween(boardOf(game), at, hexOf(target));
  return steps >= nearest && steps <= farthest && inSight(boardOf(game), at, hexOf(target));
}
