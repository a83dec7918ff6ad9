import { test } from 'vitest';
import { battle } from '../../../rulesets/battle/index.js';
import { expectCaught } from './caught.js';
import { asking, eachUnit, forgetting, misled, never, planted } from './plant.js';

const effectsOffering = (keep) => ({
  decisions: { effect: asking(({ events }) => ({ events: events.filter(keep) })) },
});

const BATTLE_BUGS = [
  [
    'a unit that has moved stays put',
    'the-state-follows-the-journal',
    { actions: { walkRoute: forgetting('at') } },
  ],
  [
    'effects resolve in list order',
    'the-order-is-asked',
    effectsOffering(({ type }, index) => type !== 'effect.first' || index === 0),
  ],
  [
    'a "may" is always declined',
    'only-players-decline',
    effectsOffering(({ type }) => type !== 'effect.accept'),
  ],
  [
    'fatigue comes a round late',
    'fatigue-comes-on-time',
    {
      guards: {
        isFatigueRound: (shows) => (game) =>
          shows(game) && game.round > game.scenario.options.fatigueAfter + 1,
      },
    },
  ],
  [
    'fatigue is reduced by defence',
    'fatigue-damage-grows',
    {
      actions: {
        sufferFatigue: (suffer) => (game, note) =>
          eachUnit(({ hp, health, defence }) => ({ hp: hp && Math.min(health, hp + defence) }))(
            suffer(game, note),
          ),
      },
    },
  ],
  [
    'enemies go in rising order',
    'enemies-go-by-level',
    { decisions: { enemyOrder: misled(eachUnit(({ level }) => ({ level: 9 - level }))) } },
  ],
  [
    'the end is checked in mid-round',
    'ends-only-with-a-round',
    {
      chart: (state) =>
        state('round.companionTurns.nextCompanion').always.unshift({
          guard: 'objectiveIsMet',
          actions: ['winByObjective'],
          target: '#victory',
        }),
    },
  ],
  [
    'the objective is checked before the party’s defeat',
    'a-fallen-party-loses',
    {
      chart(state) {
        const { always } = state('round.endOfRound.endCheck');
        always.unshift(
          ...always.splice(
            always.findIndex(({ guard }) => guard === 'objectiveIsMet'),
            1,
          ),
        );
      },
    },
  ],
  [
    'a waiting companion never deploys',
    'waiting-companions-deploy',
    { guards: { entranceIsFull: (isFull) => (game) => game.round > 0 || isFull(game) } },
  ],
  [
    'an enemy that wants the weakest takes the strongest',
    'enemies-target-by-priority',
    {
      guards: { priorityLeavesNoTie: never },
      decisions: { target: misled(eachUnit(() => ({ priority: 'strongest' }))) },
    },
  ],
  [
    'end-of-round abilities are forgotten',
    'round-end-effects-resolve',
    { actions: { triggerEndOfRound: () => (game) => game } },
  ],
  ['daze is never shed', 'daze-lasts-one-turn', { actions: { triggerEndOfTurn: forgetting('statuses') } }],
  ['faces give nothing', 'tenacity-faces-count', { actions: { readFaces: () => (game) => game } }],
  ['no slot is ever free', 'defensive-numbers-are-slotted', { guards: { slotsAreFull: () => () => true } }],
  ['a die in a slot is never offered', 'prevention-is-offered', { guards: { targetCanPrevent: never } }],
];

test.each(BATTLE_BUGS)('a bug planted in the battle is caught and shrunk: %s (%s)', (_, property, bug) => {
  expectCaught(planted(battle, bug), property);
});
