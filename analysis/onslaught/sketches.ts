import fc from 'fast-check';
import { PRIORITIES } from '../../model/onslaught/priorities.js';
import { UPGRADES } from '../../model/onslaught/scenario.js';
import { abilities, lowLimits, type Unnamed } from '../arbitraries/abilities.js';
import { boards, roomyBoards, spot } from '../arbitraries/boards.js';
import { between, extra, flag, mostly, several, sometimes } from '../arbitraries/common.js';

export const REACTIONS = ['opponent-entering', 'damaged', 'defeated'];

const ability = abilities({
  timings: [
    'start-of-turn',
    'end-of-turn',
    'before-move',
    'after-move',
    'entering',
    'attacking',
    ...REACTIONS,
  ],
  effects: ['damage', 'damage', 'damage', 'heal', 'teleport', 'upgrade'],
  amounts: ['round'],
  recipients: ['self', 'self', 'opponents', 'allies', 'side'],
  recipientsAt: {
    attacking: ['targets', 'beside-target'],
    'after-move': ['newly-adjacent'],
    damaged: ['attacker', 'attacker'],
    defeated: ['attacker', 'attacker'],
    'opponent-entering': ['entrant', 'entrant', 'entrant'],
  },
}).map(
  (one): Unnamed => (one.effect === 'teleport' || one.effect === 'upgrade' ? { ...one, to: 'self' } : one),
);

const TALENTS = [
  ...['armored', 'flying', 'air-defence', 'camouflage', 'quick-strike', 'quick-counter'],
  ...['splash', 'impale', 'toxic', 'healing', 'blink 2'],
];

const talents = (names: readonly string[]) =>
  fc.uniqueArray(fc.constantFrom(...names), { minLength: 1, maxLength: 3 });

const powers = (names: readonly string[]) => ({
  abilities: sometimes(several(ability, 1, 2), 5),
  talents: sometimes(talents(names), 2),
});

const member = {
  ...powers(TALENTS),
  health: between(1, 5),
  attack: between(0, 3),
  move: fc.constantFrom(1, 2, 2, 3, 3, 4, 0),
  range: sometimes(between(0, 3)),
  terrain: sometimes(fc.constantFrom('plains', 'forest', 'mountain', 'water')),
};

const unit = fc.record({
  ...member,
  kind: fc.constantFrom('minion', 'minion', 'hero'),
  spot: sometimes(spot, 2),
  wounds: sometimes(between(1, 2), 4),
  upgrade: sometimes(fc.constantFrom('attack', 'fortification'), 4),
  group: sometimes(several(fc.record(member), 1, 2), 6),
});

const spire = fc.record({
  ...powers(['air-defence', 'snare', 'armored', 'toxic']),
  spot,
  upgrades: several(fc.constantFrom('attack', 'attack', ...UPGRADES), 0, 4),
});

const faction = fc.record({
  units: several(unit, 0, 4),
  spires: sometimes(several(spire, 1, 3), 2),
  control: fc.constantFrom('player', 'ai'),
  spot,
  health: sometimes(between(1, 4), 2),
  /** For a third or fourth faction: whose ally it is. */
  ally: sometimes(fc.nat(1), 2),
  mark: sometimes(spot, 6),
});

const landmark = fc.record({
  ...powers(['riftwalk', 'armored', 'toxic', 'quick-counter']),
  spot,
  revealed: flag(),
  health: sometimes(between(1, 3), 2),
  attack: sometimes(between(1, 2), 2),
});

const priorities = sometimes(fc.shuffledSubarray([...PRIORITIES], { maxLength: 4 }), 8);

const GROUNDS = [...'..........pfmw'];

/** What makes a small wave into one that lasts. The lists are for the first two factions. */
const growth = fc.record({
  board: roomyBoards(GROUNDS),
  armies: several(fc.record({ units: several(unit, 3, 3), isPlayers: mostly(fc.constant(true), 3) }), 2, 2),
  health: extra(3, 9),
  gateHealth: between(12, 28),
  rounds: extra(14, 18),
  isFeud: flag(5),
  keepsLimits: flag(4),
});

/** The parts of a wave, before they are made to fit each other. */
export const sketches = fc.record({
  growth: mostly(growth, 10),
  roundLimit: between(1, 5),
  factions: fc.oneof(
    { arbitrary: several(faction, 2, 2), weight: 3 },
    { arbitrary: several(faction, 2, 4), weight: 1 },
  ),
  landmarks: sometimes(several(landmark, 1, 3)),
  rifts: sometimes(several(spot, 1, 3), 4),
  board: boards({ words: GROUNDS, hexes: 4 }),
  // What every unit has as well. Without it, two rare powers would hardly ever meet.
  common: sometimes(several(ability, 1, 2), 5),
  commonTalents: sometimes(talents(TALENTS), 6),
  options: fc.record({
    displacement: sometimes(fc.constantFrom('full-move', 'last-resort'), 2),
    displaceMinions: sometimes(fc.constant('friendly')),
    aiPriority: sometimes(fc.constant('progress')),
    aiHeroStops: sometimes(fc.constant('mark')),
    aiMoveOrder: sometimes(fc.constant('leading')),
    blockedMinions: sometimes(fc.constant('stay'), 4),
    turnLimit: sometimes(between(1, 3), 6),
    listedRoute: sometimes(fc.constant('first-found'), 4),
  }),
  spireDie: sometimes(several(between(0, 3), 1, 3), 6),
  priorities: fc.record({ spires: priorities, attacks: priorities }),
  limits: sometimes(lowLimits, 4),
});

export type Sketch = typeof sketches extends fc.Arbitrary<infer T> ? T : never;
