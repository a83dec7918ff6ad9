// Small games with claims, and a judge of any search that is given them.
import { expect } from 'vitest';
import { replay } from '../../play/replay.js';
import { load } from '../support/table.js';
import { chanceOf, everyState, verdictOn } from './oracle.js';

const unit = (game, id) => game.units.find((one) => one.id === id);

/** Each is said twice: as a formula for the search, and as a function for the oracle. */
const always = (formula, isTrue) => ({ kind: 'always', formula, isTrue });
const possible = (formula, isTrue) => ({ kind: 'possible', formula, isTrue });
const invariant = (formula, isTrue) => ({ kind: 'invariant', formula, isTrue });

const hero = { id: 'hero', health: 2, stamina: 1, magicka: 0, cooldown: 1, dice: ['foil'] };

export const duel = (more = {}) => ({
  rules: 'battle',
  options: { roundLimit: 2 },
  map: 'a a',
  entrance: 'a',
  objective: 'conquer',
  dice: [{ id: 'foil', forms: ['light-weapon'], faces: [0, 1, 1, 2, 2, 2] }],
  adventurers: [{ ...hero, at: 'B1' }],
  enemies: [{ id: 'foe', level: 1, at: 'A1', health: 2, dice: 1 }],
  ...more,
});

/** The listed routes to B1 and to C1 keep to the top row, and only a way round enters the spring on A2. */
export const spring = (more = {}) =>
  duel({
    options: { roundLimit: 1 },
    map: 'a a a a\n a - - -',
    adventurers: [{ ...hero, at: 'A1', stamina: 3, stats: { wet: 0 } }],
    enemies: [{ id: 'foe', level: 1, at: 'D1', health: 1, dice: 0, move: 0 }],
    houseRules: [
      { name: 'spring', when: 'entering', hexes: ['A2'], effect: 'raise-stat', stat: 'wet', to: 'entrant' },
      { name: 'one move', for: 'adventurers', forbid: 'move', if: 'self.moves > 0' },
    ],
    endings: [{ name: 'water', if: 'any(adventurers on C1 where it.wet > 0)', outcome: 'victory' }],
    ...more,
  });

const CASES = {
  'a duel': [
    duel(),
    always('round >= 1', ({ round }) => round >= 1),
    possible('round = 0', ({ round }) => round === 0),
    invariant('play has begun', ({ round }) => round >= 1),
    invariant('the hero has a die', (game) => game.scenario.adventurers[0].dice.length === 1),
    always('round > 1', ({ round }) => round > 1),
    always('count(adventurers) = 1', (game) => unit(game, 'hero').hp > 0),
    always('unit("hero").hp <= 2', (game) => unit(game, 'hero').hp <= 2),
    possible('round = 2 and unit("foe").hp = 1', (game) => game.round === 2 && unit(game, 'foe').hp === 1),
    // The last choices of each list lead to a longer game than the first do.
    possible(
      'unit("foe").hp = 1 or round = 2 and unit("hero").engages = 1',
      (game) =>
        unit(game, 'foe').hp === 1 ||
        (game.round === 2 && game.turn?.unit === 'hero' && game.turn.engages === 1),
    ),
    possible('round = 3', ({ round }) => round === 3),
    // A die is about to be entered whenever the foe attacks, and at no other wait is it the foe's turn.
    possible('unit("foe").engages = 1', ({ turn }) => turn?.unit === 'foe' && turn.engages === 1),
  ],
  'a state that lasts no time': [
    duel({
      houseRules: [
        { name: 'sting', when: 'start-of-round', effect: 'true-damage', to: 'enemies' },
        { name: 'mend', for: 'enemies', when: 'damaged', effect: 'heal', amount: 2 },
      ],
    }),
    always('unit("foe").hp != 1', (game) => unit(game, 'foe').hp !== 1),
  ],
  'what only a claim reads': [
    duel({ options: { roundLimit: 1 } }),
    possible('unit("foe").hpLost = 1', (game) => unit(game, 'foe').hp === 1 && game.turn?.unit === 'hero'),
    possible(
      'unit("hero").start != unit("hero").at',
      (game) => unit(game, 'hero').at === 'A1' && game.turn?.unit === 'hero',
    ),
  ],
  'a way round': [
    spring(),
    always('unit("hero").wet = 0 or unit("hero").at = "A2"', (game) => {
      const { stats, at } = unit(game, 'hero');
      return stats.wet === 0 || at === 'A2';
    }),
    always('unit("hero").wet <= 1', (game) => unit(game, 'hero').stats.wet <= 1),
  ],
};

function prepared([draft, ...claims]) {
  const written = claims.filter(({ kind }) => kind !== 'invariant');
  const read = load({
    ...draft,
    claims: written.map(({ kind, formula }) => ({ name: formula, [kind]: formula })),
  });
  const properties = claims
    .filter(({ kind }) => kind === 'invariant')
    .map(({ formula: name, isTrue: holds }) => ({ name, holds }));
  return { ...read, claims, properties, states: everyState(read) };
}

const known = new Map();

export const caseNames = Object.keys(CASES);

function expectShown({ ruleSet }, { kind, isTrue }, record) {
  const { session, divergence } = replay(ruleSet, record);
  expect(divergence).toBeUndefined();
  expect(isTrue(session.getSnapshot().context)).toBe(kind === 'possible');
}

/** Throws unless the search agrees with the oracle, both when it is complete and wherever it is cut short. */
export function holdToOracle(search, name) {
  if (!known.has(name)) known.set(name, prepared(CASES[name]));
  const given = known.get(name);
  const { ruleSet, scenario, claims, properties, states } = given;
  for (const maxStates of [states.length, states.length - 1, 40, 16, 3]) {
    const result = search(ruleSet, scenario, { properties, maxStates });
    const isComplete = maxStates >= states.length;
    expect(result).toMatchObject({ complete: isComplete, states: Math.min(maxStates, states.length) });
    for (const claim of claims) {
      const { status, steps } = verdictOn(states, claim);
      const found = result.properties.find((one) => one.name === claim.formula);
      const record = (found.counterexample ?? found.witness)?.record;
      const due = isComplete || record ? status : 'cut-short';
      const ok = !['failed', 'ruled-out'].includes(due);
      expect(found, `${claim.formula}, within ${maxStates}`).toMatchObject({ status: due, ok });
      // The first half of its states are the nearest.
      const isEarly = states.filter(({ depth }) => depth <= steps).length <= maxStates / 2;
      if (steps !== undefined && (isComplete || isEarly)) expect(found.shortest, claim.formula).toBe(true);
      if (found.shortest) expect(record.steps.length, claim.formula).toBe(steps);
      if (record) expectShown(given, claim, record);
    }
    expect(result.ok).toBe(result.properties.every(({ ok }) => ok));
    const victory = result.outcomes.find(({ outcome }) => outcome === 'victory');
    if (isComplete) {
      expect(victory.bestPlay).toBeCloseTo(chanceOf(states, 'victory', true), 11);
      expect(victory.random).toBeCloseTo(chanceOf(states, 'victory', false), 11);
    }
  }
}
