import fc from 'fast-check';
import { FORMS, LIGHT_FATIGUE, OVERFATIGUE, STATUSES } from '../../model/battle/scenario.js';
import { TIMINGS } from '../../scenario/battle/schema.js';
import { abilities, lowLimits } from '../arbitraries/abilities.js';
import { boards, roomyBoards, spot } from '../arbitraries/boards.js';
import { between, extra, flag, mostly, several, sometimes } from '../arbitraries/common.js';

export const ARRIVALS = ['bring-in', 'replace'];
const EFFECTS = [
  ...['heal', 'damage', 'true-damage', 'lower-counter', 'lower-counter', 'raise-counter', ...STATUSES],
  ...[LIGHT_FATIGUE, OVERFATIGUE, 'recover-dice', 'gain-tenacity', ...ARRIVALS],
];
const SKILLS = ['aggressive', 'arcane', 'swift', ...STATUSES, 'decay', 'recover', 'enfeeble 2', 'riposte 1'];

// Odd names come last, so that shrinking drops them.
export const NAMES = {
  adventurers: ['ash', 'wren', 'Кузнец', 'constructor'],
  companions: ['hound', '<b>'],
  enemies: ['wolf', 'ogre', 'bat', '__proto__'],
  reserves: ['imp', 'imp-2'],
};

const ability = abilities({
  timings: TIMINGS,
  effects: EFFECTS,
  amounts: ['round', 'adventurers'],
  recipients: ['self', 'self', 'opponents', 'allies', 'side'],
  recipientsAt: {
    'after-engage': ['targets', 'targets', 'targets'],
    damaged: ['attacker', 'attacker'],
    defeated: ['attacker', 'attacker'],
    'opponent-entering': ['entrant', 'entrant', 'entrant'],
  },
});

const figure = (skills: readonly string[]) => ({
  abilities: sometimes(several(ability, 1, 3)),
  skills: sometimes(fc.uniqueArray(fc.constantFrom(...skills), { minLength: 1, maxLength: 3 })),
  spot,
  health: between(1, 7),
  wounds: sometimes(between(1, 3), 4),
  defence: sometimes(between(1, 2), 5),
});

const fighter = {
  dice: between(0, 3),
  move: sometimes(between(0, 4)),
  range: sometimes(between(0, 3)),
  targets: sometimes(between(0, 3), 4),
  statuses: sometimes(fc.subarray([...STATUSES]), 5),
};

const adventurer = fc.record({
  ...figure(SKILLS),
  deploys: flag(),
  stamina: fc.constantFrom(1, 2, 3, 2, 3, 0, 5),
  magicka: between(0, 3),
  cooldown: between(0, 3),
  tenacity: sometimes(between(1, 5)),
  cost: sometimes(between(1, 2)),
  dice: several(fc.constantFrom('combat', 'combat', 'charm'), 0, 8),
  track: sometimes(
    several(fc.constantFrom(LIGHT_FATIGUE, LIGHT_FATIGUE, OVERFATIGUE, ...STATUSES), 1, 13),
    4,
  ),
});

const companion = fc.record({ ...figure(SKILLS), ...fighter, deploys: flag(2) });

const enemy = fc.record({
  ...figure([...SKILLS, 'rush', 'rush', `rally ${NAMES.reserves[0]}`]),
  ...fighter,
  level: between(1, 3),
  priority: sometimes(fc.constant('strongest')),
  quest: flag(8),
  mark: sometimes(spot, 4),
});

const face = fc.oneof(
  between(0, 3),
  fc.constant('tenacity'),
  fc.constantFrom(
    { effect: 'heal' },
    { effect: 'bane', to: 'targets' },
    { effect: 'lower-counter' },
    { effect: 'damage', to: 'opponents', range: 1 },
  ),
);

const TILES = ['a', 'a', 'b', 'b', 'c', 'd', 'e'];

/** What makes a small battle into one that lasts. */
const growth = fc.record({
  board: roomyBoards(TILES),
  adventurers: several(adventurer, 1, 2),
  enemies: several(enemy, 1, 2),
  partyHealth: extra(5, 13),
  enemyHealth: extra(2, 7),
  rounds: extra(6, 9),
  keepsMarks: flag(3),
  isFeud: flag(5),
});

/** The parts of a battle, before they are made to fit each other. */
export const sketches = fc.record({
  growth: mostly(growth, 10),
  roundLimit: between(1, 8),
  enemies: several(enemy, 0, NAMES.enemies.length),
  companions: sometimes(several(companion, 1, NAMES.companions.length), 2),
  reserves: sometimes(several(enemy, 1, NAMES.reserves.length)),
  first: adventurer,
  others: sometimes(several(adventurer, 1, NAMES.adventurers.length - 1), 2),
  board: boards({ words: TILES, hexes: 2 }),
  // What every unit has as well. Without it, two rare abilities would hardly ever meet.
  common: sometimes(several(ability, 1, 2), 4),
  turnLimit: sometimes(between(1, 3), 30),
  limits: sometimes(lowLimits, 30),
  readings: sometimes(
    fc.record(
      {
        maimedTrueDamage: fc.constant('halved'),
        questStatuses: fc.constant('gained'),
        lowerNewcomers: fc.constant('wait'),
        dicelessEngage: fc.constant('refused'),
        listedRoute: fc.constant('first-found'),
        routePauses: fc.constant('for-any-ability'),
      },
      { requiredKeys: [] },
    ),
    6,
  ),
  // It shrinks to 0, since the sooner fatigue comes, the shorter a game that needs it.
  fatigueAfter: fc.oneof({ withCrossShrink: true }, between(0, 4), fc.constant(undefined)),
  counter: sometimes(between(2, 6)),
  goal: fc.constantFrom('survive', 'conquer', 'conquer', 'eliminate', 'survey', 'uncover', 'uncover'),
  target: fc.nat(7),
  firstPlayer: sometimes(fc.nat(3), 2),
  enemyDie: sometimes(several(between(0, 3), 1, 3), 6),
  charm: fc.record({ forms: fc.subarray([...FORMS], { minLength: 1 }), faces: several(face, 1, 4) }),
});

export type Sketch = typeof sketches extends fc.Arbitrary<infer T> ? T : never;
