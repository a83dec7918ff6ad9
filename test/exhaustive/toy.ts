import { defineMachine, endGame, newGame } from '../../kit.js';

const about = { description: '', rules: [] };

/**
 * A game that is drawn as a table: each place says who picks (`by`, or dice with `weights`) among the places
 * in `to`. A place that is not in the table is an end, won by the side of that name; `draw` has no winner.
 */
export function toy(places) {
  const machine = defineMachine({
    id: 'toy',
    setUp: (input) => ({ ...newGame('toy', input), at: 'start' }),
    guards: { isOver: ({ at }) => !places[at] },
    actions: {
      go(game, _, { to }) {
        if (to === 'bug') throw new Error('a planted bug');
        return { ...game, at: to };
      },
      end: (game, note) =>
        game.at === 'draw'
          ? endGame(game, note, 'toy.end', 'drawn')
          : endGame(game, note, 'toy.end', 'won', { winner: game.at }),
    },
    decisions: {
      way: {
        ask({ at }) {
          const { by = 'table', to, weights } = places[at];
          const events = to.map((place) => ({ type: 'go', to: place }));
          return {
            type: 'question',
            kind: 'way',
            rule: 'toy.way',
            by,
            chance: !!weights,
            weights,
            events,
            waits: true,
          };
        },
      },
    },
    chart: {
      ...about,
      initial: 'playing',
      states: {
        playing: {
          ...about,
          always: [{ guard: 'isOver', actions: ['end'], target: 'over' }],
          asks: 'way',
          on: { go: { actions: ['go'] } },
        },
        over: { ...about, type: 'final' },
        forgotten: about,
      },
    },
  });
  const ruleSet = {
    id: 'toy',
    machine,
    outcomes: ['won', 'drawn'],
    scene: () => ({ sides: [], pieces: [] }),
  };
  return { ruleSet, scenario: { format: 1, rules: 'toy', map: '.', options: {} } };
}
