import { talentTargets } from '../../guards/onslaught/abilities.js';
import {
  apart,
  areOpponents,
  attackOf,
  isActive,
  isRift,
  isUnit,
  rangeOf,
  unitOn,
} from '../../guards/onslaught/figures.js';
import { afterArmor, bestHit, wouldDamage, wouldDefeat } from '../../guards/onslaught/harm.js';
import { distanceOf } from '../../guards/onslaught/mover.js';
import { legalTargets } from '../../guards/onslaught/targets.js';
import { most } from '../../model/lists.js';
import { type Figure, factionOf, has, hexOf, type Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/hex.js';

// What the greedy bot values, in points of an ordinary minion's health.

const GATE_POINT = 2;
const GATE_FALLS = 100;
const STEP_NEARER = 0.6;
/** Others may be struck in its place, and it may have struck first. */
const CHANCE_OF_THREAT = 0.35;

/** What it is worth to deal this hit to a figure, or to spare it. */
export function worthOfHit(target: Figure, hit: number): number {
  if (!wouldDamage(target, hit)) return 0;
  const defeats = wouldDefeat(target, hit);
  if (target.kind === 'gate') return defeats ? GATE_FALLS : GATE_POINT * hit;
  if (target.kind === 'landmark') return defeats ? 1 : 0.2;
  if (target.kind === 'spire') return defeats ? 2 + attackOf(target) : 1;
  const prize = (target.kind === 'hero' ? 3 : 1) + 1.5 * attackOf(target);
  // A share of the prize for a share of what it has left, so that damage is focused.
  return defeats ? target.hp + prize : hit + (prize * hit) / (2 * target.hp);
}

function worthOfRetaliation(game: Wave, attacker: Figure, from: Hex, target: Figure): number {
  if (attacker.kind === 'spire' || target.kind === 'spire') return 0;
  if (target.kind === 'gate') return worthOfHit(attacker, 1) / 2;
  const isFirst = target.talents.includes('quick-counter');
  const survives = isFirst || !wouldDefeat(target, bestHit(game, attacker, target));
  const answers =
    survives && !has(game, 'retaliated', target) && apart(game, from, hexOf(target)) <= rangeOf(target);
  // It would be struck in the opponent's turn in any case, so only half of the answer is a loss.
  return answers ? worthOfHit(attacker, attackOf(target)) / 2 : 0;
}

export function worthOfStrike(game: Wave, attacker: Figure, target: Figure, from = hexOf(attacker)): number {
  // A spire's die shows 1 on average.
  const gain = worthOfHit(target, afterArmor(target, attackOf(attacker)));
  return gain - worthOfRetaliation(game, attacker, from, target);
}

/** Undefined with no target. */
export function bestStrike(game: Wave, attacker: Figure, from = hexOf(attacker)): number | undefined {
  const worths = legalTargets(game, attacker, from).kept.map((target) =>
    worthOfStrike(game, attacker, target, from),
  );
  return worths.length > 0 ? most(worths) : undefined;
}

/** Spires fire before it can attack. Units may come for it in their own turn. */
function danger(game: Wave, unit: Figure, hex: Hex): number {
  const threats = game.units.filter(
    (other) => isActive(other) && other.faction !== null && areOpponents(unit, other),
  );
  const from = (isOfKind: (other: Figure) => boolean): number =>
    threats
      .filter((other) => isOfKind(other) && apart(game, hex, hexOf(other)) <= rangeOf(other) + other.move)
      .reduce((sum, other) => sum + afterArmor(unit, attackOf(other)), 0);
  const shots = worthOfHit(
    unit,
    from(({ kind }) => kind === 'spire'),
  );
  return shots / 2 + (unit.kind === 'hero' ? CHANCE_OF_THREAT * worthOfHit(unit, from(isUnit)) : 0) / 2;
}

export function worthOfHex(game: Wave, unit: Figure, hex: Hex): number {
  if (unit.at !== null && hex === factionOf(game, unit.faction).gate.at) return -GATE_FALLS;
  const strike = bestStrike(game, unit, hex) ?? 0;
  const distance = distanceOf(game, unit, hex) ?? GATE_FALLS;
  return (
    (unit.kind === 'hero' ? Math.max(0, strike) : strike) - STEP_NEARER * distance - danger(game, unit, hex)
  );
}

/** What happens on the way: poison, and whoever stands on the far rift. */
export function worthOfPath(game: Wave, unit: Figure, path: readonly Hex[]): number {
  const toxic = talentTargets(game).filter(
    (other) => other.talents.includes('toxic') && areOpponents(unit, other),
  );
  const doses = path.flatMap((hex) => toxic.filter((other) => apart(game, hex, hexOf(other)) === 1)).length;
  const victims = game.units
    .filter((rift) => isRift(rift) && rift.at !== null && path.includes(rift.at))
    .flatMap((rift) => unitOn(game, hexOf(rift)) ?? []);
  return victims.reduce(
    (sum, victim) => sum + (areOpponents(unit, victim) ? 1 : -1) * worthOfHit(victim, Infinity),
    -worthOfHit(unit, doses),
  );
}
