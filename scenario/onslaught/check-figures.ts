import { LIMITS } from '../../model/limits.js';
import {
  countOf,
  HERO_CAPACITY,
  type LandmarkSheet,
  type SpireSheet,
  type UnitSheet,
} from '../../model/onslaught/scenario.js';
import { forbidsGrouping } from '../../model/onslaught/talents.js';
import { wording } from '../cause.js';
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
        wording('group.forbidden', { id: quote(one.value.id) }),
      ),
      ...flawIf(
        group.length > 0 && one.value.kind === 'hero',
        [...one.path, 'kind'],
        wording('group.hero', { id: quote(one.value.id) }),
      ),
    ]),
    ...flawIf(!isHero && value.capacity !== undefined, [...path, 'capacity'], wording('capacity.not-hero')),
    ...flawIf(
      upgrades.length > (isHero ? capacity : 0),
      [...path, 'upgrades'],
      isHero ? wording('upgrades.too-many', { capacity }) : wording('upgrades.minion'),
    ),
    ...flawIf(
      isHero && range < 2 && upgrades.includes('range'),
      [...path, 'upgrades'],
      wording('upgrades.range'),
    ),
  ];
}

export function checkSpire(spire: Found<SpireSheet>): Flaw[] {
  const dice = countOf(spire.value.upgrades, 'attack');
  return flawIf(
    dice > LIMITS.dice,
    [...spire.path, 'upgrades'],
    wording('upgrades.dice', { dice, limit: LIMITS.dice }),
  );
}

export function checkLandmark(landmark: Found<LandmarkSheet>): Flaw[] {
  const { path, value } = landmark;
  const { health, hp, attack } = value;
  const needsHealth = (key: string, stat?: number): Flaw[] =>
    flawIf(Boolean(stat), [...path, key], wording('landmark.health', { key }));
  return health === undefined
    ? [...needsHealth('hp', hp), ...needsHealth('attack', attack)]
    : checkHp({ path, value: { health, hp } });
}
