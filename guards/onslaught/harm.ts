import { most } from '../../model/lists.js';
import { countOf } from '../../model/onslaught/scenario.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { attackOf } from './figures.js';

/** talent.armored, against an attack or a shot. */
export function afterArmor({ talents }: Figure, amount: number): number {
  return talents.includes('armored') ? Math.max(0, amount - 1) : amount;
}

/** The most that it can deal to the target: for a spire, on its best roll. */
export function bestHit(game: Wave, attacker: Figure, target: Figure): number {
  const each = attacker.kind === 'spire' ? most(game.scenario.spireDie) : 1;
  return afterArmor(target, attackOf(attacker) * each);
}

/** spires.damage: a fortification at the bottom shrugs off a hit of 1. */
export function wouldDamage({ kind, upgrades }: Figure, hit: number): boolean {
  return hit > (kind === 'spire' && upgrades.at(-1) === 'fortification' ? 1 : 0);
}

export function wouldDefeat(target: Figure, hit: number): boolean {
  const { kind, hp, upgrades } = target;
  if (kind === 'spire') return upgrades.length < 2 && wouldDamage(target, hit);
  return hit >= hp + countOf(upgrades, 'fortification');
}
