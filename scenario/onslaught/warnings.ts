import { boardOf } from '../../model/game.js';
import type { OnslaughtScenario } from '../../model/onslaught/scenario.js';
import { warnOfIslands } from '../map-warnings.js';
import type { Flaw } from '../problem.js';
import { warnOfRulings } from '../rules/check-claims.js';
import type { Dialect } from '../rules/dialect.js';
import { warnOfIdleKeys } from '../rules/idle-keys.js';
import { warnOfIdleRules } from '../rules/idle-rules.js';
import { warnOfUnused } from '../rules/warnings.js';
import { isRift, surveyWave } from './survey.js';

export function warnOfOnslaught(scenario: OnslaughtScenario, dialect: Dialect): Flaw[] {
  const survey = surveyWave(scenario, dialect);
  const rifts = scenario.landmarks.filter((one) => isRift(survey, one)).map(({ at }) => at);
  return [
    ...warnOfIslands(boardOf({ scenario }), rifts),
    ...warnOfIdleRules(survey),
    ...warnOfRulings(survey),
    ...warnOfIdleKeys(survey, true),
    ...warnOfUnused(survey),
  ];
}
