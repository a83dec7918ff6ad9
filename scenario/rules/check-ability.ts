import { type Ability, ALWAYS, PASSIVE_EFFECTS, type PassiveEffect, rollsDice } from '../../model/ability.js';
import { own } from '../../model/json.js';
import { asCause, because, wording } from '../cause.js';
import { checkOnMap, type Found, flawIf, found } from '../checks.js';
import { type Flaw, MISSING } from '../problem.js';
import { checkEffect, checkRange, checkRecipients, checkWord } from './check-effect.js';
import type { FormulaChecks, Site } from './check-formulas.js';
import type { Survey } from './survey.js';

/** Whose an ability is: the table's, or else a unit's, of this kind if that is known. */
export interface Owner {
  readonly isTable?: boolean;
  readonly kind?: string;
}

const OPERATIONS = ['set', 'add', 'atMost', 'atLeast'] as const;
const PASSIVE_KEYS = ['name', 'when', 'effect', 'text', 'for', 'if', 'to', 'range', 'hexes'];

export const NOBODY: Site['atHand'] = [];

export function isPassive(ability: Ability): boolean {
  return PASSIVE_EFFECTS.some((key) => ability[key] !== undefined || ability.effect === key);
}

/** Where a timing is misspelt, that is the one thing to report. */
function anywhere({ dialect: { words } }: Survey): string[] {
  return ['face', ...Object.values(words.unitTimings).flat()];
}

/** Of an ability that a unit has. */
export function siteAt(survey: Survey, when: string): Site {
  const more = survey.timings.includes(when) ? own(survey.dialect.words.unitTimings, when) : anywhere(survey);
  return { atHand: ['self', ...(more ?? [])], place: wording('place.timing', { when }) };
}

function timedSite(survey: Survey, { when, for: group }: Ability, { isTable }: Owner): Site {
  const site = siteAt(survey, when);
  if (!isTable || group !== undefined) return site;
  return own(survey.dialect.words.unitTimings, when) || !survey.timings.includes(when)
    ? { ...site, atHand: [...site.atHand, 'other'] }
    : { atHand: NOBODY, place: wording('place.no-for', { place: site.place }) };
}

function checkTimed(survey: Survey, formulas: FormulaChecks, ability: Found<Ability>, owner: Owner): Flaw[] {
  const { path, value } = ability;
  const { when, pay, aiIf, afterwards = [] } = value;
  const site = timedSite(survey, value, owner);
  const afterEffects = (count: number): Site => {
    const hasRolled = [value, ...afterwards].slice(0, count).some(rollsDice);
    return { ...site, atHand: [...site.atHand, 'those', ...(hasRolled ? ['rolled'] : [])] };
  };
  const never =
    owner.kind !== undefined && survey.timings.includes(when) && survey.whyNever(when, owner.kind);
  const whenPath = [...path, 'when'];
  return [
    ...flawIf(when === '', whenPath, MISSING),
    ...(when === ALWAYS
      ? [{ path: whenPath, ...because('when.always') }]
      : checkWord(when, survey.timings, whenPath)),
    ...(never ? [{ path: whenPath, ...asCause(never) }] : []),
    ...OPERATIONS.flatMap((key) =>
      flawIf(value[key] !== undefined, [...path, key], wording('key.of-modifier', { key })),
    ),
    ...(['pay', 'cost'] as const).flatMap((key) =>
      flawIf(Boolean(value[key]) && !site.atHand.includes('self'), [...path, key], wording('no-owner.pay')),
    ),
    ...flawIf(aiIf !== undefined && !value.may, [...path, 'aiIf'], wording('ai-if.no-may')),
    ...survey.checkAbility(ability, owner.kind),
    ...checkEffect(survey, formulas, ability, site),
    ...found(afterwards, ...path, 'afterwards').flatMap((one, index) =>
      checkEffect(survey, formulas, one, afterEffects(index + 1)),
    ),
    ...formulas.check(aiIf, 'truth', site, [...path, 'aiIf']),
    ...formulas.check(pay?.hp, 'number', site, [...path, 'pay', 'hp']),
  ];
}

function checkPassiveKeys({ path, value }: Found<Ability>, effect: PassiveEffect): Flaw[] {
  const what = effect === 'modify' ? wording('passive.modifier') : wording('passive.restriction');
  const further =
    effect === 'modify' ? OPERATIONS : value.forbid === 'status' || value.forbid === '' ? ['status'] : [];
  const takes = [...PASSIVE_KEYS, effect, ...further];
  const isAnother = (key: string): boolean => PASSIVE_EFFECTS.some((one) => one === key);
  return [
    ...flawIf(value[effect] === undefined, [...path, effect], MISSING),
    ...flawIf(
      value.when !== ALWAYS && value.when !== '',
      [...path, 'when'],
      wording('passive.timing', { what }),
    ),
    ...flawIf(value.effect !== effect, [...path, 'effect'], wording('passive.effect', { what })),
    ...Object.entries(value).flatMap(([key, given]) =>
      flawIf(
        given !== undefined && !takes.includes(key),
        [...path, key],
        isAnother(key) ? wording('passive.both', { effect, key }) : wording('passive.key', { what, key }),
      ),
    ),
    ...flawIf(
      value.modify !== undefined && OPERATIONS.every((key) => value[key] === undefined),
      path,
      wording('modifier.no-change'),
    ),
  ];
}

function checkPassive(
  survey: Survey,
  formulas: FormulaChecks,
  ability: Found<Ability>,
  { isTable }: Owner,
): Flaw[] {
  const { dialect, stats, statuses } = survey;
  const { path, value } = ability;
  const effect =
    PASSIVE_EFFECTS.find((key) => value[key] !== undefined) ??
    PASSIVE_EFFECTS.find((key) => key === value.effect) ??
    'modify';
  const { [effect]: what = '', to = 'self' } = value;
  const known = [
    ...(effect === 'modify' ? [...dialect.stats, ...stats] : []),
    ...Object.keys(dialect.words[effect]),
  ];
  const hasOwner = !isTable || value.for !== undefined || to === 'self';
  const more = known.includes(what) ? (own(dialect.words[effect], what) ?? []) : anywhere(survey);
  const site = {
    atHand: ['it', ...(hasOwner ? ['self'] : []), ...more],
    place: wording(hasOwner ? 'place.passive' : 'place.passive.no-for', { effect, what }),
  };
  return [
    ...checkPassiveKeys(ability, effect),
    ...checkWord(what, known, [...path, effect]),
    ...checkWord(value.status, statuses, [...path, 'status']),
    ...checkRange(value.range, hasOwner, [...path, 'range']),
    ...formulas.check(value.if, 'truth', site, [...path, 'if']),
    ...checkRecipients(survey, formulas, value.to, site, [...path, 'to']),
    ...OPERATIONS.flatMap((key) => formulas.check(value[key], 'number', site, [...path, key])),
  ];
}

export function checkAbility(
  survey: Survey,
  formulas: FormulaChecks,
  ability: Found<Ability>,
  owner: Owner,
): Flaw[] {
  const { path, value } = ability;
  const forPath = [...path, 'for'];
  return [
    ...(isPassive(value) ? checkPassive : checkTimed)(survey, formulas, ability, owner),
    ...found(value.hexes ?? [], ...path, 'hexes').flatMap((hex) =>
      checkOnMap(survey.board, hex.value, hex.path),
    ),
    ...(owner.isTable
      ? formulas.check(value.for, 'group', { atHand: NOBODY, place: wording('place.for') }, forPath)
      : flawIf(value.for !== undefined, forPath, wording('for.not-house-rule'))),
  ];
}
