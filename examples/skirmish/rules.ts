import type { RuleSet } from 'battlechart';
import { checkPieces, refusal, unitOf } from 'battlechart/kit';
import { straightDistance } from 'battlechart/pathing';
import { BANDS, type Skirmish, type SkirmishScenario, schema } from './game.js';
import { mover } from './guards.js';
import { skirmishMachine } from './machine.js';

export const skirmish: RuleSet<SkirmishScenario, Skirmish> = {
  id: 'skirmish',
  version: 1,
  machine: skirmishMachine,
  outcomes: ['won', 'drawn'],
  rules: {
    'skirmish.alternate': {
      text: 'The bands activate one unit each in turn, until all have acted. They take turns to open a round.',
    },
    'skirmish.move': { text: 'An activated unit may move up to its move, over free hexes.' },
    'skirmish.strike': {
      text: 'Then it may roll its dice against an adjacent foe, who takes the total as damage.',
    },
    'skirmish.ability': { text: 'Abilities resolve when their owner is activated or damaged.' },
    'skirmish.relic': {
      text: 'After a round, the band on the relic scores. A band wins by reaching the goal, or by standing alone.',
    },
  },
  schema,
  check: (scenario) => [
    ...checkPieces(scenario, 'units', scenario.units),
    ...checkPieces(scenario, 'relic', [{ id: 'relic', at: scenario.relic }]),
  ],
  scene: (game) => ({
    ground: 'tiles',
    sides: BANDS,
    pieces: game.units.map(({ id, band, at, hp, health, move, dice }) => ({
      id,
      kind: 'unit',
      side: band,
      at,
      hp,
      health,
      stats: { move, dice },
    })),
    markers: [{ at: game.scenario.relic, name: 'relic' }],
    active: game.activated.at(-1),
  }),
  mover: (game, id) =>
    unitOf(game, id).at
      ? mover(game, unitOf(game, id))
      : refusal('skirmish.move', 'not-on-map', { unit: id }),
  // The greedy bot heads for the relic, and strikes whenever it can.
  rate: (game, { events, unit }) =>
    events.map(({ type, path }) => {
      const end = Array.isArray(path) ? path.at(-1) : type === 'stay' && unit && unitOf(game, unit).at;
      return end ? -straightDistance(end, game.scenario.relic) : Number(type === 'target');
    }),
};
