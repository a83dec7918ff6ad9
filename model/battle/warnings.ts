import { boardOf } from '../game.js';
import { flawIf } from '../reading/checks.js';
import { warnOfIslands, warnOfTiles } from '../reading/map-warnings.js';
import type { Flaw } from '../reading/problem.js';
import { type BattleScenario, goalOf } from './scenario.js';

export function warnOfBattle(scenario: BattleScenario): Flaw[] {
  const board = boardOf({ scenario });
  const { entrance, tokens = [], options } = scenario;
  const { survive = 0 } = goalOf(scenario);
  return [
    ...warnOfTiles(board, [entrance, ...tokens]),
    ...warnOfIslands(board),
    ...flawIf(
      survive > options.roundLimit,
      ['objective', 'survive'],
      `this battle cannot be won: it stops at the round limit of ${options.roundLimit}, before round ${survive}; raise options.roundLimit`,
    ),
  ];
}
