import { abilityQuestions } from '../../../guards/battle/abilities.js';
import { workOut } from '../../../guards/battle/blow.js';
import { fatigueFace } from '../../../guards/battle/fatigue.js';
import { battleAbilities } from '../../../guards/battle/in-force.js';
import { findUnit } from '../../../guards/battle/units.js';
import { recipientsOf } from '../../../guards/effects.js';
import type { Ability, Trigger } from '../../../model/ability.js';
import type { Battle, Unit } from '../../../model/battle/battle.js';
import { OVERFATIGUE } from '../../../model/battle/scenario.js';
import { most } from '../../../model/lists.js';
import { worthOfDamage } from './strikes.js';

const RULES = { ...abilityQuestions, effects: {} };

/** Whether a status that has this ability is taken to be welcome. */
function isBoon({ effect, forbid, modify, add }: Ability): boolean {
  if (typeof add === 'number') return add > 0 !== (modify === 'damage-taken');
  return effect === 'heal' || forbid === 'being-targeted';
}

/** The good that an effect does to a unit; harm is below 0. Nothing for an effect that is not ours. */
function goodFor(
  game: Battle,
  unit: Unit,
  { effect, status = effect }: Ability,
  amount: number,
): number | undefined {
  const gained = battleAbilities.contentOf(game.scenario).statuses.get(status);
  if (gained)
    return (gained.abilities.some(isBoon) === (effect === 'shed-status') ? -amount : amount) / unit.hp;
  switch (effect) {
    case 'heal':
      // It waits until little of the healing would be wasted, and favours those nearest to defeat.
      return unit.health - unit.hp >= Math.min(amount, unit.health / 2) ? amount / unit.hp : 0;
    case 'recover-dice':
      return unit.kind === 'adventurer'
        ? unit.track.slice(0, amount).filter((die) => die !== OVERFATIGUE).length
        : 0;
    case 'defeat':
      return -1;
    case 'gain-hp':
    case 'bonus-hp':
    case 'revive':
    case 'extra-attack':
    case 'extra-move':
    case 'extra-turn':
    case 'gain-tenacity':
      return 1;
    case 'damage':
    case 'true-damage':
    case 'lose-tenacity':
    case 'light-fatigue':
    case 'overfatigue':
      return -amount / unit.hp;
    default:
      return undefined;
  }
}

/** To the party. An effect of a designer's own is taken to help whoever owns it. */
export function worthOnUnit(game: Battle, trigger: Trigger, id: string): number {
  const { effect, amount = 1, as: kind = 'effect' } = trigger.ability;
  const [unit, dealer] = [findUnit(game, id), findUnit(game, trigger.owner)];
  if (!unit) return 0;
  const isFormula = typeof amount === 'string' && !Object.hasOwn(RULES.amounts, amount);
  const size =
    typeof amount === 'number'
      ? amount
      : isFormula
        ? battleAbilities.formulas.number(game, trigger, amount, id)
        : 1;
  const good = goodFor(game, { ...unit, hp: unit.hp || 1 }, trigger.ability, size);
  if (good === undefined) return dealer?.kind === 'enemy' ? -1 : 1;
  if (unit.kind !== 'enemy') return good;
  if (good >= 0 || unit.hp === 0) return -good;
  if (!effect.endsWith('damage')) return worthOfDamage(game, unit, effect === 'defeat' ? unit.hp : size);
  const hit = { kind, amount: size, rolled: size, isTrue: effect !== 'damage' };
  return worthOfDamage(game, unit, workOut(game, unit, { hit, dealer }).hit.amount);
}

/** Above 0 if the party would want it to fire now. */
export function worthOfAbility(game: Battle, trigger: Trigger): number {
  const { effect, pick, pay } = trigger.ability;
  // An adventurer's life is worth more than any one ability.
  if (pay?.life && findUnit(game, trigger.owner)?.kind === 'adventurer') return -1;
  if (effect === 'lower-counter') return game.counter >= fatigueFace(game) - 1 ? 1 : 0;
  if (['raise-counter', 'bring-in', 'replace'].includes(effect)) return -1;
  const worths = recipientsOf(game, RULES, trigger).map((id) => worthOnUnit(game, trigger, id));
  return pick ? most(worths) : worths.reduce((sum, worth) => sum + worth, 0);
}
