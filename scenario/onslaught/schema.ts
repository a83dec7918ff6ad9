import { STANDARD_FACES } from '../../model/dice.js';
import { own } from '../../model/json.js';
import { HIGHEST_PLAY_LIMIT, LIMITS } from '../../model/limits.js';
import { ATTACK_PRIORITY, PRIORITIES, SPIRE_PRIORITY } from '../../model/onslaught/priorities.js';
import {
  type OnslaughtScenario,
  type Powers,
  TERRAIN_LETTERS,
  teamOf,
  UPGRADES,
} from '../../model/onslaught/scenario.js';
import { TERRAINS } from '../../pathing/board.js';
import type { Field, Fields } from '../fields.js';
import { abilitiesField } from '../rules/ability-schema.js';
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
import { tableOptionFields } from '../table-options.js';

function options(f: Fields): Field<OnslaughtScenario['options']> {
  return f
    .section({
      displacement: f.keyword(['closer', 'full-move', 'last-resort']).default('closer'),
      displaceMinions: f.keyword(['flying', 'friendly']).default('flying'),
      aiPriority: f.keyword(['steps', 'progress']).default('steps'),
      aiHeroStops: f.keyword(['any-target', 'mark']).default('any-target'),
      aiMoveOrder: f.keyword(['free', 'leading']).default('free'),
      blockedMinions: f.keyword(['swap', 'stay']).default('swap'),
      turnLimit: f.whole(1, HIGHEST_PLAY_LIMIT).optional(),
      ...tableOptionFields(f),
      roundLimit: f.whole(1, LIMITS.rounds).default(100),
    })
    .prefault({});
}

function withOwnNames(scenario: OnslaughtScenario, names: OwnNames): OnslaughtScenario {
  const figure = <P extends Powers>(one: P): P => ({
    ...one,
    talents: one.talents.map(names.skill),
    abilities: one.abilities.map(names.ability),
    ...(one.statuses && { statuses: one.statuses.map(names.status) }),
  });
  const { factions, landmarks, endings, stepCosts } = scenario;
  const teamCalled = (name = ''): string => {
    const faction = factions.find((one) => teamOf(one) === name) ?? factions.find(({ id }) => id === name);
    return faction ? teamOf(faction) : name;
  };
  return {
    ...scenario,
    ...names.rules,
    ...(names.skills && { talents: names.skills }),
    ...(stepCosts && {
      stepCosts: Object.fromEntries(
        Object.entries(stepCosts).map(([word, cost]) => [own(TERRAIN_LETTERS, word) ?? word, cost]),
      ),
    }),
    ...(endings && { endings: endings.map((one) => ({ ...one, winner: teamCalled(one.winner) })) }),
    factions: factions.map((faction) => ({
      ...faction,
      units: faction.units.map((unit) => ({ ...figure(unit), group: unit.group.map(figure) })),
      spires: faction.spires.map(figure),
    })),
    landmarks: landmarks.map(figure),
  };
}

export function onslaughtSchema(f: Fields, dialect: Dialect): Field<OnslaughtScenario> {
  const powers = {
    talents: skillsField(f, dialect),
    abilities: abilitiesField(f, dialect),
    statuses: statusesField(f, dialect).optional(),
    ...traitsShape(f),
  };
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
  return f
    .section({
      ...f.header('onslaught'),
      options: options(f),
      spireDie: f.list(f.whole(), LIMITS.faces, 1).default([...STANDARD_FACES]),
      priorities: f
        .section({
          spires: levels.default([...SPIRE_PRIORITY]),
          attacks: levels.default([...ATTACK_PRIORITY]),
        })
        .prefault({}),
      factions: f.list(faction, 4, 2),
      landmarks: f.list(landmark).default([]),
      ...rulesShape(f, dialect, f.section({ ...endingShape(f), winner: f.name() })),
      talents: definitionsField(f, dialect),
    })
    .transform((read) => withOwnNames(read, ownNamesOf(dialect, read, read.talents)));
}
