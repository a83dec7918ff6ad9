import { splitSkill } from '../../model/ability.js';
import { boardOf } from '../../model/game.js';
import type { OnslaughtScenario, Powers } from '../../model/onslaught/scenario.js';
import { type Found, flawIf, found } from '../checks.js';
import { warnOfIslands } from '../map-warnings.js';
import type { Flaw } from '../problem.js';
import { warnOfRulings } from '../rules/check-claims.js';
import type { Dialect } from '../rules/dialect.js';
import { warnOfIdleKeys, warnOfIdleRules } from '../rules/idle-keys.js';
import { grantedBy, type Survey } from '../rules/survey.js';
import { warnOfUnused } from '../rules/warnings.js';
import { isRift, surveyWave } from './survey.js';

function warnOfEffect(owners: readonly Found<Powers>[], effect: string, why: string): Flaw[] {
  return owners
    .flatMap(({ path, value }) => found(value.abilities, ...path, 'abilities'))
    .flatMap(({ path, value }) =>
      flawIf(value.effect === effect, [...path, 'effect'], `${why}, so this ability never fires`),
    );
}

/** A talent that the scenario defines may be shared with units, so it is not refused. */
function warnOfTalents(
  survey: Survey,
  owners: readonly Found<Powers>[],
  effect: string,
  why: string,
): Flaw[] {
  const { table, ownSkills = {} } = survey;
  return owners
    .flatMap(({ path, value }) => found(value.talents, ...path, 'talents'))
    .flatMap(({ path, value }) =>
      flawIf(
        Object.hasOwn(ownSkills, splitSkill(value, table)[0]) &&
          grantedBy(table, value).some((ability) => ability.effect === effect),
        path,
        `${why}, so this talent's ${effect} never fires`,
      ),
    );
}

export function warnOfOnslaught(scenario: OnslaughtScenario, dialect: Dialect): Flaw[] {
  const survey = surveyWave(scenario, dialect);
  const rifts = scenario.landmarks.filter((one) => isRift(survey, one)).map(({ at }) => at);
  const factions = found(scenario.factions, 'factions');
  const buildings = [
    ...factions.flatMap(({ path, value }) => found(value.spires, ...path, 'spires')),
    ...found(scenario.landmarks, 'landmarks'),
  ];
  const minions = factions
    .flatMap(({ path, value }) => found(value.units, ...path, 'units'))
    .flatMap((unit) =>
      unit.value.kind === 'hero' ? [] : [unit, ...found(unit.value.group, ...unit.path, 'group')],
    );
  return [
    ...warnOfIslands(boardOf({ scenario }), rifts),
    ...warnOfIdleRules(survey),
    ...warnOfRulings(survey),
    ...warnOfIdleKeys(survey, true),
    ...warnOfUnused(survey),
    ...warnOfEffect([...buildings, ...minions], 'upgrade', 'only a hero can gain an upgrade'),
    ...warnOfTalents(survey, [...buildings, ...minions], 'upgrade', 'only a hero can gain an upgrade'),
    ...warnOfTalents(survey, buildings, 'teleport', 'spires and landmarks never move'),
  ];
}
