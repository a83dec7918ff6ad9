import { type Board, groundAt } from '../../pathing/board.js';
import { equip, type Kit } from '../ability.js';
import { copiedBy } from '../copying.js';
import { boardOf, type GameInput, newGame } from '../game.js';
import { ownTraits, withOwnSkills } from '../house-rules.js';
import type { Adventurer, Battle, Companion, Enemy } from './battle.js';
import { BATTLE_COPIERS } from './copiers.js';
import {
  type AdventurerSheet,
  type BattleScenario,
  type EnemySheet,
  type FighterSheet,
  goalOf,
  type Sheet,
} from './scenario.js';

type Skills = Kit<Battle>['skills'];

function figure(sheet: Sheet, table: Skills) {
  const { id, at = null, health, hp = health, defence } = sheet;
  return { id, at, health, hp, defence, ...ownTraits(sheet), ...equip(table, sheet.skills, sheet.abilities) };
}

/** The list without one of each of these. */
export function without<T>(list: readonly T[], taken: readonly T[]): T[] {
  const left = [...list];
  for (const item of taken) {
    if (left.includes(item)) left.splice(left.indexOf(item), 1);
  }
  return left;
}

function adventurer(sheet: AdventurerSheet, table: Skills): Adventurer {
  const { stamina, magicka, cooldown, tenacity, track } = sheet;
  const ready = without(sheet.dice, track).sort();
  return {
    kind: 'adventurer',
    ...figure(sheet, table),
    stamina,
    magicka,
    cooldown,
    tenacity,
    ...(sheet.bonusHp && { bonusHp: sheet.bonusHp }),
    ready,
    track,
    slots: [],
  };
}

function companion(sheet: FighterSheet, table: Skills): Companion {
  const { dice, move, range, targets, statuses } = sheet;
  return { kind: 'companion', ...figure(sheet, table), dice, move, range, targets, statuses };
}

export function enemy(sheet: EnemySheet, table: Skills): Enemy {
  const { dice, move, range, targets, statuses, level, priority, quest, mark = null } = sheet;
  const stats = { dice, move, range, targets, statuses, level, priority, quest, mark };
  return { kind: 'enemy', ...figure(sheet, table), ...stats, arrival: null };
}

export function tilesOf(board: Board): string[] {
  return [...new Set(board.hexes.flatMap((hex) => groundAt(board, hex) ?? []))];
}

/** Unless listed, tokens lie on every tile but the entrance, and there too if the objective needs it. */
export function tokenTiles(scenario: BattleScenario): readonly string[] {
  const { survey, uncover } = goalOf(scenario);
  const needed = survey ?? uncover;
  if (scenario.tokens || needed === undefined) return scenario.tokens ?? [];
  const tiles = tilesOf(boardOf({ scenario }));
  return tiles.length > needed ? tiles.filter((tile) => tile !== scenario.entrance) : tiles;
}

export function newBattle(input: GameInput, known: Skills): Battle {
  const game = newGame<BattleScenario>('battle', input);
  const table = withOwnSkills('battle', known, game.scenario.skills);
  const { adventurers, companions, enemies, firstPlayer, counter } = game.scenario;
  const first = Math.max(
    adventurers.findIndex(({ id }) => id === firstPlayer),
    0,
  );
  // setup.seats
  const seated = [...adventurers.slice(first), ...adventurers.slice(0, first)];
  return copiedBy<Battle>(BATTLE_COPIERS, {
    ...game,
    counter,
    units: [
      ...seated.map((sheet) => adventurer(sheet, table)),
      ...companions.map((sheet) => companion(sheet, table)),
      ...enemies.map((sheet) => enemy(sheet, table)),
    ],
    served: [],
    rank: null,
    turn: null,
    engage: null,
    tokens: tokenTiles(game.scenario),
    collected: 0,
  });
}
