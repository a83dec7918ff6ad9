import { type Refusal, refusal } from '../../model/decision.js';
import { must } from '../../model/json.js';
import { LEVELS, type Level, type Priority } from '../../model/onslaught/priorities.js';
import { actingFigure, type Figure, hexOf, turnOf, type Wave } from '../../model/onslaught/wave.js';
import { type Criterion, preferring, type Ranking, rank, requiring, whyRemoved } from '../ranking.js';
import { weighed } from '../watching.js';
import type { WaveDecision } from './ask.js';
import {
  apart,
  areOpponents,
  figureCalled,
  figuresNear,
  gapBetween,
  isOnMap,
  isRunByPlayer,
  isUnit,
} from './figures.js';
import { standing } from './ground.js';
import { wouldDamage, wouldDefeat } from './harm.js';
import { bestHit, rangeOf, waveAbilities } from './in-force.js';
import { barTo, canStrike, compulsionTo, dutyTo, preferenceAmong, restrictionsOn } from './restrictions.js';

export function isAiHero(game: Wave, unit: Figure): boolean {
  return unit.kind === 'hero' && !isRunByPlayer(game, unit);
}

/** What makes a figure no target of this one, wherever the two stand. */
function whyNotPrey(
  game: Wave,
  attacker: Figure,
  target: Figure,
): [rule: string, reason: string] | undefined {
  if (target.place === 'stack') return ['stack.order', 'target-in-stack'];
  if (!isOnMap(target)) return ['attack.targets', 'target-off-map'];
  if (!areOpponents(attacker, target)) return ['attack.targets', 'not-opposing'];
  if (attacker.kind === 'spire' && !(isUnit(target) && target.faction === turnOf(game).faction))
    return ['spires.fire', 'not-active-unit'];
  if (target.inactive) return ['wave.campfire', 'target-inactive'];
  if (target.kind !== 'landmark' || target.health > 0) return undefined;
  return ['explore.revealed', target.faceDown ? 'face-down' : 'no-health'];
}

/** Everything that it could strike if it were near enough, restrictions aside. */
export function preyOf(game: Wave, attacker: Figure, among = game.units): Figure[] {
  return among.filter((target) => !whyNotPrey(game, attacker, target));
}

function preyInRange(game: Wave, attacker: Figure, prey?: readonly Figure[]): Figure[] {
  const [from, range] = [hexOf(attacker), rangeOf(game, attacker)];
  const near = prey
    ? prey.filter((target) => apart(game, from, hexOf(target)) <= range)
    : preyOf(game, attacker, figuresNear(game, from, range));
  return near.length > 0 && canStrike(game, attacker) ? near : [];
}

function bars(game: Wave, attacker: Figure, targets: readonly Figure[]): Criterion<Figure>[] {
  const restrictions = restrictionsOn(game, attacker, targets);
  if (!isAiHero(game, attacker)) return restrictions;
  const isWorthIt = (target: Figure): boolean =>
    wouldDamage(target, weighed('whether', bestHit, game, attacker, target)) ||
    dutyTo(game, attacker, target) !== undefined;
  return [...restrictions, requiring('onslaught.attack.ai-hero', 'no-damage', isWorthIt)];
}

/** What is in its range from a hex, and which of those it may strike. */
export function legalTargets(
  game: Wave,
  figure: Figure,
  from = hexOf(figure),
  prey?: readonly Figure[],
): Ranking<Figure> {
  const attacker = standing(figure, from);
  const near = preyInRange(game, attacker, prey);
  return rank(near, near.length > 0 ? bars(game, attacker, near) : []);
}

export function hasTarget(game: Wave, attacker: Figure): boolean {
  return legalTargets(game, attacker).kept.length > 0;
}

function prioritiesOf({ scenario }: Wave, { kind }: Figure): readonly Priority[] {
  return kind === 'spire' ? scenario.priorities.spires : scenario.priorities.attacks;
}

export function priorityRule({ kind }: Figure): string {
  return kind === 'spire' ? 'onslaught.spires.priority' : 'onslaught.attack.priority';
}

const CAN = { defeat: wouldDefeat, damage: wouldDamage };

/** The first level of the AI's list that the target fits. What the list leaves out comes last. */
export function levelOf(game: Wave, attacker: Figure, target: Figure): Priority {
  const hit = bestHit(game, attacker, target);
  const fits = ({ kind = target.kind, can }: Level): boolean =>
    kind === target.kind && (!can || CAN[can](target, hit));
  return prioritiesOf(game, attacker).find((level) => fits(LEVELS[level])) ?? 'any';
}

function preferences(game: Wave, attacker: Figure, targets: readonly Figure[]): Criterion<Figure>[] {
  const levels = [...prioritiesOf(game, attacker), 'any'];
  return [
    preferring(priorityRule(attacker), 'lower-priority', (target) =>
      levels.indexOf(levelOf(game, attacker, target)),
    ),
    ...preferenceAmong(game, attacker, targets),
  ];
}

/** The acting figure's targets: for a player every legal one, and for the AI those that rank first. */
export function rankTargets(game: Wave): Ranking<Figure> {
  const attacker = actingFigure(game);
  const near = preyInRange(game, attacker);
  return rank(near, [
    ...bars(game, attacker, near),
    ...(isRunByPlayer(game, attacker) ? [] : preferences(game, attacker, near)),
  ]);
}

function reachRule({ kind }: Figure): string {
  return kind === 'spire' ? 'onslaught.spires.roll' : 'onslaught.attack.targets';
}

function whyNotTarget(game: Wave, target: Figure): Refusal | undefined {
  const attacker = actingFigure(game);
  const about = { target: target.id };
  const barred = whyNotPrey(game, attacker, target);
  if (barred) return refusal(`onslaught.${barred[0]}`, barred[1], about);
  const figures = { distance: gapBetween(game, attacker, target), range: rangeOf(game, attacker) };
  if (figures.distance > figures.range)
    return refusal(reachRule(attacker), 'too-far', { ...about, ...figures });
  const ranking = rankTargets(game);
  const removal = whyRemoved(ranking, target.id, about);
  const [restriction] =
    removal?.reason === 'compelled'
      ? ranking.kept.map((other) => compulsionTo(game, attacker, other))
      : [removal?.reason === 'forbidden' ? barTo(game, attacker, target) : undefined];
  return restriction ? waveAbilities.refusalBy(restriction, about) : removal;
}

export const targetDecision: WaveDecision = {
  ask(game) {
    const attacker = actingFigure(game);
    return {
      type: 'question',
      kind: 'target',
      by: must(attacker.faction, 'a faction'),
      rule: isRunByPlayer(game, attacker) ? reachRule(attacker) : priorityRule(attacker),
      unit: attacker.id,
      events: rankTargets(game).kept.map(({ id }) => ({ type: 'target', target: id })),
    };
  },
  judge(game, event) {
    if (event.type !== 'target') return undefined;
    const target = figureCalled(game, event.target);
    return target ? whyNotTarget(game, target) : refusal('table.choices', 'no-such-unit');
  },
};
