import type { Refusal } from '../../model/decision.js';
import { activeFaction, type Figure, hasHad, type Wave } from '../../model/onslaught/wave.js';
import type { Held } from '../abilities/passives.js';
import { refuse, type WaveDecision, whoIsNext, whyNotInPlay } from './ask.js';
import { isActive, ownUnits } from './figures.js';
import { waveAbilities } from './in-force.js';
import { dutyTo, isArmed } from './restrictions.js';
import { hasTarget, isAiHero, legalTargets } from './targets.js';

const { all, allows, forbids, refusalBy } = waveAbilities;

function yetToAttack(game: Wave): Figure[] {
  return ownUnits(game).filter((unit) => isActive(unit) && !hasHad(game, 'attacked', unit));
}

/** Those that could attack now. */
function attackers(game: Wave): Figure[] {
  return yetToAttack(game).filter((unit) => hasTarget(game, unit));
}

/** attack.minions-must */
export function minionMustAttack(game: Wave): boolean {
  return yetToAttack(game).some((unit) => unit.kind === 'minion' && hasTarget(game, unit));
}

/** attack.ai-hero */
export function aiHeroMustAttack(game: Wave): boolean {
  return yetToAttack(game).some((unit) => isAiHero(game, unit) && hasTarget(game, unit));
}

function compulsionOn(game: Wave, unit: Figure): Held<Figure> | undefined {
  if (all(game, 'compel', 'attack').length === 0) return undefined;
  return legalTargets(game, unit).kept.flatMap((target) => dutyTo(game, unit, target) ?? [])[0];
}

export function heroIsCompelled(game: Wave): boolean {
  return (
    all(game, 'compel', 'attack').length > 0 && yetToAttack(game).some((unit) => compulsionOn(game, unit))
  );
}

function wouldDealNoDamage(game: Wave, unit: Figure): boolean {
  return legalTargets(game, unit).removed.some(({ reason }) => reason === 'no-damage');
}

/** attack.ai-hero, once no AI hero has anything better to strike. */
export function heroesHoldingBack(game: Wave): Figure[] {
  return yetToAttack(game).filter((unit) => wouldDealNoDamage(game, unit));
}

export function aiHeroWouldDealNoDamage(game: Wave): boolean {
  return heroesHoldingBack(game).length > 0;
}

export function nobodyCanAttack(game: Wave): boolean {
  return !yetToAttack(game).some((unit) => hasTarget(game, unit));
}

function quickStrikers(game: Wave): Figure[] {
  if (all(game, 'allow', 'early-attack').length === 0) return [];
  return yetToAttack(game).filter((unit) => allows(game, unit, 'early-attack') && hasTarget(game, unit));
}

export function nobodyCanQuickStrike(game: Wave): boolean {
  return quickStrikers(game).length === 0;
}

function whyNotAttack(game: Wave, unit: Figure): Refusal {
  const barred = whyNotInPlay(game, unit);
  if (barred) return barred;
  if (hasHad(game, 'attacked', unit)) return refuse('attack.targets', 'already-attacked', unit);
  const bar = forbids(game, unit, 'attack');
  if (bar) return refusalBy(bar, { unit: unit.id });
  if (!isArmed(game, unit)) return refuse('attack.targets', 'no-attack', unit);
  if (hasTarget(game, unit)) return refuse('talent.quick-strike', 'not-quick', unit);
  return wouldDealNoDamage(game, unit)
    ? refuse('attack.ai-hero', 'would-deal-nothing', unit)
    : refuse('attack.targets', 'no-target', unit);
}

/** The first unit whose attack cannot be declined. */
function dutyBound(game: Wave): Figure | undefined {
  return yetToAttack(game).find((unit) =>
    unit.kind === 'minion' || isAiHero(game, unit) ? hasTarget(game, unit) : compulsionOn(game, unit),
  );
}

const attack = { type: 'attack', rule: () => 'onslaught.attack.order', whyNot: whyNotAttack } as const;

export const dutyDecision: WaveDecision = whoIsNext({
  ...attack,
  kind: 'attack-order',
  // With nothing listed, a correction that would lift the duty is refused, and forces no hero's hand.
  due: (game) => (dutyBound(game) ? attackers(game) : []),
  whyNotPass(game, type) {
    const unit = type === 'end-attacks' ? dutyBound(game) : undefined;
    const compulsion = unit && compulsionOn(game, unit);
    if (compulsion) return refusalBy(compulsion, { unit: unit.id });
    return (
      unit && refuse(unit.kind === 'minion' ? 'attack.minions-must' : 'attack.ai-hero', 'must-attack', unit)
    );
  },
});

export const heroAttackDecision: WaveDecision = whoIsNext({
  ...attack,
  kind: 'hero-attack',
  due: attackers,
  pass: () => ({ type: 'end-attacks' }),
});

/** effects.order: the AI always takes a "may" of its own. */
export const quickStrikeDecision: WaveDecision = whoIsNext({
  ...attack,
  kind: 'quick-strike',
  rule: () => 'onslaught.talent.quick-strike',
  due: quickStrikers,
  pass: (game) => (activeFaction(game).control === 'ai' ? undefined : { type: 'save-attacks' }),
});
