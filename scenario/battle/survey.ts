// What a battle adds to the checks of rules.
import { joined } from '../../formulas/wording.js';
import type { EffectSpec } from '../../model/ability.js';
import { type BattleScenario, diceOf, FORMS, type Sheet } from '../../model/battle/scenario.js';
import { LIMITS } from '../../model/limits.js';
import { wording } from '../cause.js';
import { checkKnown, type Found, flawIf, found } from '../checks.js';
import type { Flaw } from '../problem.js';
import type { Dialect } from '../rules/dialect.js';
import { type Holder, type Survey, surveyOf } from '../rules/survey.js';
import { BATTLE_AIMS } from './aims.js';
import { TRACK_WORDS } from './schema.js';

const ARRIVALS = ['bring-in', 'replace'];

export const idsOf = (things: readonly { readonly id: string }[]): string[] => things.map(({ id }) => id);

function checkEffect(
  scenario: BattleScenario,
  { path, value }: Found<EffectSpec>,
  hasOwner: boolean,
): Flaw[] {
  const { effect, unit, at, each, to, which } = value;
  const arrives = ARRIVALS.includes(effect);
  const dice = [...idsOf(diceOf(scenario)), ...TRACK_WORDS];
  return [
    ...flawIf(arrives && unit === undefined, path, wording('effect.reserve', { effect })),
    ...checkKnown(unit, idsOf(scenario.reserves), 'reserve', [...path, 'unit']),
    ...flawIf(
      arrives && !hasOwner && at === undefined && !(each && to),
      path,
      wording('no-owner.arrive', { effect }),
    ),
    ...flawIf(effect === 'teleport' && !hasOwner && at === undefined, path, wording('no-owner.teleport')),
    ...flawIf(effect === 'revive' && to === undefined, path, wording('effect.revive')),
    ...(effect === 'move-dice' ? checkKnown(which, dice, 'die', [...path, 'which']) : []),
  ];
}

export function surveyBattle(scenario: BattleScenario, dialect: Dialect): Survey {
  const { adventurers, companions, enemies, reserves, options } = scenario;
  const holding = (sheets: readonly Sheet[], key: string, kind: string, copies?: number): Holder[] =>
    found(sheets, key).map(({ path, value }) => ({ ...value, path, kind, copies }));
  const faces = found(scenario.dice, 'dice')
    .flatMap(({ path, value }) => found(value.faces, ...path, 'faces'))
    .flatMap(({ path, value }) => (typeof value === 'object' ? [{ path, value }] : []));
  const ids = idsOf([...adventurers, ...companions, ...enemies, ...reserves]);
  // The later copies of a reserve are numbered from 2.
  const copies = reserves.flatMap(({ id }) =>
    Array.from({ length: LIMITS.units }, (_, i) => `${id}-${i + 2}`),
  );
  const everyId = [...ids, ...copies];
  const idle = [companions.length === 0 && 'companions', enemies.length + reserves.length === 0 && 'enemies'];
  return surveyOf(scenario, dialect, {
    holders: [
      ...holding(adventurers, 'adventurers', 'adventurer'),
      ...holding(companions, 'companions', 'companion'),
      ...holding(enemies, 'enemies', 'enemy'),
      ...holding(reserves, 'reserves', 'enemy', LIMITS.units),
    ],
    ownSkills: scenario.skills,
    faces,
    words: {
      unit: everyId,
      origin: ids,
      which: [...idsOf(diceOf(scenario)), ...TRACK_WORDS],
      id: everyId,
      form: FORMS,
      option: Object.keys({ ...options, ...dialect.words.unsetOptions }),
      showing: [...new Set(['tenacity', ...faces.map(({ value }) => value.name)])],
    },
    busyPhases: dialect.phases.filter((phase) => !idle.includes(phase)),
    reserves: idsOf(reserves),
    aims: BATTLE_AIMS,
    checkEffect: (effect, hasOwner) => checkEffect(scenario, effect, hasOwner),
    checkAbility: ({ path, value: { cost, pay } }, kind = 'adventurer') => [
      ...flawIf(kind !== 'adventurer' && Boolean(cost), [...path, 'cost'], wording('fit.cost')),
      ...flawIf(Boolean(pay?.retaliation), [...path, 'pay', 'retaliation'], wording('cost.retaliation')),
    ],
    whyNever: (when, kind) =>
      when === 'action' && kind !== 'adventurer' ? wording('never.action') : undefined,
    onlyFor: (kinds) =>
      wording('only.all-of', {
        kinds: joined(
          'and',
          kinds.map((kind) => ({ key: `only.${kind}` })),
        ),
      }),
  });
}
