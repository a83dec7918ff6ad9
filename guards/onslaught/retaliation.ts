import { actingFigure, type Figure, has, strikeOf, targetOf, type Wave } from '../../model/onslaught/wave.js';
import type { Held } from '../abilities/passives.js';
import { areOpponents, gapBetween, isActive, isOnMap, ownUnits } from './figures.js';
import { rangeOf, waveAbilities } from './in-force.js';
import { isArmed } from './restrictions.js';

const { abilitiesAt, allows, forbids } = waveAbilities;

/** attack.retaliate and attack.gate, should the target survive. */
export function wouldRetaliate(game: Wave, attacker: Figure, target: Figure): boolean {
  if (target.kind === 'spire' || forbids(game, target, 'retaliation', { other: attacker })) return false;
  if (target.kind === 'gate') return true;
  return (
    isOnMap(target) &&
    isOnMap(attacker) &&
    !has(game, 'retaliated', target) &&
    isArmed(game, target) &&
    gapBetween(game, attacker, target) <= rangeOf(game, target)
  );
}

export function targetRetaliates(game: Wave): boolean {
  return strikeOf(game).isAnswered === undefined && wouldRetaliate(game, actingFigure(game), targetOf(game));
}

/** What lets the target retaliate before the blow lands. */
export function leaveToCounter(game: Wave, attacker: Figure, target: Figure): Held<Figure> | undefined {
  return allows(game, target, 'first-retaliation', { other: attacker });
}

export function targetCountersFirst(game: Wave): boolean {
  return leaveToCounter(game, actingFigure(game), targetOf(game)) !== undefined && targetRetaliates(game);
}

export function targetActsBeforeRetaliating(game: Wave): boolean {
  return abilitiesAt(game, targetOf(game), 'before-retaliating').length > 0 && targetRetaliates(game);
}

export function attackerIsDefeated(game: Wave): boolean {
  return !isOnMap(actingFigure(game));
}

/** An ability has taken the place of the blow, or nobody is left to deal it. */
export function strikeIsGivenUp(game: Wave): boolean {
  return game.spent === 'attack' || attackerIsDefeated(game);
}

/** attack.gate: each unit that stood idle next to an opposing gate, with that gate. */
export function idlersAtGates(game: Wave): [unit: Figure, gate: Figure][] {
  const idle = ownUnits(game).filter((unit) => isActive(unit) && !has(game, 'attacked', unit));
  return game.units
    .filter(({ kind }) => kind === 'gate')
    .flatMap((gate) =>
      idle
        .filter((unit) => areOpponents(unit, gate) && gapBetween(game, unit, gate) === 1)
        .map((unit): [Figure, Figure] => [unit, gate]),
    );
}

/** The attacker or the spire has an ability or a status that waits for the end of its strike. */
export function strikeHasSequel(game: Wave): boolean {
  const attacker = actingFigure(game);
  const when = attacker.kind === 'spire' ? 'fired' : 'after-attack';
  return attacker.statuses !== undefined || abilitiesAt(game, attacker, when).length > 0;
}
