import { defineMachine, resolving, tableParts } from 'battlechart/kit';
import { abilityRules, actions } from './actions.js';
import { setUp } from './game.js';
import { decisions, guards } from './guards.js';

const table = tableParts(abilityRules);
const about = (rule: string, description: string) => ({ rules: [`skirmish.${rule}`], description });

export const skirmishMachine = defineMachine({
  id: 'skirmish',
  setUp,
  guards: { ...table.guards, ...guards },
  actions: { ...table.actions, ...actions },
  decisions: { ...table.decisions, ...decisions },
  phrases: {
    en: {
      scored: '{band} holds the relic, and has {score#point,points}.',
      'question.alternate': 'Which unit acts next?',
      'question.strike': 'Whom does {unit} strike?',
      'choice.activate': 'Activate {unit}',
      'choice.hold': 'Do not strike',
    },
  },
  chart: {
    ...about('alternate', 'Two bands fight over a relic.'),
    initial: 'ready',
    states: {
      ready: {
        ...about('alternate', 'Not yet started.'),
        asks: 'start',
        on: { start: { actions: ['beginRound'], target: 'picking' } },
      },
      picking: {
        ...about('alternate', 'The bands take turns to pick a unit.'),
        id: 'picking',
        always: [{ guard: 'allHaveActed', actions: ['scoreRelic'], target: 'scoring' }],
        asks: 'alternate',
        on: { activate: { actions: ['activate'], target: 'activation' } },
      },
      activation: {
        ...about('alternate', 'The unit uses its abilities, moves and strikes.'),
        initial: 'abilities',
        states: {
          abilities: resolving({
            ...about('ability', 'Activation abilities resolve.'),
            after: [{ guard: 'unitIsDefeated', target: '#picking' }, { target: 'moving' }],
          }),
          moving: {
            ...about('move', 'It may move.'),
            asks: 'route',
            on: { move: { actions: ['move'], target: 'striking' }, stay: { target: 'striking' } },
          },
          striking: {
            ...about('strike', 'It may strike an adjacent foe.'),
            asks: 'strike',
            on: { target: { actions: ['attack'], target: 'rolling' }, hold: { target: '#picking' } },
          },
          rolling: {
            ...about('strike', 'It rolls its dice.'),
            always: [{ guard: 'diceAreRolled', actions: ['dealDamage'], target: 'reactions' }],
            asks: 'roll',
            on: { roll: { actions: ['enterFace'] } },
          },
          reactions: resolving({ ...about('ability', 'The foe reacts.'), after: [{ target: '#picking' }] }),
        },
      },
      scoring: {
        ...about('relic', 'The round is over.'),
        always: [
          { guard: 'aBandHasWon', actions: ['win'], target: 'over' },
          { guard: 'timeIsUp', actions: ['draw'], target: 'over' },
          { actions: ['beginRound'], target: 'picking' },
        ],
      },
      over: { ...about('relic', 'The skirmish has ended.'), type: 'final' },
    },
  },
});
