import { type Refusal, refusal } from '../../model/decision.js';
import { must } from '../../model/json.js';
import { LEVELS, type Level, type Priority } from '../../model/onslaught/priorities.js';
import { actingFigure, type Figure, hexOf, turnOf, type Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/hex.js';
import { type Criterion, preferring, type Ranking, rank, requiring, whyRemoved } from '../ranking.js';
import type { WaveDecision } from './ask.js';
import {
  apart,
  areOpponents,
  attackOf,
  figureCalled,
  figuresNear,
  flies,
  gapBetween,
  isOnMap,
  isRunByPlayer,
  isUnit,
  rangeOf,
} from './figures.js';
import { bestHit, wouldDamage, wouldDefeat } from './harm.js';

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

/** Everything that it could strike if it were near enough, talents aside. */
export function preyOf(game: Wave, attacker: Figure, among = game.units): Figure[] {
  return attackOf(attacker) === 0 ? [] : among.filter((target) => !whyNotPrey(game, attacker, target));
}

function preyNear(game: Wave, attacker: Figure, from: Hex): Figure[] {
  return preyOf(game, attacker, figuresNear(game, from, rangeOf(attacker)));
}

function inRange(game: Wave, attacker: Figure, prey: readonly Figure[], from: Hex): Figure[] {
  const range = rangeOf(attacker);
  return prey.filter((target) => apart(game, from, hexOf(target)) <= range);
}

function bars(game: Wave, attacker: Figure, from: Hex): Criterion<Figure>[] {
  const reachesFlyers = flies(attacker) || attacker.talents.includes('air-defence');
  return [
    requiring('onslaught.talent.flying', 'flying', (target) => reachesFlyers || !flies(target)),
    requiring(
      'onslaught.talent.camouflage',
      'camouflage',
      (target) => !target.talents.includes('camouflage') || apart(game, from, hexOf(target)) < 2,
    ),
    requiring(
      'onslaught.attack.ai-hero',
      'no-damage',
      (target) => !isAiHero(game, attacker) || wouldDamage(target, bestHit(game, attacker, target)),
    ),
  ];
}

/** What is in its range from a hex, and which of those it may strike. */
export function legalTargets(
  game: Wave,
  attacker: Figure,
  from = hexOf(attacker),
  prey = preyNear(game, attacker, from),
): Ranking<Figure> {
  const near = inRange(game, attacker, prey, from);
  return rank(near, near.length > 0 ? bars(game, attacker, from) : []);
}

export function hasTarget(game: Wave, attacker: Figure): boolean {
  const from = hexOf(attacker);
  const prey = preyNear(game, attacker, from);
  return prey.length > 0 && legalTargets(game, attacker, from, prey).kept.length > 0;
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

function preferences(game: Wave, attacker: Figure): Criterion<Figure>[] {
  const levels = [...prioritiesOf(game, attacker), 'any'];
  const seeksFlyers = attacker.kind === 'spire' && attacker.talents.includes('air-defence');
  const rule = priorityRule(attacker);
  return [
    preferring(rule, 'lower-priority', (target) => levels.indexOf(levelOf(game, attacker, target))),
    preferring(rule, 'not-flying', (target) => Number(seeksFlyers && !flies(target))),
  ];
}

/** The acting figure's targets: for a player every legal one, and for the AI those that rank first. */
export function rankTargets(game: Wave): Ranking<Figure> {
  const attacker = actingFigure(game);
  const from = hexOf(attacker);
  return rank(preyNear(game, attacker, from), [
    ...bars(game, attacker, from),
    ...(isRunByPlayer(game, attacker) ? [] : preferences(game, attacker)),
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
  const figures = { distance: gapBetween(game, attacker, target), range: rangeOf(attacker) };
  return figures.distance > figures.range
    ? refusal(reachRule(attacker), 'too-far', { ...about, ...figures })
    : whyRemoved(rankTargets(game), target.id, about);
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
