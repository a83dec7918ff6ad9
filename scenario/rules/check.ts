// The checks of everything that a scenario writes as rules.

import { FORMULA_LIMITS } from '../../formulas/syntax.js';
import { type Ability, PASSIVE_EFFECTS, splitSkill } from '../../model/ability.js';
import { abilitiesIn, type SkillDefinition } from '../../model/house-rules.js';
import { LIMITS } from '../../model/limits.js';
import { because, wording } from '../cause.js';
import { type Found, flawIf, found, repeats } from '../checks.js';
import type { Flaw, Path } from '../problem.js';
import { matchWord, quote, suggestion } from '../words.js';
import { checkAbility, isPassive, NOBODY, type Owner, siteAt } from './check-ability.js';
import { checkClaims, checkRulings } from './check-claims.js';
import { checkEffect } from './check-effect.js';
import { checkFlow } from './check-flow.js';
import { type FormulaChecks, formulaChecks } from './check-formulas.js';
import { checkHolder, checkNames, timedNames, traitChecks } from './check-holders.js';
import { RULE_LIMITS } from './dialect.js';
import { grantedBy, type Survey } from './survey.js';

/** An ability, and how many units can have it at once. */
interface Borne extends Found<Ability> {
  readonly owner: Owner;
  readonly bearers: number;
}

function unitsOf({ holders }: Survey, has = (_skills: readonly string[]): boolean => true): number {
  const count = holders.reduce((sum, { skills, copies = 1 }) => sum + (has(skills) ? copies : 0), 0);
  return Math.min(count, LIMITS.units);
}

/** With 1 for `N`, which leaves each formula its length, and with a reserve for `ID`. */
function abilitiesOf(
  survey: Survey,
  name: string,
  { takes, abilities = [] }: SkillDefinition,
  path: Path,
): Found<Ability>[] {
  const argument = takes === 'number' ? '1' : takes === 'unit' ? (survey.reserves?.[0] ?? '') : 'ID';
  const filled = abilitiesIn(name, abilities, { when: '' }, argument);
  return found(filled, ...path, 'abilities');
}

/** `N` may stand for two digits. */
function checkRoomForN(name: string, { takes, abilities }: SkillDefinition, path: Path): Flaw[] {
  const isLong = (value: unknown, key = ''): boolean =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).some(([inner, part]) => isLong(part, inner))
      : typeof value === 'string' && key !== 'text' && value.length > FORMULA_LIMITS.length;
  return flawIf(
    takes === 'number' && !isLong(abilities) && isLong(abilitiesIn(name, abilities, {}, '99')),
    path,
    wording('formula.room-for-n', { limit: FORMULA_LIMITS.length }),
  );
}

function definedAbilities(survey: Survey): Borne[][] {
  const { scenario, ownSkills = {}, dialect, table } = survey;
  const borne = (abilities: Found<Ability>[], bearers: number): Borne[] =>
    abilities.map((one) => ({ ...one, owner: {}, bearers }));
  return [
    ...Object.entries(ownSkills).map(([name, one]) =>
      borne(
        abilitiesOf(survey, name, one, [dialect.skillsKey, name]),
        unitsOf(survey, (skills) => skills.some((skill) => splitSkill(skill, table)[0] === name)),
      ),
    ),
    ...Object.entries(scenario.statuses ?? {}).map(([name, one]) =>
      borne(abilitiesOf(survey, name, one, ['statuses', name]), unitsOf(survey)),
    ),
  ];
}

function checkAll(survey: Survey, formulas: FormulaChecks, abilities: readonly Borne[]): Flaw[] {
  let steps = 0;
  return abilities.flatMap((one) => {
    const [before, soFar] = [formulas.steps(), steps];
    const flaws = checkAbility(survey, formulas, one, one.owner);
    if (isPassive(one.value)) steps += one.bearers * (formulas.steps() - before);
    const cause = wording('over.steps', { steps, limit: RULE_LIMITS.steps });
    return [...flaws, ...flawIf(soFar <= RULE_LIMITS.steps && steps > RULE_LIMITS.steps, one.path, cause)];
  });
}

