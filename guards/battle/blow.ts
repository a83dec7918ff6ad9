// damage.sum: the one place where a blow is worked out.
import type { Hit } from '../../model/ability.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import type { Term } from '../../model/entries.js';
import { battleAbilities } from './in-force.js';

const { all, allows, inForce, modified } = battleAbilities;

export interface Blow {
  readonly hit: Hit;
  /** Fatigue and the rules of the table have none. */
  readonly dealer?: Unit;
  /** By dice from the target's active slots. */
  readonly prevented?: number;
}

interface Landed {
  /** With the amount that the target takes. */
  readonly hit: Hit;
  /** The target's Defence, if it took something off. */
  readonly defence?: number;
  /** Each step, if any modifier took part. */
  readonly sum?: readonly Term[];
}

function isTrueDamage(game: Battle, dealer: Unit | undefined, hit: Hit, target?: Unit): boolean {
  return (
    hit.isTrue === true ||
    (dealer !== undefined && allows(game, dealer, 'true-damage', { other: target, hit }) !== undefined)
  );
}

/** What a roll counts for, of which `base` is on combat dice, with the workings of their modifiers. */
export function rollTotal(game: Battle, unit: Unit, roll: Hit, base: number) {
  const sum: Term[] = [];
  if (all(game, 'modify', 'combat-dice').length === 0)
    return { total: roll.rolled, modifiers: [], base, sum, amount: base };
  const about = { hit: { ...roll, amount: base, isTrue: isTrueDamage(game, unit, roll) } };
  const amount = modified(game, unit, 'combat-dice', base, about, sum);
  const modifiers = inForce(game, unit, 'modify', 'combat-dice', about);
  return { total: roll.rolled - base + amount, modifiers, base, sum, amount };
}

function less(amount: number, ability: string, rule: string): Term {
  return { type: 'less', amount, ability, rule, isStat: true };
}

/** The modifiers of Defence, as what each does to the damage. */
function againstDamage(written: number, terms: readonly Term[]): Term[] {
  let defence = written;
  return terms.flatMap((term) => {
    const { type, amount } = term;
    const next = Math.max(0, type === 'add' ? defence + amount : type === 'less' ? defence - amount : amount);
    const change = next - defence;
    defence = next;
    return change === 0 ? [] : { ...term, type: change > 0 ? 'less' : 'add', amount: Math.abs(change) };
  });
}

export function workOut(game: Battle, target: Unit, { hit: given, dealer, prevented = 0 }: Blow): Landed {
  const hit = isTrueDamage(game, dealer, given, target) ? { ...given, isTrue: true } : given;
  // What a unit does to itself is not dealt to anyone.
  const opposite = dealer?.id === target.id ? undefined : dealer;
  const sum: Term[] = [];
  const stage = (unit: Unit | undefined, what: string, other: Unit | undefined, amount: number): number =>
    unit && all(game, 'modify', what).length > 0
      ? modified(game, unit, what, amount, { other, hit: { ...hit, amount } }, sum)
      : amount;

  let amount = stage(opposite, 'damage-dealt', target, hit.amount);
  let defence = 0;
  if (!hit.isTrue) {
    const terms: Term[] = [];
    amount = Math.max(0, amount - prevented);
    if (prevented > 0) sum.push(less(prevented, 'prevention', 'battle.engage.resolve'));
    if (amount > 0) {
      defence = modified(game, target, 'defence', target.defence, { other: opposite, hit }, terms);
      if (target.defence > 0) sum.push(less(target.defence, 'defence', 'battle.damage.defence'));
      for (const term of againstDamage(target.defence, terms)) sum.push(term);
    }
    amount = Math.max(0, amount - defence);
  }
  amount = stage(opposite, 'final-damage', target, stage(target, 'damage-taken', opposite, amount));
  const landed = { hit: { ...hit, amount } };
  if (sum.some(({ isStat }) => !isStat)) return { ...landed, sum };
  return defence > 0 ? { ...landed, defence } : landed;
}

/** damage.bonus */
export function bonusHpTaken(target: Unit, { amount, isTrue }: Hit): number {
  return target.kind === 'adventurer' && !isTrue ? Math.min(amount, target.bonusHp ?? 0) : 0;
}
