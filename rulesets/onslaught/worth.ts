import { apart, areOpponents, isActive, isFighter, isUnit, unitOn } from '../../guards/onslaught/figures.js';
import { distanceOf, isRift, standing } from '../../guards/onslaught/ground.js';
import { wouldDamage, wouldDefeat } from '../../guards/onslaught/harm.js';
import { attackOf, bestHit, damageOf, rangeOf, waveAbilities } from '../../guards/onslaught/in-force.js';
import { leaveToCounter, wouldRetaliate } from '../../guards/onslaught/retaliation.js';
import { legalTargets } from '../../guards/onslaught/targets.js';
import type { Ability, HitKind } from '../../model/ability.js';
import { most } from '../../model/lists.js';
import { type Figure, factionOf, hexOf, type Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/hex.js';

// What the greedy bot values, in points of an ordinary minion's health.

const GATE_POINT = 2;
const GATE_FALLS = 100;
const STEP_NEARER = 0.6;
/** Others may be struck in its place, and it may have struck first. */
const CHANCE_OF_THREAT = 0.35;

/** What it is worth to deal this hit to a figure, or to spare it. */
export function worthOfHit(game: Wave, target: Figure, hit: number): number {
  if (!wouldDamage(target, hit)) return 0;
  const defeats = wouldDefeat(target, hit);
  if (target.kind === 'gate') return defeats ? GATE_FALLS : GATE_POINT * hit;
  if (target.kind === 'landmark') return defeats ? 1 : 0.2;
  if (target.kind === 'spire') return defeats ? 2 + attackOf(game, target) : 1;
  const prize = (target.kind === 'hero' ? 3 : 1) + 1.5 * attackOf(game, target);
  // A share of the prize for a share of what it has left, so that damage is focused.
  return defeats ? target.hp + prize : hit + (prize * hit) / (2 * target.hp);
}

/** A spire's die shows 1 on average. */
function likelyHit(
  game: Wave,
  dealer: Figure,
  target: Figure,
  kind: HitKind = dealer.kind === 'spire' ? 'shot' : 'attack',
): number {
  return damageOf(game, dealer, target, { kind, rolled: attackOf(game, dealer) });
}

function worthOfRetaliation(game: Wave, attacker: Figure, target: Figure): number {
  if (attacker.kind === 'spire' || !wouldRetaliate(game, attacker, target)) return 0;
  const livesToAnswer =
    target.kind === 'gate' ||
    leaveToCounter(game, attacker, target) ||
    !wouldDefeat(target, bestHit(game, attacker, target));
  // It would be struck in the opponent's turn in any case, so only half of the answer is a loss.
  return livesToAnswer ? worthOfHit(game, attacker, likelyHit(game, target, attacker, 'retaliation')) / 2 : 0;
}

export function worthOfStrike(game: Wave, figure: Figure, target: Figure, from = hexOf(figure)): number {
  const attacker = standing(figure, from);
  return (
    worthOfHit(game, target, likelyHit(game, attacker, target)) - worthOfRetaliation(game, attacker, target)
  );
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
    (other) =>
      other.faction !== null &&
      areOpponents(unit, other) &&
      isActive(other) &&
      (unit.kind === 'hero' || other.kind === 'spire'),
  );
  const from = (isOfKind: (other: Figure) => boolean): number =>
    threats
      .filter(
        (other) => isOfKind(other) && apart(game, hex, hexOf(other)) <= rangeOf(game, other) + other.move,
      )
      .reduce((sum, other) => sum + likelyHit(game, other, standing(unit, hex)), 0);
  const shots = worthOfHit(
    game,
    unit,
    from(({ kind }) => kind === 'spire'),
  );
  return shots / 2 + (unit.kind === 'hero' ? CHANCE_OF_THREAT * worthOfHit(game, unit, from(isUnit)) : 0) / 2;
}

export function worthOfHex(game: Wave, unit: Figure, hex: Hex): number {
  if (unit.at !== null && hex === factionOf(game, unit.faction).gate.at) return -GATE_FALLS;
  const strike = bestStrike(game, unit, hex) ?? 0;
  const distance = distanceOf(game, unit, hex) ?? GATE_FALLS;
  return (
    (unit.kind === 'hero' ? Math.max(0, strike) : strike) - STEP_NEARER * distance - danger(game, unit, hex)
  );
}

export function hurtsPassersBy({ when, effect }: Partial<Pick<Ability, 'when' | 'effect'>>): boolean {
  return when === 'opponent-entering' && effect === 'damage';
}

/** What happens on the way: damage from those that it passes, and whoever stands on the far rift. */
export function worthOfPath(game: Wave, unit: Figure, path: readonly Hex[]): number {
  let doses = 0;
  for (const other of game.units) {
    if (!areOpponents(unit, other) || !isActive(other) || !isFighter(other)) continue;
    for (const { range = 1 } of waveAbilities
      .abilitiesAt(game, other, 'opponent-entering')
      .filter(hurtsPassersBy))
      doses += path.filter((hex) => hex !== other.at && apart(game, hex, hexOf(other)) <= range).length;
  }
  const victims = game.units
    .filter((rift) => isRift(game, rift) && rift.at !== null && path.includes(rift.at))
    .flatMap((rift) => unitOn(game, hexOf(rift)) ?? []);
  return victims.reduce(
    (sum, victim) => sum + (areOpponents(unit, victim) ? 1 : -1) * worthOfHit(game, victim, Infinity),
    -worthOfHit(game, unit, doses),
  );
}
