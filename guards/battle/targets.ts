import type { AbilityRules } from '../../model/ability.js';
import { activeUnit, type Battle, type BattleEvent, engageOf, type Unit } from '../../model/battle/battle.js';
import { type Decision, type Refusal, refusal } from '../../model/decision.js';
import { unitOf } from '../../model/game.js';
import { cited, type Held } from '../abilities/passives.js';
import { preferring, type Ranking, rank, requiring, whyRemoved } from '../ranking.js';
import { cannotMove, engageIsSpent } from './allowance.js';
import { askParty } from './ask.js';
import { whyNoDice } from './dice.js';
import { needsNoDice } from './diceless.js';
import { battleAbilities } from './in-force.js';
import { isPreferred, priorityRank } from './moving.js';
import {
  barsTargeting,
  foesOf,
  isInRange,
  type Reach,
  rangeTo,
  reachOf,
  sees,
  targetsWithin,
} from './reach.js';
import { formInUse } from './units.js';

const { all, allows, compels, prefers, refusalBy, stat } = battleAbilities;

function reachInUse(game: Battle): Reach {
  const unit = activeUnit(game);
  return reachOf(game, unit, formInUse(game, unit));
}

export function isDefensive(game: Battle): boolean {
  return engageOf(game).form === 'defensive';
}

/** Those that the active unit could target, and has not. */
function candidates(game: Battle): Unit[] {
  return targetsWithin(game, activeUnit(game), reachInUse(game)).filter(
    ({ id }) => !game.engage?.targets.includes(id),
  );
}

function targetsLeft(game: Battle): number {
  return stat(game, activeUnit(game), 'targets') - (game.engage?.targets.length ?? 0);
}

export function hasNoTarget(game: Battle): boolean {
  return targetsLeft(game) <= 0 || candidates(game).length === 0;
}

export function hasTarget(game: Battle): boolean {
  return !hasNoTarget(game);
}

export function nobodyIsTargeted(game: Battle): boolean {
  return engageOf(game).targets.length === 0;
}

/** An adventurer is asked for its first target even if it can reach nobody. */
export function targetsAreTaken(game: Battle): boolean {
  return nobodyIsTargeted(game) ? targetsLeft(game) === 0 : hasNoTarget(game);
}

/** skill.rush: what gives a companion or an enemy a second move in place of its engage. */
export function secondMove(game: Battle): Held<Unit> | undefined {
  return allows(game, activeUnit(game), 'second-move');
}

export function rushes(game: Battle): boolean {
  return secondMove(game) !== undefined && !engageIsSpent(game) && !cannotMove(game) && hasNoTarget(game);
}

/** target.restrictions: what rules out a unit that is within reach, or makes an enemy take another first. */
function restrictionOn(
  game: Battle,
  target: Unit,
  reason: string,
  kept: readonly Unit[],
): Held<Unit> | undefined {
  const unit = activeUnit(game);
  if (reason === 'forbidden') return barsTargeting(game, unit, target);
  if (reason === 'not-preferred') return prefers(game, unit, 'target', { other: kept[0] });
  return reason === 'compelled'
    ? compels(game, unit, 'target', { other: targetsWithin(game, unit, reachInUse(game))[0] })
    : undefined;
}

/** Who may be targeted next, and what rules out each of the others. Only an enemy has a priority. */
export function targetRanking(game: Battle): Ranking<Unit> {
  const unit = activeUnit(game);
  const { form, targets } = engageOf(game);
  const reach = reachInUse(game);
  const rule = 'battle.target.restrictions';
  const open =
    all(game, 'compel', 'target').length > 0 ? new Set(targetsWithin(game, unit, reach)) : undefined;
  const ranking = rank(
    foesOf(game, unit).filter(({ id }) => !targets.includes(id)),
    [
      requiring(form ? 'battle.engage.forms' : 'battle.target.range', 'out-of-range', (target) =>
        isInRange(game, unit, target, reach),
      ),
      requiring('battle.target.sight', 'out-of-sight', (target) => sees(game, unit, target)),
      requiring(rule, 'forbidden', (target) => !barsTargeting(game, unit, target)),
      requiring(rule, 'compelled', (target) => open?.has(target) !== false),
      preferring(rule, 'not-preferred', (target) =>
        unit.kind === 'enemy' && isPreferred(game, unit, target) ? 0 : 1,
      ),
      preferring('battle.enemy.targets', 'worse-fit', (target) =>
        unit.kind === 'enemy' ? priorityRank(unit, target) : 0,
      ),
    ],
  );
  const removed = ranking.removed.map((one) => {
    const held = one.rule === rule && restrictionOn(game, unitOf(game, one.id), one.reason, ranking.kept);
    return held ? { ...one, rule: cited('battle', held.ability).rule } : one;
  });
  return { ...ranking, removed };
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
  if (!foesOf(game, unit).includes(target))
    return refusal(TARGET_RULE[unit.kind], 'no-opponent', { target: id });
  if (engageOf(game).targets.includes(id))
    return refusal(TARGET_RULE[unit.kind], 'targeted-twice', { target: id });
  const ranking = targetRanking(game);
  const reason = ranking.removed.find((one) => one.id === id)?.reason ?? '';
  const held = restrictionOn(game, target, reason, ranking.kept);
  if (held) return refusalBy(held, { target: id, ...(held.ability.prefer && { what: 'target' }) });
  const [least, most] = reachInUse(game);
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
        .kept.filter(({ id }) => !isInVain(game, rules, [...engageOf(game).targets, id]))
        .map(({ id }): BattleEvent => ({ type: 'target', target: id }));
      if (kind === 'enemy' || (events.length > 0 && isInVain(game, rules, engageOf(game).targets)))
        return askParty('target', TARGET_RULE[kind], events, { unit });
      const pass = { type: 'no-target' } as const;
      return askParty('target', TARGET_RULE[kind], [...events, pass], { unit, pass });
    },
    judge(game, event) {
      const target = game.units.find(({ id }) => id === event.target);
      const idle = refusal('battle.turn.engage', 'needs-a-die');
      if (event.type === 'no-target') return isInVain(game, rules, engageOf(game).targets) ? idle : undefined;
      if (event.type !== 'target' || !target) return undefined;
      return (
        whyNotTarget(game, target) ??
        (isInVain(game, rules, [...engageOf(game).targets, target.id]) ? idle : undefined)
      );
    },
  };
}
