import { countOf } from '../../model/onslaught/scenario.js';
import type { Figure } from '../../model/onslaught/wave.js';

/** spires.damage: a fortification at the bottom shrugs off a hit of 1. */
export function wouldDamage({ kind, upgrades }: Figure, hit: number): boolean {
  return hit > (kind === 'spire' && upgrades.at(-1) === 'fortification' ? 1 : 0);
}

export function wouldDefeat(target: Figure, hit: number): boolean {
  const { kind, hp, upgrades } = target;
  if (kind === 'spire') return upgrades.length < 2 && wouldDamage(target, hit);
  return hit >= hp + countOf(upgrades, 'fortification');
}
