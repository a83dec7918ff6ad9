import * as z from 'zod';
import {
  type BattleScenario,
  type DieSheet,
  type FighterSheet,
  FORMS,
  LIGHT_FATIGUE,
  MAX_TENACITY,
  OVERFATIGUE,
  type Sheet,
  STATUSES,
  TRACK_LENGTH,
} from '../../model/battle/scenario.js';
import { STANDARD_FACES } from '../../model/dice.js';
import { isList, isObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { asCause, wording } from '../cause.js';
import type { Field, Fields } from '../fields.js';
import { type Flaw, MISSING } from '../problem.js';
import { abilitiesField, effectShape } from '../rules/ability-schema.js';
import type { Dialect } from '../rules/dialect.js';
import { type OwnNames, ownNamesOf } from '../rules/own-names.js';
import {
  definitionsField,
  endingShape,
  rulesShape,
  skillsField,
  statusesField,
  traitsShape,
} from '../rules/schema.js';
import { limitField, tableOptionFields } from '../table-options.js';
import { matchWord } from '../words.js';
import { packed } from '../zod-causes.js';

export const TIMINGS = [
  'start-of-battle',
  'start-of-round',
  'end-of-round',
  'start-of-turn',
  'end-of-turn',
  'action',
  'after-engage',
  'damaged',
  'defeated',
  'entering',
  'opponent-entering',
];

/** What can lie on a track beside spent dice. */
export const TRACK_WORDS: readonly string[] = [LIGHT_FATIGUE, OVERFATIGUE, ...STATUSES];

/** Tiles and dice are named by words, which are read in any case. */
function word(f: Fields): Field<string> {
  return f.name().transform((name) => matchWord(name, TRACK_WORDS) ?? name.toLowerCase());
}

function tile(f: Fields): Field<string> {
  return f.name().transform((name) => name.toLowerCase());
}

const ONE_GOAL = wording('objective.one');

/** Only a battle with endings of its own can do without an objective. */
function whyNoObjective({ objective: goal, endings }: Readonly<Record<string, unknown>>): Flaw[] {
  if (endings !== undefined && !(isList(endings) && endings.length === 0)) return [];
  if (goal === undefined) return [{ path: ['objective'], ...asCause(MISSING) }];
  return isObject(goal) && Object.keys(goal).length === 0
    ? [{ path: ['objective'], ...asCause(ONE_GOAL) }]
    : [];
}

function objective(f: Fields): Field<BattleScenario['objective']> {
  const goal = f
    .section({
      eliminate: f.list(f.name(), LIMITS.units, 1).optional(),
      survive: f.whole(1, LIMITS.rounds).optional(),
      survey: f.whole(1).optional(),
      uncover: f.whole(1).optional(),
    })
    .refine((one) => Object.keys(one).length <= 1, {
      message: packed(ONE_GOAL),
      when: ({ issues }) => issues.length === 0,
    });
  return z.union([f.keyword(['conquer'], wording('otherwise.objective')), goal]);
}

function die(f: Fields, dialect: Dialect): Field<DieSheet> {
  const face = (g: Fields): Field<DieSheet['faces'][number]> =>
    z.union([
      g.whole(),
      g.keyword(['tenacity'], wording('otherwise.face')),
      g
        .section({
          name: g.name().optional(),
          ...effectShape(g, dialect),
          range: g.whole().optional(),
          value: g.whole().optional(),
        })
        .transform(({ name, ...spec }) => ({ name: name ?? spec.effect, ...spec })),
    ]);
  return f.section({
    id: word(f),
    forms: f.list(f.keyword(FORMS), FORMS.length, 1),
    slots: f.flag().optional(),
    faces: f.list(f.custom(face, 0), LIMITS.faces, 1),
  });
}

function targets(f: Fields): Field<number> {
  return z.union([f.whole(), f.keyword(['all'], wording('otherwise.number')).transform(() => LIMITS.stat)]);
}

function withOwnNames(scenario: BattleScenario, names: OwnNames): BattleScenario {
  const sheet = <S extends Sheet>(one: S): S => ({
    ...one,
    skills: one.skills.map(names.skill),
    abilities: one.abilities.map(names.ability),
  });
  const fighter = <S extends FighterSheet>(one: S): S => ({
    ...sheet(one),
    statuses: one.statuses.map(names.status),
  });
  return {
    ...scenario,
    ...names.rules,
    ...(names.skills && { skills: names.skills }),
    dice: scenario.dice.map((one) => ({
      ...one,
      faces: one.faces.map((face) => (typeof face === 'object' ? names.ability(face) : face)),
    })),
    adventurers: scenario.adventurers.map((one) => ({
      ...sheet(one),
      track: one.track.map((item) => (one.dice.includes(item) ? item : names.status(item))),
    })),
    companions: scenario.companions.map(fighter),
    enemies: scenario.enemies.map(fighter),
    reserves: scenario.reserves.map(fighter),
  };
}

export function battleSchema(f: Fields, dialect: Dialect): Field<BattleScenario> {
  const figure = {
    id: f.name(),
    health: f.whole(1),
    hp: f.whole(1).optional(),
    defence: f.whole().default(0),
  };
  const powers = {
    skills: skillsField(f, dialect),
    abilities: abilitiesField(f, dialect),
    ...traitsShape(f),
  };
  const fighter = {
    dice: f.whole(0, LIMITS.dice),
    move: f.whole(0, LIMITS.move).default(2),
    range: f.whole().default(1),
    targets: f.custom(targets, 1).default(1),
    statuses: statusesField(f, dialect).default([]),
  };
  const enemy = {
    ...figure,
    level: f.whole(),
    ...fighter,
    priority: f.keyword(['weakest', 'strongest']).default('weakest'),
    quest: f.flag().default(false),
    mark: f.hex().optional(),
    ...powers,
  };
  const adventurer = f
    .section({
      ...figure,
      at: f.hex().optional(),
      stamina: f.whole(0, LIMITS.move),
      magicka: f.whole(0, LIMITS.dice),
      cooldown: f.whole(),
      tenacity: f.whole(0, MAX_TENACITY).default(0),
      bonusHp: f.whole().optional(),
      dice: f.list(word(f)).default([]),
      track: f.list(word(f), TRACK_LENGTH).default([]),
      statuses: statusesField(f, dialect).optional(),
      ...powers,
    })
    .transform(({ statuses = [], ...sheet }) => ({ ...sheet, track: [...sheet.track, ...statuses] }));
  const ending = f.section({ ...endingShape(f), outcome: f.keyword(['victory', 'defeat']) });
  const battle = f.section({
    ...f.header('battle'),
    options: f
      .section({
        fatigueAfter: f.whole(0, LIMITS.rounds).default(5),
        roundLimit: f.whole(1, LIMITS.rounds).default(100),
        maimedTrueDamage: f.keyword(['whole', 'halved']).default('whole'),
        questStatuses: f.keyword(['immune', 'gained']).default('immune'),
        lowerNewcomers: f.keyword(['act', 'wait']).default('act'),
        dicelessEngage: f.keyword(['legal', 'refused']).default('legal'),
        endCheck: f.keyword(['round', 'turn']).optional(),
        turnLimit: limitField(f, 'turnLimit'),
        ...tableOptionFields(f),
      })
      .prefault({}),
    entrance: tile(f),
    objective: f.custom(objective, 'conquer').optional(),
    firstPlayer: f.name().optional(),
    counter: f.whole(1, LIMITS.rounds + 1).default(1),
    tokens: f.list(tile(f)).optional(),
    dice: f.list(die(f, dialect)).default([]),
    enemyDie: f.list(f.whole(), LIMITS.faces, 1).default([...STANDARD_FACES]),
    adventurers: f.list(adventurer, LIMITS.units, 1),
    companions: f.list(f.section({ ...figure, at: f.hex().optional(), ...fighter, ...powers })).default([]),
    enemies: f.list(f.section({ ...enemy, at: f.hex() })),
    reserves: f.list(f.section(enemy)).default([]),
    ...rulesShape(f, dialect, ending),
    skills: definitionsField(f, dialect),
  });
  return f
    .agreeing(battle, whyNoObjective)
    .transform((read) =>
      withOwnNames({ ...read, objective: read.objective ?? {} }, ownNamesOf(dialect, read, read.skills)),
    )
    .meta({ allOf: [{ anyOf: [{ required: ['objective'] }, { required: ['endings'] }] }] });
}
