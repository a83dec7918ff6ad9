import type { Refusal } from '../../model/decision.js';
import {
  actingFigure,
  activeFaction,
  type Figure,
  has,
  hasHad,
  type Wave,
} from '../../model/onslaught/wave.js';
import { legalMoves } from '../../pathing/moves.js';
import { preferring, type Ranking, rank, whyRemoved } from '../ranking.js';
import { refuse, type WaveDecision, whoIsNext, whyNotInPlay } from './ask.js';
import { isActive, isInPlay, ownUnits } from './figures.js';
import { distanceOf } from './ground.js';
import { moverOf } from './mover.js';

/** stack.order */
export function topOfStack(game: Wave): Figure | undefined {
  return ownUnits(game).find(({ place }) => place === 'stack');
}

/** movement.hero-on-top */
export function heroMustDeploy(game: Wave): boolean {
  const top = topOfStack(game);
  return (
    top?.kind === 'hero' && !hasHad(game, 'moved', top) && legalMoves(moverOf(game, top)).moves.length > 0
  );
}

function heroesDue(game: Wave): Figure[] {
  return ownUnits(game).filter(
    (unit) => unit.kind === 'hero' && isActive(unit) && !hasHad(game, 'moved', unit),
  );
}

function minionsDue(game: Wave): Figure[] {
  const top = topOfStack(game);
  return ownUnits(game).filter(
    (unit) => unit.kind === 'minion' && (isActive(unit) || unit === top) && !hasHad(game, 'moved', unit),
  );
}

export function noHeroIsLeftToMove(game: Wave): boolean {
  return heroesDue(game).length === 0;
}

export function noMinionIsLeftToMove(game: Wave): boolean {
  return minionsDue(game).length === 0;
}

export function minionsHaveMoved(game: Wave): boolean {
  return (
    !game.turn?.minionsWait &&
    ownUnits(game).some((unit) => unit.kind === 'minion' && has(game, 'moved', unit))
  );
}

export function moverIsMinion(game: Wave): boolean {
  return actingFigure(game).kind === 'minion';
}

export function moverIsDefeated(game: Wave): boolean {
  return !isInPlay(actingFigure(game));
}

export function moveIsGivenUp({ spent }: Wave): boolean {
  return spent === 'move';
}

function orderIsFree(game: Wave): boolean {
  return activeFaction(game).control === 'ai' && game.scenario.options.aiMoveOrder === 'free';
}

export function orderRule(game: Wave, forPlayer: string): string {
  return activeFaction(game).control === 'ai' ? 'onslaught.movement.ai-order' : forPlayer;
}

/** movement.minions and movement.ai-order: those that may move next. */
export function rankMinions(game: Wave): Ranking<Figure> {
  const nearestFirst = preferring<Figure>(
    orderRule(game, 'onslaught.movement.minions'),
    'farther-from-mark',
    (minion) => distanceOf(game, minion) ?? Infinity,
  );
  return rank(minionsDue(game), orderIsFree(game) ? [] : [nearestFirst]);
}

function whyNotNext(game: Wave, unit: Figure, window: Figure['kind']): Refusal | undefined {
  const isTop = unit === topOfStack(game);
  const barred = isTop ? undefined : whyNotInPlay(game, unit);
  if (barred) return barred;
  if (hasHad(game, 'moved', unit)) return refuse('movement.heroes', 'already-moved', unit);
  if (unit.kind !== window) return refuse('movement.heroes', `${window}-window`, unit);
  if (unit.kind === 'hero') return refuse('movement.hero-on-top', 'no-way-out', unit);
  return whyRemoved(rankMinions(game), unit.id, { unit: unit.id });
}

const heroes = {
  type: 'move-unit',
  rule: (game: Wave) => orderRule(game, 'onslaught.movement.heroes'),
  due: heroesDue,
  whyNot: (game: Wave, unit: Figure) => whyNotNext(game, unit, 'hero'),
} as const;

export const earlyHeroDecision: WaveDecision = whoIsNext({
  ...heroes,
  kind: 'hero-first',
  pass: () => ({ type: 'move-minions' }),
});

export const lateHeroDecision: WaveDecision = whoIsNext({ ...heroes, kind: 'hero-order' });

export const minionDecision: WaveDecision = whoIsNext({
  kind: 'minion-order',
  type: 'move-unit',
  rule: (game) => orderRule(game, 'onslaught.movement.minions'),
  due: (game) => rankMinions(game).kept,
  whyNot: (game, unit) => whyNotNext(game, unit, 'minion'),
});
