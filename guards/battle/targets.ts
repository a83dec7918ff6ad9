import {
  activeFighter,
  activeUnit,
  type Battle,
  type BattleEvent,
  engageOf,
  formOf,
  type Unit,
} from '../../model/battle/battle.js';
import { type Decision, type Refusal, refusal } from '../../model/decision.js';
import { askParty } from './ask.js';
import { priorityRank } from './moving.js';
import { isInRange, opponentsOf, type Reach, rangeTo, targetsWithin } from './units.js';

/** engage.forms */
function reachOf(game: Battle): Reach {
  const unit = activeUnit(game);
  if (unit.kind !== 'adventurer') return [1, unit.range];
  switch (formOf(game)) {
    case 'ranged':
      return [2, unit.stamina];
    case 'magic':
      return [1, unit.magicka];
    default:
      return [1, 1];
  }
}

export function isDefensive(game: Battle): boolean {
  return engageOf(game).form === 'defensive';
}

/** Those that the active unit could target, and has not. */
function candidates(game: Battle): Unit[] {
  return targetsWithin(game, activeUnit(game), reachOf(game)).filter(
    ({ id }) => !game.engage?.targets.includes(id),
  );
}

function targetsLeft(game: Battle): number {
  return activeFighter(game).targets - (game.engage?.targets.length ?? 0);
}

export function hasNoTarget(game: Battle): boolean {
  return targetsLeft(game) === 0 || candidates(game).length === 0;
}

export function hasTarget(game: Battle): boolean {
  return !hasNoTarget(game);
}

export function nobodyIsTargeted(game: Battle): boolean {
  return engageOf(game).targets.length === 0;
}

/** skill.rush */
export function rushes(game: Battle): boolean {
  return activeUnit(game).skills.includes('rush') && hasNoTarget(game);
}

/** enemy.targets: the candidates that fit an enemy's priority best. The party is free to pick any. */
export function bestTargets(game: Battle): Unit[] {
  const unit = activeUnit(game);
  const all = candidates(game);
  if (unit.kind !== 'enemy') return all;
  const best = Math.min(...all.map((target) => priorityRank(unit, target)));
  return all.filter((target) => priorityRank(unit, target) === best);
}

export function priorityLeavesNoTie(game: Battle): boolean {
  return bestTargets(game).length <= targetsLeft(game);
}

/** The rule by which each kind of unit picks its targets. */
export const TARGET_RULE = {
  adventurer: 'battle.turn.engage',
  companion: 'battle.companion.turn',
  enemy: 'battle.enemy.targets',
};

function whyNotTarget(game: Battle, target: Unit): Refusal | undefined {
  const unit = activeUnit(game);
  const { form, targets } = engageOf(game);
  const about = { target: target.id };
  if (!opponentsOf(game, unit).includes(target)) return refusal(TARGET_RULE[unit.kind], 'no-opponent', about);
  if (targets.includes(target.id)) return refusal(TARGET_RULE[unit.kind], 'targeted-twice', about);
  const reach = reachOf(game);
  if (!isInRange(game, unit, target, reach)) {
    const range = rangeTo(game, unit, target);
    const figures = { range: Number.isFinite(range) ? range : null, least: reach[0], most: reach[1] };
    return refusal(form ? 'battle.engage.forms' : 'battle.target.range', 'out-of-range', {
      ...about,
      ...figures,
    });
  }
  if (!candidates(game).includes(target)) return refusal('battle.target.sight', 'out-of-sight', about);
  const best = bestTargets(game);
  return best.includes(target)
    ? undefined
    : refusal('battle.enemy.targets', 'worse-fit', {
        ...about,
        hp: target.hp,
        best: best.map(({ id }) => id),
      });
}

export const targetDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const { id: unit, kind } = activeUnit(game);
    const events = bestTargets(game).map(({ id }): BattleEvent => ({ type: 'target', target: id }));
    if (kind === 'enemy') return askParty('target', TARGET_RULE[kind], events, { unit });
    const pass = { type: 'no-target' } as const;
    return askParty('target', TARGET_RULE[kind], [...events, pass], { unit, pass });
  },
  judge(game, event) {
    const target = game.units.find(({ id }) => id === event.target);
    return event.type === 'target' ? target && whyNotTarget(game, target) : undefined;
  },
};
