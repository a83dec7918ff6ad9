import { splitSkill } from '../../model/ability.js';
import { own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import {
  countOf,
  HERO_CAPACITY,
  type LandmarkSheet,
  type Powers,
  type SpireSheet,
  type UnitSheet,
} from '../../model/onslaught/scenario.js';
import type { Talents } from '../../model/onslaught/set-up.js';
import { checkAbilities, checkHp, type Found, flawIf, found } from '../checks.js';
import type { Flaw } from '../problem.js';
import { quote } from '../words.js';

const TIMINGS_OF = {};

const UNITS = ['minion', 'hero'];

/** The stock talents that would do nothing for some kinds of figure, and the kinds that they work for. */
const ONLY_FOR = {
  snare: ['spire'],
  riftwalk: ['landmark'],
  'air-defence': [...UNITS, 'spire'],
  'quick-counter': [...UNITS, 'landmark'],
  'quick-strike': UNITS,
  splash: UNITS,
  impale: UNITS,
  healing: UNITS,
  blink: UNITS,
};

/** Spires and landmarks neither move nor attack, and a landmark has no turn. */
const REACTIONS = ['opponent-entering', 'damaged', 'defeated'];
const TIMINGS_FOR = { spire: ['start-of-turn', 'end-of-turn', ...REACTIONS], landmark: REACTIONS };

function checkPowers({ path, value }: Found<Powers>, kind: string, table: Talents): Flaw[] {
  const abilities = found(value.abilities, ...path, 'abilities');
  const talents = found(value.talents, ...path, 'talents');
  const timings = own(TIMINGS_FOR, kind)?.concat('always', 'start-of-round', 'fired', 'attacking');
  return [
    ...checkAbilities(abilities, talents, table, TIMINGS_OF),
    ...talents.flatMap((talent) => {
      const [name] = splitSkill(talent.value);
      const only = own(ONLY_FOR, name) ?? [kind];
      return flawIf(!only.includes(kind), talent.path, `only a ${only.join(' or ')} can have ${name}`);
    }),
    ...abilities.flatMap(({ path: at, value: { when, effect, to = 'self', cost } }) => [
      ...flawIf(
        timings?.includes(when) === false,
        [...at, 'when'],
        `a ${kind} has no such moment; expected one of: ${timings?.join(', ')}`,
      ),
      ...flawIf(
        effect === 'teleport' && !UNITS.includes(kind),
        [...at, 'effect'],
        `a ${kind} never moves, so it cannot teleport`,
      ).map((flaw) => ({ ...flaw, sparesSavedGames: true })),
      ...flawIf(Boolean(cost), [...at, 'cost'], 'a wave has nothing to pay a cost with'),
      ...flawIf(
        (effect === 'teleport' || effect === 'upgrade') && to !== 'self',
        [...at, 'to'],
        `${effect} works only on its owner`,
      ),
    ]),
  ];
}

export function checkUnit(unit: Found<UnitSheet>, table: Talents): Flaw[] {
  const { path, value } = unit;
  const { kind, capacity = HERO_CAPACITY, upgrades, range, group } = value;
  const members = found(group, ...path, 'group');
  const isHero = kind === 'hero';
  return [
    ...checkHp(unit),
    ...[unit, ...members].flatMap((one) => [
      ...checkPowers(one, kind, table),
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

export function checkSpire(spire: Found<SpireSheet>, table: Talents): Flaw[] {
  const dice = countOf(spire.value.upgrades, 'attack');
  return [
    ...checkPowers(spire, 'spire', table),
    ...flawIf(
      dice > LIMITS.dice,
      [...spire.path, 'upgrades'],
      `${dice} attack upgrades are over the limit of ${LIMITS.dice} dice in a roll`,
    ),
  ];
}

export function checkLandmark(landmark: Found<LandmarkSheet>, table: Talents): Flaw[] {
  const { path, value } = landmark;
  const { health, hp, attack } = value;
  const needsHealth = (key: string, stat?: number): Flaw[] =>
    flawIf(Boolean(stat), [...path, key], `a landmark with ${key} needs health too`);
  return [
    ...checkPowers(landmark, 'landmark', table),
    ...(health === undefined
      ? [...needsHealth('hp', hp), ...needsHealth('attack', attack)]
      : checkHp({ path, value: { health, hp } })),
  ];
}
