import type { AbilityRules } from '../../model/ability.js';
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
import { preferring, type Ranking, rank, requiring, whyRemoved } from '../ranking.js';
import { askParty } from './ask.js';
import { whyNoDice } from './dice.js';
import { needsNoDice } from './diceless.js';
import { priorityRank } from './moving.js';
import { formReach, isInRange, opponentsOf, type Reach, rangeTo, sees, targetsWithin } from './units.js';

function reachOf(game: Battle): Reach {
  const unit = activeUnit(game);
  return unit.kind === 'adventurer' ? formReach(unit, formOf(game)) : [1, unit.range];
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

/** Which opponents may be targeted next, and what rules out each of the others. Only an enemy has a priority. */
export function targetRanking(game: Battle): Ranking<Unit> {
  const unit = activeUnit(game);
  const { form, targets } = engageOf(game);
  const rangeRule = form ? 'battle.engage.forms' : 'battle.target.range';
  return rank(
    opponentsOf(game, unit).filter(({ id }) => !targets.includes(id)),
    [
      requiring(rangeRule, 'out-of-range', (target) => isInRange(game, unit, target, reachOf(game))),
      requiring('battle.target.sight', 'out-of-sight', (target) => sees(game, unit, target)),
      preferring('battle.enemy.targets', 'worse-fit', (target) =>
        unit.kind === 'enemy' ? priorityRank(unit, target) : 0,
      ),
    ],
  );
}

/** It has more within its reach than it may target. */
export function mustLeaveSomeOut(game: Battle): boolean {
  return candidates(game).length > targetsLeft(game);
}

export function priorityLeavesNoTie(game: Battle): boolean {
  return targetRanking(game).kept.length <= targetsLeft(game);
}

/** The rule by which each kind of unit picks its targets. */
export const TARGET_RULE = {
  adventurer: 'battle.turn.engage',
  companion: 'battle.companion.turn',
  enemy: 'battle.enemy.targets',
};

function whyNotTarget(game: Battle, target: Unit): Refusal | undefined {
  const unit = activeUnit(game);
  const { id, hp } = target;
  if (!opponentsOf(game, unit).includes(target))
    return refusal(TARGET_RULE[unit.kind], 'no-opponent', { target: id });
  if (engageOf(game).targets.includes(id))
    return refusal(TARGET_RULE[unit.kind], 'targeted-twice', { target: id });
  const ranking = targetRanking(game);
  const [least, most] = reachOf(game);
  const steps = rangeTo(game, unit, target);
  const range = Number.isFinite(steps) ? steps : null;
  return whyRemoved(ranking, id, {
    target: id,
    hp,
    range,
    least,
    most,
    best: ranking.kept.map((one) => one.id),
  });
}

/** turn.engage: with no dice to roll, only a choice of target that sets an ability off is left. */
function isInVain(game: Battle, rules: AbilityRules<Battle>, targets: readonly string[]): boolean {
  const { form } = engageOf(game);
  return form !== null && whyNoDice(game, form) !== undefined && !needsNoDice(game, rules, targets);
}

export function targetDecision(rules: AbilityRules<Battle>): Decision<Battle, BattleEvent> {
  return {
    ask(game) {
      const { id: unit, kind } = activeUnit(game);
      const events = targetRanking(game)
        .kept.filter(({ id }) => !isInVain(game, rules, [id]))
        .map(({ id }): BattleEvent => ({ type: 'target', target: id }));
      if (kind === 'enemy' || (events.length > 0 && isInVain(game, rules, [])))
        return askParty('target', TARGET_RULE[kind], events, { unit });
      const pass = { type: 'no-target' } as const;
      return askParty('target', TARGET_RULE[kind], [...events, pass], { unit, pass });
    },
    judge(game, event) {
      const target = game.units.find(({ id }) => id === event.target);
      const idle = refusal('battle.turn.engage', 'needs-a-die');
      if (event.type === 'no-target') return isInVain(game, rules, []) ? idle : undefined;
      if (event.type !== 'target' || !target) return undefined;
      return whyNotTarget(game, target) ?? (isInVain(game, rules, [target.id]) ? idle : undefined);
    },
  };
}
