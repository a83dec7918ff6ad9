// The keys that hold a scenario's own rules, and those by which its units use them.
import * as z from 'zod';
import type { FlowStep, HouseEnding, SkillDefinition, StatusDefinition } from '../../model/house-rules.js';
import { LIMITS } from '../../model/limits.js';
import type { Field, Fields } from '../fields.js';
import { abilityField, writtenAbility } from './ability-schema.js';
import { claimsShape } from './claims-schema.js';
import { type Dialect, RULE_LIMITS } from './dialect.js';
import { formula, oneOrMore, openWord, orBare } from './values.js';

/** A list such as `[bane, enfeeble 1]`. */
export function skillsField(f: Fields, { skills, skillsKey }: Dialect): Field<string[]> {
  const after = { number: ' 1', unit: ' wolf' };
  const stockWords = Object.entries(skills).map(([name, { takes }]) => name + (takes ? after[takes] : ''));
  const skill = f.name(2 * LIMITS.nameLength).meta({ stockWords, definedBy: skillsKey });
  return f.list(skill, RULE_LIMITS.ofAKind).default([]);
}

export function statusesField(f: Fields, { statuses }: Dialect): Field<string[]> {
  return f.list(openWord(f, statuses, 'statuses'), RULE_LIMITS.ofAKind);
}

/** Formulas read names in any case, and the map's words are kept in lower case. */
function numbersByWord(f: Fields, number: Field<number>, most: number): Field<Record<string, number>> {
  return f
    .named(number, most)
    .transform((table) =>
      Object.fromEntries(Object.entries(table).map(([key, value]) => [key.toLowerCase(), value])),
    );
}

export function traitsShape(f: Fields) {
  return {
    stats: numbersByWord(f, f.whole(), RULE_LIMITS.ofAKind).optional(),
    tags: oneOrMore(f, f.name(), RULE_LIMITS.ofAKind).optional(),
  };
}

function definitions<D>(f: Fields, definition: Field<D>): Field<Record<string, D> | undefined> {
  // A name with nothing after it is a mark.
  const entry = f.withShortForm(definition, z.null(), (value) => value ?? {});
  return f.named(entry, RULE_LIMITS.definitions).optional();
}

function definitionShape(f: Fields, dialect: Dialect) {
  return {
    text: f.name(RULE_LIMITS.text).optional(),
    abilities: oneOrMore(f, writtenAbility(f, dialect), RULE_LIMITS.ofAKind).optional(),
  };
}

export function definitionsField(
  f: Fields,
  dialect: Dialect,
): Field<Record<string, SkillDefinition> | undefined> {
  return definitions(
    f,
    f.section({
      ...definitionShape(f, dialect),
      takes: f.keyword(['number', 'unit']).optional(),
      only: oneOrMore(f, f.keyword(dialect.kinds), dialect.kinds.length, 1).optional(),
    }),
  );
}

function status(f: Fields, dialect: Dialect): Field<StatusDefinition> {
  const when = f.keyword(dialect.words.shedTimings);
  const shed = orBare(f, f.section({ when, if: formula(f).optional() }), 'when', when);
  return f.section({ ...definitionShape(f, dialect), shed: shed.optional() });
}

function flowStep(f: Fields, { phases }: Dialect): Field<FlowStep> {
  const phase = openWord(f, phases, 'flow');
  const step = f.section({
    phase,
    if: formula(f).optional(),
    text: f.name(RULE_LIMITS.text).optional(),
    for: formula(f).optional(),
    by: formula(f).optional(),
  });
  return orBare(f, step, 'phase', phase);
}

export function endingShape(f: Fields) {
  return { name: f.name(), if: formula(f), text: f.name(RULE_LIMITS.text).optional() };
}

export function rulesShape(f: Fields, dialect: Dialect, ending: Field<HouseEnding>) {
  return {
    flow: f.list(flowStep(f, dialect), RULE_LIMITS.flow).optional(),
    houseRules: f.list(abilityField(f, dialect), RULE_LIMITS.houseRules).optional(),
    endings: f.list(ending, RULE_LIMITS.endings).optional(),
    stepCosts: numbersByWord(f, f.whole(1, RULE_LIMITS.stepCost), LIMITS.listLength).optional(),
    statuses: definitions(f, status(f, dialect)),
    ...claimsShape(f, dialect),
  };
}
