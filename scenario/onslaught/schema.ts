import type { Kit } from '../../model/ability.js';
import { STANDARD_FACES } from '../../model/dice.js';
import { LIMITS } from '../../model/limits.js';
import { ATTACK_PRIORITY, PRIORITIES, SPIRE_PRIORITY } from '../../model/onslaught/priorities.js';
import { type OnslaughtScenario, UPGRADES } from '../../model/onslaught/scenario.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { TERRAINS } from '../../pathing/board.js';
import { abilitiesField, skillsField } from '../ability-fields.js';
import type { Field, Fields } from '../fields.js';
import { tableOptionFields } from '../table-options.js';

const TIMINGS = [
  'start-of-turn',
  'end-of-turn',
  'before-move',
  'after-move',
  'entering',
  'opponent-entering',
  'attacking',
  'damaged',
  'defeated',
];

const RECIPIENTS = [
  'self',
  'targets',
  'beside-target',
  'newly-adjacent',
  'attacker',
  'entrant',
  'opponents',
  'allies',
  'side',
];

function options(f: Fields): Field<OnslaughtScenario['options']> {
  return f
    .section({
      displacement: f.keyword(['closer', 'full-move', 'last-resort']).default('closer'),
      displaceMinions: f.keyword(['flying', 'friendly']).default('flying'),
      aiPriority: f.keyword(['steps', 'progress']).default('steps'),
      aiHeroStops: f.keyword(['any-target', 'mark']).default('any-target'),
      aiMoveOrder: f.keyword(['free', 'leading']).default('free'),
      blockedMinions: f.keyword(['swap', 'stay']).default('swap'),
      ...tableOptionFields(f),
      roundLimit: f.whole(1, LIMITS.rounds).default(100),
    })
    .prefault({});
}

export function onslaughtSchema(f: Fields, { effects, skills }: Kit<Wave>): Field<OnslaughtScenario> {
  const vocabulary = {
    timings: TIMINGS,
    effects: Object.keys(effects),
    recipients: RECIPIENTS,
    amounts: ['round'],
  };
  const powers = { talents: skillsField(f, skills, vocabulary), abilities: abilitiesField(f, vocabulary) };
  const upgrades = f.list(f.keyword(UPGRADES)).default([]);
  const hp = f.whole(1).optional();
  const range = f.whole().default(1);
  const kind = f.keyword(['minion', 'hero']);
  const stats = {
    health: f.whole(1),
    attack: f.whole(),
    move: f.whole(0, LIMITS.move),
    range,
    terrain: f.keyword(TERRAINS).default('path'),
    ...powers,
  };
  const unit = f.section({
    id: f.name(),
    kind,
    at: f.hex().optional(),
    ...stats,
    hp,
    capacity: f.whole().optional(),
    upgrades,
    group: f.list(f.section({ id: f.name(), kind: kind.default('minion'), ...stats })).default([]),
  });
  const faction = f.section({
    id: f.name(),
    control: f.keyword(['player', 'ai']),
    team: f.name().optional(),
    gate: f.section({ at: f.hex(), health: f.whole(1).default(10), hp }),
    mark: f.hex().optional(),
    units: f.list(unit).default([]),
    spires: f.list(f.section({ id: f.name(), at: f.hex(), upgrades, ...powers })).default([]),
  });
  const landmark = f.section({
    id: f.name(),
    at: f.hex(),
    revealed: f.flag().default(false),
    health: f.whole(1).optional(),
    hp,
    attack: f.whole().optional(),
    range,
    ...powers,
  });
  const levels = f.list(f.keyword(PRIORITIES), PRIORITIES.length);
  return f.section({
    ...f.header('onslaught'),
    options: options(f),
    spireDie: f.list(f.whole(), LIMITS.faces, 1).default([...STANDARD_FACES]),
    priorities: f
      .section({ spires: levels.default([...SPIRE_PRIORITY]), attacks: levels.default([...ATTACK_PRIORITY]) })
      .prefault({}),
    factions: f.list(faction, 4, 2),
    landmarks: f.list(landmark).default([]),
  });
}
