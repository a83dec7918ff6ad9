// The keys `claims` and `rulings`.

import * as z from 'zod';
import {
  type Claim,
  EXPECTATION_FORMS,
  type Expectation,
  LISTED_ENTRIES,
  type Ruling,
} from '../../model/claims.js';
import type { Choice } from '../../model/decision.js';
import { LIMITS } from '../../model/limits.js';
import { asCause, because, wording } from '../cause.js';
import { flawIf } from '../checks.js';
import type { Field, Fields } from '../fields.js';
import { type Flaw, MISSING } from '../problem.js';
import { matchWord } from '../words.js';
import { type Dialect, RULE_LIMITS } from './dialect.js';
import { formula, oneOrMore, orBare } from './values.js';

type Given = Readonly<Record<string, unknown>>;

function whyNotOneKind({ always, possible }: Given): Flaw[] {
  if (always === undefined && possible === undefined) return [{ path: [], ...because('claim.no-formula') }];
  return flawIf(always !== undefined && possible !== undefined, ['possible'], wording('claim.both'));
}

function claim(f: Fields): Field<Claim> {
  const section = f.section({
    name: f.name(RULE_LIMITS.claimName),
    always: formula(f).optional(),
    possible: formula(f).optional(),
    text: f.name(RULE_LIMITS.text).optional(),
  });
  return f
    .agreeing(section, whyNotOneKind)
    .meta({ oneOf: [{ required: ['always'] }, { required: ['possible'] }] });
}

const lowerCase = (f: Fields): Field<string> => f.name().transform((word) => word.toLowerCase());

/** A file holds every value as text, so each field that an event can have is read as what it is. */
function event(f: Fields, dialect: Dialect): Field<Choice> {
  const events = Object.keys(dialect.events);
  const type = f
    .name()
    .transform((word) => matchWord(word, events) ?? word)
    .meta({ examples: events });
  const [name, names] = [f.name().optional(), f.list(f.name()).optional()];
  const number = f.whole(-LIMITS.stat, LIMITS.rounds + 1).optional();
  const section = f.section({
    type,
    unit: name,
    target: name,
    other: name,
    landmark: name,
    ability: f.name(2 * LIMITS.nameLength).optional(),
    option: name,
    form: lowerCase(f).optional(),
    at: f.hex().optional(),
    path: oneOrMore(f, f.hex(), LIMITS.listLength).optional(),
    die: lowerCase(f).optional(),
    count: number,
    value: number,
    face: f.custom<number | string>((g) => z.union([g.whole(), g.name()]), 0).optional(),
    hp: number,
    counter: number,
    dice: f.keyword(['manual', 'seeded']).optional(),
    statuses: names,
    track: names,
    slots: f.list(f.section({ die: lowerCase(f), value: f.whole() })).optional(),
    ready: names,
    tenacity: number,
    bonusHp: number,
    upgrades: names,
    stats: f.named(f.whole(), RULE_LIMITS.ofAKind).optional(),
    reserve: name,
  });
  return orBare(f, section, 'type', type);
}

const FORMS: Readonly<Record<string, readonly string[]>> = EXPECTATION_FORMS;
const NEEDED: Readonly<Record<string, string>> = { ends: 'unit', journal: 'units' };

function whyNotOneForm(given: Given): Flaw[] {
  const keys = Object.keys(given).filter((key) => given[key] !== undefined);
  const form = keys.find((key) => Object.hasOwn(FORMS, key));
  if (form === undefined) {
    const others = Object.keys(FORMS).slice(1).join(', ');
    return [{ path: [], ...because('expectation.empty', { others }) }];
  }
  const needed = NEEDED[form];
  return [
    ...(needed && !keys.includes(needed) ? [{ path: [needed], ...asCause(MISSING) }] : []),
    ...keys.flatMap((key) =>
      flawIf(
        key !== form && !FORMS[form]?.includes(key),
        [key],
        wording('expectation.mixed', { key, form, isForm: Object.hasOwn(FORMS, key) }),
      ),
    ),
  ];
}

function expectation(f: Fields, dialect: Dialect): Field<Expectation> {
  const section = f.section({
    refused: event(f, dialect).optional(),
    accepted: event(f, dialect).optional(),
    offered: event(f, dialect).optional(),
    ends: oneOrMore(f, f.hex(), LIMITS.mapSide ** 2).optional(),
    outcome: lowerCase(f).optional(),
    asked: lowerCase(f).optional(),
    targets: oneOrMore(f, f.name(), LIMITS.units).optional(),
    journal: f.keyword(LISTED_ENTRIES).optional(),
    holds: formula(f).optional(),
    rule: f.name(3 * LIMITS.nameLength).optional(),
    unit: f.name().optional(),
    mayStay: f.flag().optional(),
    winner: f.name().optional(),
    by: f.name().optional(),
    units: oneOrMore(f, f.name(), RULE_LIMITS.play).optional(),
  });
  return orBare(f, f.agreeing(section, whyNotOneForm), 'holds', formula(f));
}

function ruling(f: Fields, dialect: Dialect): Field<Ruling> {
  return f.section({
    question: f.name(RULE_LIMITS.text),
    answer: f.name(RULE_LIMITS.answer).optional(),
    play: oneOrMore(f, event(f, dialect), RULE_LIMITS.play).optional(),
    expect: oneOrMore(f, expectation(f, dialect), RULE_LIMITS.expectations, 1),
  });
}

export function claimsShape(f: Fields, dialect: Dialect) {
  return {
    claims: f.list(claim(f), RULE_LIMITS.claims).optional(),
    rulings: f.list(ruling(f, dialect), RULE_LIMITS.rulings).optional(),
  };
}
