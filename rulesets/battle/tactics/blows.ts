// What the bot expects of a blow. It asks the function that works out the real ones.
import { rollTotal, workOut } from '../../../guards/battle/blow.js';
import { battleAbilities } from '../../../guards/battle/in-force.js';
import type { Hit } from '../../../model/ability.js';
import type { Battle, Unit } from '../../../model/battle/battle.js';
import type { Form } from '../../../model/battle/scenario.js';

const { all } = battleAbilities;

/** Halves and thirds of it are whole. */
const SAMPLE_ROLL = 12;

const MODIFIED = ['damage-dealt', 'damage-taken', 'final-damage', 'defence'];

export function blowsAreModified(game: Battle): boolean {
  return MODIFIED.some((what) => all(game, 'modify', what).length > 0);
}

function attackOf(amount: number, form?: Form | null): Hit {
  return { kind: 'attack', amount, rolled: amount, ...(form && { form }) };
}

/** The share of a roll that is left once its dice have had their modifiers. */
export function forceOf(game: Battle, unit: Unit, form: Form | null): number {
  return rollTotal(game, unit, attackOf(SAMPLE_ROLL, form), SAMPLE_ROLL).total / SAMPLE_ROLL;
}

/** From the amount of an attack to what its target takes. Where nothing bears on a blow, that is Defence less. */
export function attacksBy(
  game: Battle,
): (dealer: Unit, target: Unit, amount: number, form?: Form | null) => number {
  const isModified = blowsAreModified(game);
  const piercing = all(game, 'allow', 'true-damage');
  return (dealer, target, amount, form) =>
    isModified ||
    piercing.some(({ owner, ability }) => !owner || owner.id === dealer.id || ability.to !== undefined)
      ? workOut(game, target, { hit: attackOf(amount, form), dealer }).hit.amount
      : Math.max(0, amount - target.defence);
}
