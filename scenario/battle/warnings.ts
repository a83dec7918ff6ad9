import { type BattleScenario, goalOf } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import { flawIf } from '../checks.js';
import { warnOfIslands, warnOfTiles } from '../map-warnings.js';
import type { Flaw } from '../problem.js';
import type { Dialect } from '../rules/dialect.js';
import { warnOfUnused } from '../rules/warnings.js';
import { surveyBattle } from './survey.js';

export function warnOfBattle(scenario: BattleScenario, dialect: Dialect): Flaw[] {
  const board = boardOf({ scenario });
  const { entrance, tokens = [], options } = scenario;
  const { survive = 0 } = goalOf(scenario);
  return [
    ...warnOfTiles(board, [entrance, ...tokens, ...Object.keys(scenario.stepCosts ?? {})]),
    ...warnOfIslands(board),
    ...warnOfUnused(
      surveyBattle(scenario, dialect),
      scenario.adventurers.flatMap(({ track }) => track),
    ),
    ...flawIf(
      survive > options.roundLimit && !scenario.endings,
      ['objective', 'survive'],
      `this battle cannot be won: it stops at the round limit of ${options.roundLimit}, before round ${survive}; raise options.roundLimit`,
    ),
  ];
}
