import { LIMITS } from '../../model/limits.js';
import {
  countOf,
  HERO_CAPACITY,
  type LandmarkSheet,
  type SpireSheet,
  type UnitSheet,
} from '../../model/onslaught/scenario.js';
import { forbidsGrouping } from '../../model/onslaught/talents.js';
import { checkHp, type Found, flawIf, found } from '../checks.js';
import type { Flaw } from '../problem.js';
import type { Survey } from '../rules/survey.js';
import { quote } from '../words.js';
import { abilitiesOf } from './survey.js';

export function checkUnit(unit: Found<UnitSheet>, survey: Survey): Flaw[] {
  const { path, value } = unit;
  const { kind, capacity = HERO_CAPACITY, upgrades, range, group } = value;
  const members = found(group, ...path, 'group');
  const isHero = kind === 'hero';
  return [
    ...checkHp(unit),
    ...[unit, ...members].flatMap((one) => [
      ...flawIf(
        group.length > 0 && abilitiesOf(survey, one.value).some(forbidsGrouping),
        one.path,
        `${quote(one.value.id)} has an ability that forbids grouping, so it cannot be in a group`,
      ),
      ...flawIf(
        group.length > 0 && one.value.kind === 'hero',
        [...one.path, 'kind'],
        `${quote(one.value.id)} is a hero, and only minions can be in a group`,
      ),
    ]),
    ...flawIf(!isHero && value.capacity !== undefined, [...path, 'capacity'], 'only a hero has a capacity'),
    ...flawIf(
      upgrades.length > (isHero ? capacity : 0),
      [...path, 'upgrades'],
      isHero ? `these are more upgrades than its capacity of ${capacity}` : 'a minion takes no upgrades',
    ),
    ...flawIf(
      isHero && range < 2 && upgrades.includes('range'),
      [...path, 'upgrades'],
      'only a hero whose range is above 1 can have a range upgrade',
    ),
  ];
}

export function checkSpire(spire: Found<SpireSheet>): Flaw[] {
  const dice = countOf(spire.value.upgrades, 'attack');
  return flawIf(
    dice > LIMITS.dice,
    [...spire.path, 'upgrades'],
    `${dice} attack upgrades are over the limit of ${LIMITS.dice} dice in a roll`,
  );
}

export function checkLandmark(landmark: Found<LandmarkSheet>): Flaw[] {
  const { path, value } = landmark;
  const { health, hp, attack } = value;
  const needsHealth = (key: string, stat?: number): Flaw[] =>
    flawIf(Boolean(stat), [...path, key], `a landmark with ${key} needs health too`);
  return health === undefined
    ? [...needsHealth('hp', hp), ...needsHealth('attack', attack)]
    : checkHp({ path, value: { health, hp } });
}
