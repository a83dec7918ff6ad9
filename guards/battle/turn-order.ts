import type { Battle, BattleEvent, Enemy, Unit } from '../../model/battle/battle.js';
import { type Decision, type Refusal, refusal, type Unchecked } from '../../model/decision.js';
import { LIMITS } from '../../model/limits.js';
import { most } from '../../model/lists.js';
import { askParty } from './ask.js';
import { battleAbilities } from './in-force.js';

function isDue(game: Battle, unit: Unit): boolean {
  return unit.hp > 0 && !game.served.includes(unit.id);
}

/** round.adventurers: the units are kept in turn order. */
export function nextAdventurer(game: Battle): Unit | undefined {
  return game.units.find((unit) => unit.kind === 'adventurer' && isDue(game, unit));
}

export function adventurerIsDue(game: Battle): boolean {
  return nextAdventurer(game) !== undefined;
}

function dueCompanions(game: Battle): Unit[] {
  return game.units.filter((unit) => unit.kind === 'companion' && isDue(game, unit));
}

export function noCompanionIsDue(game: Battle): boolean {
  return dueCompanions(game).length === 0;
}

/** round.enemies: quest enemies outrank every level. */
export function rankOf(game: Battle, enemy: Enemy): number {
  const level = battleAbilities.stat(game, enemy, 'level');
  return enemy.quest ? level + LIMITS.stat + 1 : level;
}

/** round.enemies: a newcomer may have to sit this round out. */
export function hasTurnLeft(game: Battle, unit: Unit): boolean {
  return isDue(game, unit) && (unit.kind !== 'enemy' || (unit.arrival?.actsFrom ?? 0) <= game.round);
}

function dueEnemies(game: Battle): Enemy[] {
  return game.units.filter((unit) => unit.kind === 'enemy').filter((enemy) => hasTurnLeft(game, enemy));
}

export function noEnemyIsDue(game: Battle): boolean {
  return dueEnemies(game).length === 0;
}

function takeTurn({ id }: Unit): BattleEvent {
  return { type: 'take-turn', unit: id };
}

/** The enemies that rank highest of those still due. */
function nextEnemies(game: Battle): Enemy[] {
  const due = dueEnemies(game);
  const ranks = due.map((enemy) => rankOf(game, enemy));
  const highest = most(ranks);
  return due.filter((_, i) => ranks[i] === highest);
}

function whyNotNext(game: Battle, kind: Unit['kind'], event: Unchecked): Refusal | undefined {
  const unit = game.units.find(({ id }) => id === event.unit);
  if (event.type !== 'take-turn' || unit?.kind !== kind) return undefined;
  const about = { unit: unit.id };
  if (!isDue(game, unit)) return refusal('battle.round.order', 'no-turn-left', about);
  if (unit.kind !== 'enemy') return undefined;
  if (!dueEnemies(game).includes(unit)) return refusal('battle.round.enemies', 'newcomer', about);
  const ahead = nextEnemies(game).map(({ id }) => id);
  return ahead.includes(unit.id)
    ? undefined
    : refusal('battle.round.enemies', 'outranked', {
        ...about,
        level: battleAbilities.stat(game, unit, 'level'),
        ahead,
      });
}

export const companionOrderDecision: Decision<Battle, BattleEvent> = {
  ask: (game) => askParty('companion-order', 'battle.round.companions', dueCompanions(game).map(takeTurn)),
  judge: (game, event) => whyNotNext(game, 'companion', event),
};

export const enemyOrderDecision: Decision<Battle, BattleEvent> = {
  ask: (game) => askParty('enemy-order', 'battle.round.enemies', nextEnemies(game).map(takeTurn)),
  judge: (game, event) => whyNotNext(game, 'enemy', event),
};
