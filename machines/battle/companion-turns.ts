import type { BattlePhase, BattleState } from './bindings.js';
import {
  afterEngage,
  afterMove,
  aiming,
  BEFORE_MOVE,
  beforeMove,
  END_AFTER_TURN,
  endEffects,
  extras,
  reactions,
  rolling,
  startEffects,
  walking,
} from './steps.js';

const engage = (out: string): BattleState => ({
  description: 'The companion may engage targets that the party picks.',
  rules: ['battle.companion.turn'],
  entry: ['beginEngage'],
  initial: 'targeting',
  states: {
    targeting: {
      description: 'Up to its Targets stat, in range and in sight.',
      rules: [
        'battle.companion.turn',
        'battle.target.range',
        'battle.target.sight',
        'battle.target.restrictions',
      ],
      always: [{ guard: 'hasNoTarget', target: 'committing' }],
      asks: 'target',
      on: { target: { actions: ['takeTarget'] }, 'no-target': { target: 'committing' } },
    },
    committing: {
      description: 'With no target there is no engage.',
      rules: ['battle.companion.turn'],
      always: [
        { guard: 'nobodyIsTargeted', actions: ['closeEngage'], target: '#companionEnds' },
        { guard: 'targetingIsNoticed', actions: ['triggerTargeting'], target: 'aiming' },
        { target: 'rolling' },
      ],
    },
    aiming: aiming({ next: 'rolling', out }, '#companionEnds'),
    rolling: rolling('rollPlainDice', 'striking'),
    striking: {
      description: 'Every target is dealt the whole sum.',
      rules: ['battle.enemy.roll', 'battle.damage.sum', 'battle.damage.defence', 'battle.damage.defeat'],
      always: [{ guard: 'targetAwaitsDamage', actions: ['strikeTarget'] }, { target: 'reactions' }],
    },
    reactions: reactions({ next: 'afterEngage', out }),
    afterEngage: afterEngage({ next: '#companionEnds', out }),
  },
});

/** `out` is where play goes when the turn is over. */
export const companionTurn = (out: string): BattleState => ({
  description: 'Start effects, an optional move, an optional engage, end effects.',
  rules: ['battle.companion.turn'],
  initial: 'startEffects',
  states: {
    startEffects: startEffects({ next: 'choosingRoute', out }, BEFORE_MOVE),
    beforeMove: beforeMove({ next: 'choosingRoute', out }),
    choosingRoute: {
      description: 'The companion may move, up to 2 steps unless its stat says otherwise.',
      rules: ['battle.companion.turn'],
      always: [{ guard: 'cannotMove', actions: ['forgoMove'], target: 'afterMove' }],
      asks: 'route',
      on: {
        move: { actions: ['beginMove'], target: 'walking' },
        stay: { actions: ['stay'], target: 'afterMove' },
      },
    },
    walking: walking(out, [{ target: 'afterMove' }]),
    afterMove: afterMove(out, [
      { guard: 'engageIsSpent', target: 'extras' },
      { guard: 'rushes', actions: ['announceRush'], target: 'choosingRoute' },
      { target: 'checkingEngage' },
    ]),
    checkingEngage: {
      description: 'A restriction such as daze may forbid the engage.',
      rules: ['battle.companion.turn', 'battle.status.hold'],
      always: [
        { guard: 'engageIsForbidden', actions: ['forgoEngage'], target: 'extras' },
        { target: 'engage' },
      ],
    },
    engage: engage(out),
    extras: extras('companionEnds'),
    endEffects: endEffects(out),
  },
});

/** A companion's turn starts here. It must have `companionTurn` beside it, under that key. */
export const deployingLate = (out: string): BattleState => ({
  description: 'A waiting companion must deploy if an entrance hex is free, and otherwise waits on.',
  rules: ['battle.companion.late-deploy'],
  always: [
    { guard: 'companionIsOnMap', target: 'companionTurn' },
    { guard: 'entranceIsFull', actions: ['keepWaiting'], target: out },
  ],
  asks: 'lateDeploy',
  on: { deploy: { actions: ['deploy'], target: 'companionTurn' } },
});

export const companionTurns: BattlePhase = (next) => ({
  id: 'companionTurns',
  description: 'Companions take their turns in the order that the party chooses.',
  rules: ['battle.round.companions'],
  tags: ['phase'],
  entry: ['beginPhase'],
  initial: 'nextCompanion',
  states: {
    nextCompanion: {
      id: 'nextCompanion',
      description: 'The party picks a companion that has not had its turn.',
      rules: ['battle.round.companions'],
      entry: ['closeTurn'],
      always: [END_AFTER_TURN, { guard: 'noCompanionIsDue', target: next }],
      asks: 'companionOrder',
      on: { 'take-turn': { actions: ['passTurn'], target: 'deployingLate' } },
    },
    deployingLate: deployingLate('#nextCompanion'),
    companionTurn: companionTurn('#nextCompanion'),
  },
});
