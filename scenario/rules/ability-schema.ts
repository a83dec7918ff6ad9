import * as z from 'zod';
import {
  type Ability,
  ALWAYS,
  type Amount,
  HIT_KINDS,
  PASSIVE_EFFECTS,
  type Price,
} from '../../model/ability.js';
import type { Written } from '../../model/house-rules.js';
import { isList, isObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { wording } from '../cause.js';
import { flawIf } from '../checks.js';
import type { Field, Fields } from '../fields.js';
import type { Flaw } from '../problem.js';
import { packed } from '../zod-causes.js';
import { type Dialect, RULE_LIMITS, timingsOf } from './dialect.js';
import { formula, numberForms, numberOrFormula, oneOrMore, openWord, orBare } from './values.js';

/** The keys of one effect. `range` is a number, unless a definition gives it another form. */
export function effectShape(f: Fields, dialect: Dialect) {
  const amount = (g: Fields): Field<Amount> =>
    z.union([
      ...numberForms(g, 0, LIMITS.stat, dialect.amounts),
      g.section({ roll: g.whole(1, LIMITS.dice) }),
    ]);
  return {
    effect: openWord(f, dialect.effects, 'statuses'),
    to: formula(f, dialect.recipients).optional(),
    range: f.whole().optional(),
    pick: f.flag().optional(),
    amount: f.custom(amount, 1).optional(),
    unit: f.name().optional(),
    if: formula(f).optional(),
    dice: numberOrFormula(f, 1, LIMITS.dice).optional(),
    each: f.flag().optional(),
    aiPicks: formula(f).optional(),
    at: f.hex().optional(),
    source: formula(f).optional(),
    status: openWord(f, dialect.statuses, 'statuses').optional(),
    stat: f
      .name()
      .transform((name) => name.toLowerCase())
      .optional(),
    as: f.keyword(HIT_KINDS).optional(),
    which: f
      .name()
      .transform((name) => name.toLowerCase())
      .optional(),
    from: f.keyword(dialect.from).optional(),
    into: (dialect.into.length > 0
      ? f.keyword(dialect.into)
      : f.custom<string>(() => z.never(packed(wording('effect.no-into'))), '')
    ).optional(),
  };
}

function price(f: Fields): Field<Price> {
  const flag = f.flag().optional();
  const parts = f.section({
    hp: numberOrFormula(f).optional(),
    life: flag,
    move: flag,
    attack: flag,
    retaliation: flag,
  });
  const word = f.keyword(['life', 'move', 'attack', 'retaliation'], wording('otherwise.price'));
  return z.union([word.transform((part) => ({ [part]: true })), parts]);
}

function passiveShape(f: Fields, { words, stats }: Dialect) {
  const operand = (least = 0) => numberOrFormula(f, least).optional();
  const oneOf = (known: object) => f.custom((g) => g.keyword(Object.keys(known)), '').optional();
  return {
    modify: openWord(f, [...stats, ...Object.keys(words.modify)], 'stats').optional(),
    set: operand(),
    add: operand(-LIMITS.stat),
    atMost: operand(),
    atLeast: operand(),
    forbid: oneOf(words.forbid),
    allow: oneOf(words.allow),
    compel: oneOf(words.compel),
    prefer: oneOf(words.prefer),
  };
}

/** Where the other ways of writing an ability leave its meaning in doubt. */
function doubtsOf(ability: Readonly<Record<string, unknown>>, effectKeys: readonly string[]): Flaw[] {
  const { effects, cost, pay } = ability;
  const [first] = isList(effects) ? effects : [];
  const beside = [...effectKeys, 'afterwards'].filter(
    (key) => key !== 'if' && key !== 'to' && key in ability,
  );
  return [
    ...flawIf(isObject(cost) && pay !== undefined, ['cost'], wording('cost.twice')),
    ...beside.flatMap((key) => flawIf(effects !== undefined, [key], wording('effects.beside'))),
    ...flawIf(isObject(first) && first.if !== undefined, ['effects', 0, 'if'], wording('effects.first-if')),
  ];
}

/** An ability as a definition holds it: in its full form, but perhaps with no name. */
export function writtenAbility(f: Fields, dialect: Dialect): Field<Written> {
  const shape = effectShape(f, dialect);
  const sequel = orBare(f, f.section(shape), 'effect', shape.effect);
  const section = f.section({
    name: f.name().optional(),
    when: openWord(f, [...timingsOf(dialect), ALWAYS], 'flow').optional(),
    ...shape,
    effect: openWord(f, [...dialect.effects, ...PASSIVE_EFFECTS], 'statuses').optional(),
    range: f.custom<number | 'N'>((g) => z.union([g.whole(), z.literal('N')]), 0).optional(),
    cost: f.custom<number | Price>((g) => z.union([g.whole(), price(g)]), 0).optional(),
    uses: f.whole().optional(),
    oncePerTurn: f.flag().optional(),
    may: f.flag().optional(),
    text: f.name(RULE_LIMITS.text).optional(),
    for: formula(f).optional(),
    hexes: oneOrMore(f, f.hex(), LIMITS.listLength, 1).optional(),
    effects: f.list(sequel, RULE_LIMITS.effects, 1).optional(),
    afterwards: oneOrMore(f, sequel, RULE_LIMITS.effects - 1).optional(),
    pay: f.custom(price, {}).optional(),
    aiIf: formula(f).optional(),
    evenIfDefeated: f.flag().optional(),
    ...passiveShape(f, dialect),
  });
  const needed = [['when', 'effect'], ['when', 'effects'], ...PASSIVE_EFFECTS.map((key) => [key])];
  return f
    .agreeing(section, (ability) => doubtsOf(ability, Object.keys(shape)))
    .transform(({ effects = [], cost, ...rest }): Written => {
      const [first, ...afterwards] = effects.map((one) => ({ ...(rest.to && { to: rest.to }), ...one }));
      const passive = PASSIVE_EFFECTS.find((effect) => rest[effect] !== undefined);
      return {
        ...(passive && { when: ALWAYS, effect: passive }),
        ...rest,
        ...first,
        ...(afterwards.length > 0 && { afterwards }),
        ...(typeof cost === 'object' ? { pay: cost } : cost !== undefined && { cost }),
      };
    })
    .meta({ allOf: [{ anyOf: needed.map((required) => ({ required })) }] });
}

/** A missing timing or effect stands in as '', and `range: N` as -1. The checks refuse them. */
export function abilityField(f: Fields, dialect: Dialect): Field<Ability> {
  return writtenAbility(f, dialect).transform(({ name, when = '', effect = '', range, ...rest }) => ({
    name: name ?? PASSIVE_EFFECTS.map((key) => rest[key]).find(Boolean) ?? effect,
    when,
    effect,
    ...rest,
    ...(range !== undefined && { range: range === 'N' ? -1 : range }),
  }));
}

export function abilitiesField(f: Fields, dialect: Dialect): Field<Ability[]> {
  return f.list(abilityField(f, dialect), RULE_LIMITS.ofAKind).default([]);
}