function checkStatuses(survey: Survey, formulas: FormulaChecks): Flaw[] {
  const { scenario, dialect } = survey;
  const effects = [
    ...dialect.effects.filter((effect) => !dialect.statuses.includes(effect)),
    ...PASSIVE_EFFECTS,
  ];
  return Object.entries(scenario.statuses ?? {}).flatMap(([name, { shed }]): Flaw[] => [
    ...(matchWord(name, effects)
      ? [
          {
            path: ['statuses', name],
            at: 'key' as const,
            ...because('status.is-effect', { name: quote(name) }),
          },
        ]
      : []),
    ...formulas.check(shed?.if, 'truth', siteAt(survey, shed?.when ?? ''), ['statuses', name, 'shed', 'if']),
  ]);
}

/** Each is cited by its name. One that a unit has is told from the unit's other abilities by it too. */
function checkRuleNames({ scenario, holders, table }: Survey, defined: readonly Borne[]): Flaw[] {
  const rules = found(scenario.houseRules ?? [], 'houseRules');
  const keyOf = ({ name, when }: Ability): string => `${when}\n${name}`;
  const held = holders.flatMap(({ skills, abilities }) => [
    ...abilities,
    ...skills.flatMap((one) => grantedBy(table, one)),
  ]);
  const taken = new Set(rules.length > 0 ? [...held, ...defined.map(({ value }) => value)].map(keyOf) : []);
  return [
    ...repeats<{ name: string }>(
      [...rules, ...found(scenario.endings ?? [], 'endings')],
      ({ name }) => name,
    ).map(([{ path, value }]) => ({
      path: [...path, 'name'],
      ...because('house-rule.twice', { name: quote(value.name) }),
    })),
    ...rules.flatMap(({ path, value }) =>
      flawIf(
        !isPassive(value) && value.name !== '' && taken.has(keyOf(value)),
        [...path, 'name'],
        wording('house-rule.taken', { name: quote(value.name) }),
      ),
    ),
  ];
}

function checkStepCosts({ scenario, grounds }: Survey): Flaw[] {
  return Object.keys(scenario.stepCosts ?? {})
    .filter((word) => grounds.length > 0 && !grounds.includes(word))
    .map((word) => ({
      path: ['stepCosts', word],
      at: 'key',
      ...because('step-cost.unknown', { word: quote(word), hint: suggestion(word, grounds) }),
    }));
}

/** The formulas of a die's face may say what those of an ability with this timing may. */
export const FACE_TIMING = 'after-engage';

export function checkRules(survey: Survey): Flaw[] {
  const { scenario, holders, faces = [], ownSkills = {}, dialect } = survey;
  const names = survey.stats.length + survey.tags.length;
  if (names > RULE_LIMITS.traits)
    return [{ path: [], ...because('over.traits', { names, limit: RULE_LIMITS.traits }) }];
  const formulas = formulaChecks(survey);
  const definitions = definedAbilities(survey);
  const abilities = [
    ...definitions.flat(),
    ...found(scenario.houseRules ?? [], 'houseRules').map((one) => ({
      ...one,
      owner: { isTable: true },
      bearers: one.value.for === undefined ? 1 : unitsOf(survey),
    })),
    ...holders.flatMap(({ path, abilities: written, kind, copies = 1 }) =>
      found(written, ...path, 'abilities').map((one) => ({ ...one, owner: { kind }, bearers: copies })),
    ),
  ];
  const onDie = { ...siteAt(survey, FACE_TIMING), place: wording('place.face') };
  return [
    ...checkAll(survey, formulas, abilities),
    ...faces.flatMap((face) =>
      ['attacker', 'entrant'].includes(face.value.to ?? '')
        ? [{ path: [...face.path, 'to'], ...because('face.recipient') }]
        : checkEffect(survey, formulas, face, onDie),
    ),
    ...holders.flatMap((holder) => checkHolder(survey, holder)),
    ...holders.flatMap(traitChecks(survey)),
    ...definitions.flatMap((one) => checkNames(timedNames(one))),
    ...Object.entries(ownSkills).flatMap(([name, one]) =>
      checkRoomForN(name, one, [dialect.skillsKey, name]),
    ),
    ...checkStatuses(survey, formulas),
    ...checkRuleNames(survey, definitions.flat()),
    ...checkFlow(survey, formulas),
    ...found(scenario.endings ?? [], 'endings').flatMap(({ path, value }) =>
      formulas.check(value.if, 'truth', { atHand: NOBODY, place: wording('place.ending') }, [...path, 'if']),
    ),
    ...checkStepCosts(survey),
    ...checkClaims(survey, formulas),
    ...checkRulings(survey, formulas),
  ];
}
