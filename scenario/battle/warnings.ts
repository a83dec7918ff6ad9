import { type BattleScenario, goalOf } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import { flawIf } from '../checks.js';
import { warnOfIslands, warnOfTiles } from '../map-warnings.js';
import type { Flaw } from '../problem.js';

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
