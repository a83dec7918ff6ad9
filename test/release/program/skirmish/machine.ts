import { defineMachine, resolving } from 'battlechart/kit';
import { actions, decisions, guards, setUp } from './game.js';

const about = (rule: string, description: string) => ({ rules: [`skirmish.${rule}`], description });

const en = {
  scored: '{side} holds the relic, and scores.',
  'question.activation': 'Which unit acts next?',
  'question.strike': 'Whom does {unit} strike?',
  'choice.activate': 'Activate {unit}',
  'choice.hold': 'Do not strike',
};

export const machine = defineMachine({
  id: 'skirmish',
  setUp,
  guards,
  actions,
  decisions,
  phrases: { en },
  chart: {
    ...about('activation', 'Two sides fight over a relic.'),
    initial: 'ready',
    states: {
      ready: {
        ...about('activation', 'Not yet started.'),
        asks: 'start',
        on: { start: { actions: ['beginRound'], target: 'picking' } },
      },
      picking: {
        ...about('activation', 'The sides take turns to pick a unit.'),
        always: [{ guard: 'allHaveActed', actions: ['scoreRelic'], target: 'scoring' }],
        asks: 'activation',
        on: { activate: { actions: ['activate'], target: 'abilities' } },
      },
      abilities: resolving({
        ...about('ability', 'Its abilities resolve.'),
        after: [{ guard: 'unitIsDefeated', target: 'picking' }, { target: 'moving' }],
      }),
      moving: {
        ...about('move', 'It may move.'),
        asks: 'route',
        on: { move: { actions: ['move'], target: 'striking' }, stay: { target: 'striking' } },
      },
      striking: {
        ...about('strike', 'It may strike.'),
        asks: 'strike',
        on: { target: { actions: ['attack'], target: 'rolling' }, hold: { target: 'picking' } },
      },
      rolling: {
        ...about('strike', 'It rolls its dice.'),
        always: [{ guard: 'diceAreRolled', actions: ['hit'], target: 'reactions' }],
        asks: 'roll',
        on: { roll: { actions: ['enterFace'] } },
      },
      reactions: resolving({ ...about('ability', 'The foe reacts.'), after: [{ target: 'picking' }] }),
      scoring: {
        ...about('relic', 'The round is over.'),
        always: [
          { guard: 'goalIsReached', actions: ['win'], target: 'over' },
          { guard: 'timeIsUp', actions: ['draw'], target: 'over' },
          { actions: ['beginRound'], target: 'picking' },
        ],
      },
      over: { ...about('relic', 'The skirmish has ended.'), type: 'final' },
    },
  },
});
