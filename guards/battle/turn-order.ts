import type { Battle, BattleEvent, Enemy, Unit } from '../../model/battle/battle.js';
import { type Decision, refusal } from '../../model/decision.js';
import { LIMITS } from '../../model/limits.js';
import { askParty } from './ask.js';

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
export function rankOf({ quest, level }: Enemy): number {
  return quest ? level + LIMITS.stat + 1 : level;
}

function dueEnemies(game: Battle): Enemy[] {
  return game.units
    .filter((unit) => unit.kind === 'enemy')
    .filter((enemy) => isDue(game, enemy) && (enemy.arrival?.actsFrom ?? 0) <= game.round);
}

export function noEnemyIsDue(game: Battle): boolean {
  return dueEnemies(game).length === 0;
}

function takeTurn({ id }: Unit): BattleEvent {
  return { type: 'take-turn', unit: id };
}

export const companionOrderDecision: Decision<Battle, BattleEvent> = {
  ask: (game) => askParty('companion-order', 'battle.round.companions', dueCompanions(game).map(takeTurn)),
};

export const enemyOrderDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const due = dueEnemies(game);
    const highest = Math.max(...due.map(rankOf));
    const first = due.filter((enemy) => rankOf(enemy) === highest);
    return askParty('enemy-order', 'battle.round.enemies', first.map(takeTurn));
  },
  judge(game, event) {
    const enemy = dueEnemies(game).find(({ id }) => id === event.unit);
    const isOutranked = enemy && dueEnemies(game).some((other) => rankOf(other) > rankOf(enemy));
    return isOutranked ? refusal('battle.round.enemies', 'outranked', { unit: enemy.id }) : undefined;
  },
};
