import type { Verifiable } from 'battlechart/analysis';
import { checkHex, checkPieces, unitOf, walker } from 'battlechart/kit';
import { straightDistance } from 'battlechart/pathing';
import { SIDES, type Skirmish, schema } from './game.js';
import { machine } from './machine.js';

export const skirmish: Verifiable<Skirmish['scenario'], Skirmish> = {
  id: 'skirmish',
  version: 1,
  machine,
  outcomes: ['won', 'drawn'],
  rules: {
    'skirmish.activation': { text: 'The sides take turns to activate a unit, until each has acted once.' },
    'skirmish.move': { text: 'An activated unit may move over free hexes.' },
    'skirmish.strike': { text: 'Then it may deal the total of its dice to an adjacent foe.' },
    'skirmish.ability': { text: 'Abilities resolve when their owner is activated or damaged.' },
    'skirmish.relic': { text: 'After each round the side on the relic scores. The first to the goal wins.' },
  },
  schema,
  check: (scenario) => [
    ...checkPieces(scenario, 'units', scenario.units),
    ...checkHex(scenario, 'relic', scenario.relic),
  ],
  scene: ({ units, scenario, activated, points }) => ({
    ground: 'tiles',
    sides: SIDES,
    pieces: units.map(({ id, side, at, hp, health }) => {
      const stats = { score: points.filter((point) => point === side).length };
      return { id, kind: 'unit', side, at, hp, health, stats };
    }),
    markers: [{ at: scenario.relic, name: 'relic' }],
    active: activated.at(-1),
  }),
  mover: (game, id) => (unitOf(game, id).at ? walker(game, id) : undefined),
  // The greedy bot heads for the relic, and strikes whenever it can.
  rate: (game, { events, unit = '' }) =>
    events.map(({ type, path }) => {
      const end = Array.isArray(path) ? path.at(-1) : type === 'stay' && unitOf(game, unit).at;
      return end ? -straightDistance(end, game.scenario.relic) : Number(type === 'target');
    }),
  scenarios: ({ fc, boards }) => {
    const stats = fc.record({ health: fc.integer({ min: 1, max: 4 }), move: fc.nat(3), dice: fc.nat(3) });
    return fc
      .tuple(boards({ words: ['yard'], hexes: 6 }), fc.array(stats, { maxLength: 5 }))
      .map(([{ map, places }, all]) => {
        const units = all.map((unit, i) => ({ id: `u${i}`, side: SIDES[i % 2], at: places[i], ...unit }));
        return { rules: 'skirmish', map, relic: places[5], units };
      });
  },
  properties: [
    {
      name: 'strikes-are-adjacent',
      rules: ['skirmish.strike'],
      claim: 'A unit strikes only a unit next to it.',
      check(game, expect) {
        for (const { entry, before } of game.moments('attacked')) {
          const [from, to] = [entry.unit, entry.target].map((id) => unitOf(before, id ?? '').at ?? '');
          expect(straightDistance(from ?? '', to ?? '') === 1, `${from} does not touch ${to}`);
        }
      },
    },
  ],
};
