// Who may strike whom, read afresh from the rules.
import { most } from '../../model/lists.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/index.js';
import { straight } from '../movement/geometry.js';
import {
  allows,
  blowOn,
  compels,
  count,
  forbids,
  placedOn,
  prefers,
  reachOf,
  strengthOf,
} from './in-force.js';
import { isActive, isAi, isUnit } from './turns.js';

/** For a spire, on its best roll. */
function hitOn(state: Wave, attacker: Figure, target: Figure): number {
  const strength = strengthOf(state, attacker);
  if (attacker.kind !== 'spire')
    return blowOn(state, attacker, target, { kind: 'attack', rolled: strength }).amount;
  const best = most(state.scenario.spireDie);
  const faces = Array(strength).fill(best);
  return blowOn(state, attacker, target, { kind: 'shot', rolled: strength * best, faces }).amount;
}

/** What the journal shows of a blow of this size: nothing, if a spire's fortification shrugs it off. */
export function felt({ kind, upgrades }: Figure, amount: number): number {
  return kind === 'spire' && upgrades.at(-1) === 'fortification' && amount < 2 ? 0 : amount;
}

export const canDamage = (state: Wave, attacker: Figure, target: Figure): boolean =>
  felt(target, hitOn(state, attacker, target)) > 0;

function canDefeat(state: Wave, attacker: Figure, target: Figure): boolean {
  if (target.kind === 'spire') return target.upgrades.length <= 1 && canDamage(state, attacker, target);
  return hitOn(state, attacker, target) >= target.hp + count(target, 'fortification');
}

export const isArmed = (state: Wave, figure: Figure): boolean =>
  strengthOf(state, figure) > 0 || allows(state, figure, 'striking-for-nothing') !== undefined;

export const isBarred = (state: Wave, attacker: Figure, target: Figure): boolean =>
  Boolean(
    forbids(state, attacker, 'attack') ??
      forbids(state, attacker, 'targeting', { other: target }) ??
      forbids(state, target, 'being-targeted', { other: attacker }),
  );

export const isDuty = (state: Wave, attacker: Figure, other: Figure): boolean =>
  compels(state, attacker, 'attack', { other }) !== undefined;

export const isCompelled = (state: Wave, attacker: Figure, other: Figure): boolean =>
  isDuty(state, attacker, other) || compels(state, attacker, 'target', { other }) !== undefined;

/** Those that pass the test, or all if none does. */
const preferring = (targets: Figure[], test: (target: Figure) => boolean): Figure[] =>
  targets.some(test) ? targets.filter(test) : targets;

/** All that a unit could attack, or a spire fire at, if nothing compelled it. */
export function inReach(state: Wave, attacker: Figure): Figure[] {
  const { at } = attacker;
  if (at === null || !isArmed(state, attacker)) return [];
  const reach = reachOf(state, attacker);
  return state.units.filter((target) => {
    if (!isActive(target) || target.team === attacker.team) return false;
    if (attacker.kind === 'spire' && !(isUnit(target) && target.faction === state.turn?.faction))
      return false;
    if (target.kind === 'landmark' && (target.faceDown || target.health === 0)) return false;
    return straight(at, target.at ?? '') <= reach && !isBarred(state, attacker, target);
  });
}

/** attack.ai-hero: an AI hero considers only what it can damage, or must attack. */
export function targetsOf(state: Wave, figure: Figure, from?: Hex): Figure[] {
  const attacker = from === undefined ? figure : placedOn(figure, from);
  const isChoosy = attacker.kind === 'hero' && isAi(state, attacker);
  return preferring(inReach(state, attacker), (target) => isCompelled(state, attacker, target)).filter(
    (target) => !isChoosy || canDamage(state, attacker, target) || isDuty(state, attacker, target),
  );
}

/** The targets at the first level of the AI's list that has any. */
export function firstPriority(state: Wave, attacker: Figure): Figure[] {
  const fits = (level: string, target: Figure): boolean =>
    [target.kind, 'any'].includes(level.replace(/^(defeat|damage)-/, '')) &&
    (!level.startsWith('defeat') || canDefeat(state, attacker, target)) &&
    (!level.startsWith('damage') || canDamage(state, attacker, target));
  const targets = targetsOf(state, attacker);
  const levels = state.scenario.priorities[attacker.kind === 'spire' ? 'spires' : 'attacks'];
  const level = levels.find((one) => targets.some((target) => fits(one, target))) ?? 'any';
  return preferring(
    targets.filter((target) => fits(level, target)),
    (other) => prefers(state, attacker, 'target', { other }) !== undefined,
  );
}
