import { type BattleScenario, goalOf } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import { wording } from '../cause.js';
import { flawIf, found } from '../checks.js';
import { warnOfIslands, warnOfTiles } from '../map-warnings.js';
import type { Flaw } from '../problem.js';
import { warnOfRulings } from '../rules/check-claims.js';
import type { Dialect } from '../rules/dialect.js';
import { warnOfIdleKeys } from '../rules/idle-keys.js';
import { warnOfIdleRules } from '../rules/idle-rules.js';
import { warnOfUnused } from '../rules/warnings.js';
import { quote } from '../words.js';
import { surveyBattle } from './survey.js';

export function warnOfBattle(scenario: BattleScenario, dialect: Dialect): Flaw[] {
  const board = boardOf({ scenario });
  const { entrance, tokens = [], options } = scenario;
  const { survive = 0 } = goalOf(scenario);
  const hasOwnVictory = scenario.endings?.some(({ outcome }) => outcome !== 'defeat');
  const survey = surveyBattle(scenario, dialect);
  return [
    ...warnOfTiles(board, [entrance, ...tokens, ...Object.keys(scenario.stepCosts ?? {})]),
    ...warnOfIslands(board),
    ...warnOfIdleRules(survey),
    ...warnOfRulings(survey),
    ...warnOfIdleKeys(survey, false),
    ...warnOfUnused(
      survey,
      scenario.adventurers.flatMap(({ track }) => track),
    ),
    ...found(scenario.dice, 'dice').flatMap(({ path, value: { id } }) =>
      flawIf(dialect.statuses.includes(id), [...path, 'id'], wording('die.hides-status', { id: quote(id) })),
    ),
    ...flawIf(
      survive > options.roundLimit && !hasOwnVictory,
      ['objective', 'survive'],
      wording('objective.unwinnable', { roundLimit: options.roundLimit, survive }),
    ),
  ];
}
