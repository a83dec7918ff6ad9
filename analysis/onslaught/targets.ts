// Who may strike whom, read afresh from the rules.
import { most } from '../../model/lists.js';
import type { Upgrade } from '../../model/onslaught/scenario.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/index.js';
import { straight } from '../movement/geometry.js';
import { isActive, isAi, isUnit } from './turns.js';

const count = ({ upgrades }: Figure, upgrade: Upgrade): number =>
  upgrades.filter((one) => one === upgrade).length;

export const strengthOf = (figure: Figure): number => figure.attack + count(figure, 'attack');

export const reachOf = (figure: Figure): number => figure.range + count(figure, 'range');

export const isFlying = (figure: Figure): boolean => figure.talents.includes('flying') && !figure.beneath;

/** For a spire, on its best roll. */
export function hitOn(state: Wave, attacker: Figure, target: Figure): number {
  const dealt = strengthOf(attacker) * (attacker.kind === 'spire' ? most(state.scenario.spireDie) : 1);
  return Math.max(0, dealt - Number(target.talents.includes('armored')));
}

export function canDamage(state: Wave, attacker: Figure, target: Figure): boolean {
  const isWalled = target.kind === 'spire' && target.upgrades.at(-1) === 'fortification';
  return hitOn(state, attacker, target) >= (isWalled ? 2 : 1);
}

function canDefeat(state: Wave, attacker: Figure, target: Figure): boolean {
  if (target.kind === 'spire') return target.upgrades.length <= 1 && canDamage(state, attacker, target);
  return hitOn(state, attacker, target) >= target.hp + count(target, 'fortification');
}

/** All that a unit could attack, or a spire fire at, from a hex. */
export function inReach(state: Wave, attacker: Figure, from: Hex | null = attacker.at): Figure[] {
  if (from === null || strengthOf(attacker) === 0) return [];
  const reach = reachOf(attacker);
  return state.units.filter((target) => {
    if (!isActive(target) || target.team === attacker.team) return false;
    if (attacker.kind === 'spire' && !(isUnit(target) && target.faction === state.turn?.faction))
      return false;
    if (target.kind === 'landmark' && (target.faceDown || target.health === 0)) return false;
    if (isFlying(target) && !isFlying(attacker) && !attacker.talents.includes('air-defence')) return false;
    const gap = straight(from, target.at ?? '');
    return gap <= reach && (gap <= 1 || !target.talents.includes('camouflage'));
  });
}

/** attack.ai-hero: an AI hero considers only what it can damage. */
export function targetsOf(state: Wave, attacker: Figure, from: Hex | null = attacker.at): Figure[] {
  const isChoosy = attacker.kind === 'hero' && isAi(state, attacker);
  return inReach(state, attacker, from).filter((target) => !isChoosy || canDamage(state, attacker, target));
}

/** The targets at the first level of the AI's list that has any. */
export function firstPriority(state: Wave, attacker: Figure): Figure[] {
  const isSpire = attacker.kind === 'spire';
  const fits = (level: string, target: Figure): boolean =>
    [target.kind, 'any'].includes(level.replace(/^(defeat|damage)-/, '')) &&
    (!level.startsWith('defeat') || canDefeat(state, attacker, target)) &&
    (!level.startsWith('damage') || canDamage(state, attacker, target));
  const targets = targetsOf(state, attacker);
  const levels = state.scenario.priorities[isSpire ? 'spires' : 'attacks'];
  const level = levels.find((one) => targets.some((target) => fits(one, target))) ?? 'any';
  const best = targets.filter((target) => fits(level, target));
  return isSpire && attacker.talents.includes('air-defence') && best.some(isFlying)
    ? best.filter(isFlying)
    : best;
}
