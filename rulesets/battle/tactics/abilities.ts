import { abilityQuestions } from '../../../guards/battle/abilities.js';
import { fatigueFace } from '../../../guards/battle/fatigue.js';
import { recipientsOf } from '../../../guards/effects.js';
import type { Trigger } from '../../../model/ability.js';
import type { Battle, Unit } from '../../../model/battle/battle.js';
import { OVERFATIGUE } from '../../../model/battle/scenario.js';
import { unitOf } from '../../../model/game.js';
import { most } from '../../../model/lists.js';
import { worthOfDamage } from './strikes.js';

const RULES = { ...abilityQuestions, effects: {} };

/** The good that an effect does to a unit; harm is below 0. Nothing for an effect that is not ours. */
function goodFor(unit: Unit, effect: string, amount: number): number | undefined {
  switch (effect) {
    case 'heal':
      // It waits until little of the healing would be wasted, and favours those nearest to defeat.
      return unit.health - unit.hp >= Math.min(amount, unit.health / 2) ? amount / unit.hp : 0;
    case 'recover-dice':
      return unit.kind === 'adventurer'
        ? unit.track.slice(0, amount).filter((die) => die !== OVERFATIGUE).length
        : 0;
    case 'gain-tenacity':
      return 1;
    case 'damage':
    case 'true-damage':
    case 'bane':
    case 'daze':
    case 'maim':
    case 'light-fatigue':
    case 'overfatigue':
      return -amount / unit.hp;
    default:
      return undefined;
  }
}

/** To the party. An effect of a designer's own is taken to help whoever owns it. */
export function worthOnUnit(game: Battle, { owner, ability }: Trigger, id: string): number {
  const { effect, amount } = ability;
  const unit = unitOf(game, id);
  const size = typeof amount === 'number' ? amount : 1;
  const good = goodFor(unit, effect, size);
  if (good === undefined) return unitOf(game, owner).kind === 'enemy' ? -1 : 1;
  if (unit.kind !== 'enemy') return good;
  return good < 0 ? worthOfDamage(game, unit, effect === 'damage' ? size - unit.defence : size) : -good;
}

/** Above 0 if the party would want it to fire now. */
export function worthOfAbility(game: Battle, trigger: Trigger): number {
  const { effect, pick } = trigger.ability;
  if (effect === 'lower-counter') return game.counter >= fatigueFace(game) - 1 ? 1 : 0;
  if (['raise-counter', 'bring-in', 'replace'].includes(effect)) return -1;
  const worths = recipientsOf(game, RULES, trigger).map((id) => worthOnUnit(game, trigger, id));
  return pick ? most(worths) : worths.reduce((sum, worth) => sum + worth, 0);
}
