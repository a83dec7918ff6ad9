// A battle's figures and targets, as its scenario's rules have them.
import { battleAbilities } from '../../guards/battle/in-force.js';
import type { Hit } from '../../model/ability.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import { boardOf } from '../../model/game.js';
import { rangeOver, sees } from '../movement/geometry.js';
import { writtenRules } from '../written-rules.js';
import { onMap, opponentsOf } from './rounds.js';

export const { evaluator, statusesOn, abilitiesAt, inForce, is, modified, scopeOf } = writtenRules<
  Battle,
  Unit
>(battleAbilities);

export const { language } = battleAbilities;
export const stats = Object.keys(battleAbilities.rules.stats);

/** turn.move */
export function moveOf(state: Battle, unit: Unit): number {
  const base = unit.kind === 'adventurer' ? modified(state, unit, 'stamina', unit.stamina) : unit.move;
  return modified(state, unit, 'move', base);
}

/** engage.forms */
export function rangeOf(state: Battle, unit: Unit, form?: string | null): number {
  if (unit.kind !== 'adventurer') return modified(state, unit, 'range', unit.range);
  const source = form === 'ranged' ? 'stamina' : form === 'magic' ? 'magicka' : undefined;
  return modified(state, unit, 'range', source ? modified(state, unit, source, unit[source]) : 1);
}

export const mostTargets = (state: Battle, unit: Unit): number =>
  modified(state, unit, 'targets', unit.kind === 'adventurer' ? 1 : unit.targets);

export const foesOf = (state: Battle, unit: Unit): Unit[] =>
  is(state, unit, 'allow', 'targeting-allies')
    ? onMap(state).filter(({ id }) => id !== unit.id)
    : opponentsOf(state, unit);

export const isBarred = (state: Battle, unit: Unit, other: Unit): boolean =>
  is(state, unit, 'forbid', 'targeting', { other }) ||
  is(state, other, 'forbid', 'being-targeted', { other: unit });

/** target.restrictions */
export function compelledOf(state: Battle, unit: Unit, open: Unit[]): Unit[] {
  const compelled = open.filter((other) => is(state, unit, 'compel', 'target', { other }));
  return compelled.length > 0 ? compelled : open;
}

export function targetable(state: Battle, unit: Unit, form?: string | null): Unit[] {
  const [least, most] = [form === 'ranged' ? 2 : 1, form === 'defensive' ? 0 : rangeOf(state, unit, form)];
  const open = foesOf(state, unit).filter((other) => {
    const range = rangeOver(boardOf(state), other.at ?? '', unit.at ?? '');
    const isSeen =
      sees(boardOf(state), unit.at ?? '', other.at ?? '') || is(state, unit, 'allow', 'targeting-unseen');
    return range >= least && range <= most && isSeen && !isBarred(state, unit, other);
  });
  return compelledOf(state, unit, open);
}

const AHEAD_OF_ANY_HP = 1e6;

/** enemy.targets: the lowest comes first. */
export function priorityOf(state: Battle, unit: Unit, other: Unit): number {
  const sign = unit.kind === 'enemy' && unit.priority === 'strongest' ? -1 : 1;
  return sign * other.hp - (is(state, unit, 'prefer', 'target', { other }) ? AHEAD_OF_ANY_HP : 0);
}

export const dealsTrue = (state: Battle, dealer: Unit | undefined, hit: Hit, other?: Unit): boolean =>
  hit.isTrue === true || (dealer !== undefined && is(state, dealer, 'allow', 'true-damage', { other, hit }));

/** damage.sum: what the target takes, and the modifiers that change it on the way, in order. */
export function blowOn(state: Battle, target: Unit, given: Hit, by?: Unit, prevented = 0) {
  const hit = { ...given, isTrue: dealsTrue(state, by, given, target) };
  const dealer = by?.id === target.id ? undefined : by;
  const changers: string[] = [];
  const stage = (unit: Unit | undefined, what: string, other: Unit | undefined, amount: number): number =>
    unit ? modified(state, unit, what, amount, { other, hit: { ...hit, amount } }, changers) : amount;
  const dealt = stage(dealer, 'damage-dealt', target, hit.amount);
  const guards: string[] = [];
  const defence = modified(state, target, 'defence', target.defence, { other: dealer, hit }, guards);
  const through = hit.isTrue ? dealt : Math.max(0, dealt - prevented - defence);
  const amount = stage(dealer, 'final-damage', target, stage(target, 'damage-taken', dealer, through));
  const bonus = target.kind === 'adventurer' && !hit.isTrue ? (target.bonusHp ?? 0) : 0;
  return { amount, changers, guards, hpLeft: Math.max(0, target.hp - Math.max(0, amount - bonus)) };
}
