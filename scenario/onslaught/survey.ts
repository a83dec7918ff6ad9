// What a wave adds to the checks of rules.
import type { Ability, EffectSpec } from '../../model/ability.js';
import {
  gateId,
  type OnslaughtScenario,
  type Powers,
  teamOf,
  UPGRADES,
} from '../../model/onslaught/scenario.js';
import { type Found, flawIf, found } from '../checks.js';
import type { Flaw } from '../problem.js';
import { checkWord, NO_OWNER } from '../rules/check-effect.js';
import { type Dialect, timingsOf } from '../rules/dialect.js';
import { grantedBy, type Holder, type Survey, surveyOf } from '../rules/survey.js';
import { WAVE_AIMS } from './aims.js';

const UNITS = ['minion', 'hero'];
const ON_OWNER = ['teleport', 'upgrade'];

/** Spires and landmarks never move, only a spire shoots, and a landmark has no turn. */
const MOVING = ['before-move', 'after-move', 'entering', 'displacing'];
const NEVER: Readonly<Record<string, readonly string[]>> = {
  minion: ['fired'],
  hero: ['fired'],
  spire: [...MOVING, 'after-attack', 'before-retaliating', 'retaliated'],
  landmark: [
    ...MOVING,
    'start-of-turn',
    'end-of-turn',
    'before-attacks',
    'targeting',
    'attacking',
    'after-attack',
    'fired',
  ],
};

function checkEffect(
  { path, value: { effect, to = 'self', which, at } }: Found<EffectSpec>,
  hasOwner: boolean,
): Flaw[] {
  const cause = `${effect} works only on its owner`;
  return [
    ...(ON_OWNER.includes(effect) && to !== 'self'
      ? [{ path: [...path, 'to'], cause: hasOwner ? cause : `${cause}, and ${NO_OWNER}; use "for"` }]
      : []),
    ...flawIf(
      effect === 'teleport' && at !== undefined,
      [...path, 'at'],
      'in a wave, teleport makes no use of "at"',
    ),
    ...(effect === 'remove-upgrade' ? checkWord(which, UPGRADES, [...path, 'which']) : []),
  ];
}

function checkAbility({ path, value: { effect, cost } }: Found<Ability>, kind = 'hero'): Flaw[] {
  return [
    ...flawIf(
      effect === 'teleport' && !UNITS.includes(kind),
      [...path, 'effect'],
      `a ${kind} never moves, so it cannot teleport`,
    ).map((flaw) => ({ ...flaw, sparesSavedGames: true })),
    ...flawIf(Boolean(cost), [...path, 'cost'], 'a wave has nothing to pay a cost with'),
  ];
}

/** Its own, and those of its talents. */
export function abilitiesOf({ table }: Survey, { talents, abilities }: Powers): Ability[] {
  return [...talents.flatMap((talent) => grantedBy(table, talent)), ...abilities];
}

export function isRift(survey: Survey, landmark: Powers): boolean {
  return abilitiesOf(survey, landmark).some(({ allow }) => allow === 'jumping');
}

export function surveyWave(scenario: OnslaughtScenario, dialect: Dialect): Survey {
  const { factions, landmarks, options } = scenario;
  const holding = ({ path, value }: Found<Powers & { readonly id: string }>, kind: string): Holder => ({
    ...value,
    path,
    kind,
    skills: value.talents,
  });
  const holders = [
    ...found(factions, 'factions').flatMap(({ path, value }) => [
      ...found(value.units, ...path, 'units')
        .flatMap((top) => [top, ...found(top.value.group, ...top.path, 'group')])
        .map((unit) => holding(unit, unit.value.kind)),
      ...found(value.spires, ...path, 'spires').map((spire) => holding(spire, 'spire')),
    ]),
    ...found(landmarks, 'landmarks').map((landmark) => holding(landmark, 'landmark')),
  ];
  const ids = [...holders.map(({ id }) => id), ...factions.map(gateId)];
  const sides = factions.map(({ id }) => id);
  return surveyOf(scenario, dialect, {
    holders,
    ownSkills: scenario.talents,
    words: {
      unit: ids,
      id: ids,
      faction: sides,
      turn: sides,
      team: [...new Set(factions.map(teamOf))],
      option: Object.keys({ ...options, ...dialect.words.unsetOptions }),
      showing: [],
    },
    busyPhases: dialect.phases,
    aims: WAVE_AIMS,
    checkEffect,
    checkAbility,
    whyNever(when, kind) {
      const never = NEVER[kind] ?? [];
      const others = (): string =>
        timingsOf(dialect)
          .filter((one) => !never.includes(one))
          .join(', ');
      return never.includes(when) ? `a ${kind} has no such moment; expected one of: ${others()}` : undefined;
    },
    onlyFor: (kinds) => `only a ${kinds.join(' or ')}`,
  });
}
