// What a wave adds to the checks of rules.
import { joined } from '../../formulas/wording.js';
import type { Ability, EffectSpec } from '../../model/ability.js';
import {
  gateId,
  type OnslaughtScenario,
  type Powers,
  teamOf,
  UPGRADES,
} from '../../model/onslaught/scenario.js';
import { because, wording } from '../cause.js';
import { type Found, flawIf, found } from '../checks.js';
import type { Flaw } from '../problem.js';
import { kindOf } from '../rules/aims.js';
import { checkWord } from '../rules/check-effect.js';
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
  return [
    ...(ON_OWNER.includes(effect) && to !== 'self'
      ? [
          {
            path: [...path, 'to'],
            ...because(hasOwner ? 'effect.owner-only' : 'effect.owner-only.no-owner', { effect }),
          },
        ]
      : []),
    ...flawIf(effect === 'teleport' && at !== undefined, [...path, 'at'], wording('teleport.at')),
    ...(effect === 'remove-upgrade' ? checkWord(which, UPGRADES, [...path, 'which']) : []),
  ];
}

function checkAbility({ path, value: { effect, cost } }: Found<Ability>, kind = 'hero'): Flaw[] {
  return [
    ...flawIf(
      effect === 'teleport' && !UNITS.includes(kind),
      [...path, 'effect'],
      wording('teleport.immobile', { kind: kindOf(kind) }),
    ).map((flaw) => ({ ...flaw, sparesSavedGames: true })),
    ...flawIf(Boolean(cost), [...path, 'cost'], wording('cost.wave')),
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
      which: UPGRADES,
    },
    busyPhases: dialect.phases,
    aims: WAVE_AIMS,
    checkEffect,
    checkAbility,
    whyNever(when, kind) {
      const never = NEVER[kind] ?? [];
      const others = timingsOf(dialect).filter((one) => !never.includes(one));
      return never.includes(when) ? wording('never.moment', { kind: kindOf(kind), others }) : undefined;
    },
    onlyFor: (kinds) =>
      wording('only.one-of', {
        kinds: joined(
          'or',
          kinds.map((kind) => ({ key: `only.${kind}` })),
        ),
      }),
  });
}
