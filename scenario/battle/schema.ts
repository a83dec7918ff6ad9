import { z } from 'zod';
import type { Kit } from '../../model/ability.js';
import type { Battle } from '../../model/battle/battle.js';
import {
  type BattleScenario,
  type DieSheet,
  FORMS,
  LIGHT_FATIGUE,
  MAX_TENACITY,
  OVERFATIGUE,
  STATUSES,
  TRACK_LENGTH,
} from '../../model/battle/scenario.js';
import { STANDARD_FACES } from '../../model/dice.js';
import { LIMITS } from '../../model/limits.js';
import { abilitiesField, effectShape, skillsField, type Vocabulary } from '../ability-fields.js';
import type { Field, Fields } from '../fields.js';
import { limitField, tableOptionFields } from '../table-options.js';
import { matchWord } from '../words.js';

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

function objective(f: Fields): Field<BattleScenario['objective']> {
  const goal = f
    .section({
      eliminate: f.list(f.name(), LIMITS.units, 1).optional(),
      survive: f.whole(1, LIMITS.rounds).optional(),
      survey: f.whole(1).optional(),
      uncover: f.whole(1).optional(),
    })
    .refine((one) => Object.keys(one).length === 1, {
      message: 'expected exactly one of eliminate, survive, survey and uncover',
      when: ({ issues }) => issues.length === 0,
    });
  return z.union([
    f.keyword(['conquer'], '{ eliminate: [chief] }, { survive: 8 }, { survey: 3 } or { uncover: 3 }'),
    goal,
  ]);
}

function die(f: Fields, vocabulary: Vocabulary): Field<DieSheet> {
  const face = (g: Fields): Field<DieSheet['faces'][number]> =>
    z.union([
      g.whole(),
      g.keyword(['tenacity'], 'a number, or an effect such as { effect: heal }'),
      g
        .section({ name: g.name().optional(), ...effectShape(g, vocabulary) })
        .transform(({ name, ...spec }) => ({ name: name ?? spec.effect, ...spec })),
    ]);
  return f.section({
    id: word(f),
    forms: f.list(f.keyword(FORMS), FORMS.length, 1),
    faces: f.list(f.custom(face, 0), LIMITS.faces, 1),
  });
}

export function battleSchema(f: Fields, { effects, skills }: Kit<Battle>): Field<BattleScenario> {
  const vocabulary: Vocabulary = {
    timings: TIMINGS,
    effects: Object.keys(effects),
    recipients: ['self', 'targets', 'attacker', 'entrant', 'opponents', 'allies', 'side'],
    amounts: ['round', 'adventurers'],
  };
  const figure = {
    id: f.name(),
    health: f.whole(1),
    hp: f.whole(1).optional(),
    defence: f.whole().default(0),
  };
  const powers = { skills: skillsField(f, skills, vocabulary), abilities: abilitiesField(f, vocabulary) };
  const fighter = {
    dice: f.whole(0, LIMITS.dice),
    move: f.whole(0, LIMITS.move).default(2),
    range: f.whole().default(1),
    targets: f.whole().default(1),
    statuses: f.list(f.keyword(STATUSES), STATUSES.length).default([]),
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
  const adventurer = f.section({
    ...figure,
    at: f.hex().optional(),
    stamina: f.whole(0, LIMITS.move),
    magicka: f.whole(0, LIMITS.dice),
    cooldown: f.whole(),
    tenacity: f.whole(0, MAX_TENACITY).default(0),
    dice: f.list(word(f)).default([]),
    track: f.list(word(f), TRACK_LENGTH).default([]),
    ...powers,
  });
  return f.section({
    ...f.header('battle'),
    options: f
      .section({
        fatigueAfter: f.whole(0, LIMITS.rounds).default(5),
        roundLimit: f.whole(1, LIMITS.rounds).default(100),
        maimedTrueDamage: f.keyword(['whole', 'halved']).default('whole'),
        questStatuses: f.keyword(['immune', 'gained']).default('immune'),
        lowerNewcomers: f.keyword(['act', 'wait']).default('act'),
        dicelessEngage: f.keyword(['legal', 'refused']).default('legal'),
        turnLimit: limitField(f, 'turnLimit'),
        ...tableOptionFields(f),
      })
      .prefault({}),
    entrance: tile(f),
    objective: f.custom(objective, 'conquer'),
    firstPlayer: f.name().optional(),
    counter: f.whole(1, LIMITS.rounds + 1).default(1),
    tokens: f.list(tile(f)).optional(),
    dice: f.list(die(f, vocabulary)).default([]),
    enemyDie: f.list(f.whole(), LIMITS.faces, 1).default([...STANDARD_FACES]),
    adventurers: f.list(adventurer, LIMITS.units, 1),
    companions: f.list(f.section({ ...figure, at: f.hex().optional(), ...fighter, ...powers })).default([]),
    enemies: f.list(f.section({ ...enemy, at: f.hex() })),
    reserves: f.list(f.section(enemy)).default([]),
  });
}
