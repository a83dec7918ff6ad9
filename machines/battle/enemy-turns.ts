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

const move = (out: string): BattleState => ({
  description: 'A marcher advances on its mark. Any other enemy hunts.',
  rules: ['battle.enemy.approach', 'battle.enemy.march'],
  initial: 'checkingTargets',
  states: {
    checkingTargets: {
      description: 'A hunter that can already target someone stays.',
      rules: ['battle.enemy.approach', 'battle.enemy.march'],
      always: [
        { guard: 'cannotMove', actions: ['forgoMove'], target: '#afterMove' },
        { guard: 'isMarcher', target: 'marching' },
        { guard: 'hasTarget', actions: ['holdGround'], target: '#afterMove' },
        { target: 'hunting' },
      ],
    },
    marching: {
      description: 'It moves as far as it can with progress, and ends as near as it can.',
      rules: ['battle.enemy.march', 'move.progress', 'move.ai-nearest', 'move.lateral'],
      asks: 'route',
      on: {
        move: { actions: ['beginMove'], target: 'walking' },
        stay: { actions: ['stay'], target: '#afterMove' },
      },
    },
    hunting: {
      description: 'It heads for the nearest hex from which it has a target, or else closes in.',
      rules: ['battle.enemy.approach', 'battle.enemy.blocked'],
      asks: 'route',
      on: {
        move: { actions: ['beginMove'], target: 'walking' },
        stay: { actions: ['stay'], target: '#afterMove' },
      },
    },
    walking: walking(out, [{ target: '#afterMove' }]),
  },
});

const rush = (out: string): BattleState => ({
  description: 'With no target it moves again, and does not engage.',
  rules: ['battle.skill.rush'],
  entry: ['announceRush'],
  initial: 'choosingRoute',
  states: {
    choosingRoute: {
      description: 'The second move follows the same rules as the first.',
      rules: ['battle.skill.rush', 'battle.enemy.approach', 'battle.enemy.march'],
      asks: 'route',
      on: {
        move: { actions: ['beginMove'], target: 'walking' },
        stay: { actions: ['stay'], target: '#enemyEnds' },
      },
    },
    walking: walking(out, [{ target: '#enemyEnds' }]),
  },
});

const engage = (out: string): BattleState => ({
  description: 'The enemy picks targets by its priority, and rolls once.',
  rules: ['battle.enemy.targets', 'battle.enemy.roll'],
  entry: ['beginEngage'],
  initial: 'targeting',
  states: {
    targeting: {
      description: 'Weakest or strongest first, up to its Targets stat. The party breaks ties.',
      rules: [
        'battle.enemy.targets',
        'battle.target.range',
        'battle.target.sight',
        'battle.target.restrictions',
      ],
      always: [
        { guard: ['targetingIsNoticed', 'hasNoTarget'], actions: ['triggerTargeting'], target: 'aiming' },
        { guard: 'hasNoTarget', target: 'rolling' },
        { guard: 'priorityLeavesNoTie', actions: ['explainPriority', 'takeTargetsByPriority'] },
      ],
      asks: 'target',
      on: { target: { actions: ['explainPriority', 'takeTarget'] } },
    },
    aiming: aiming({ next: 'rolling', out }, '#enemyEnds'),
    rolling: rolling('rollPlainDice', 'striking'),
    striking: {
      description: 'Every target is dealt the whole sum.',
      rules: ['battle.enemy.roll', 'battle.damage.sum', 'battle.damage.defence', 'battle.damage.defeat'],
      always: [
        { guard: 'targetCanPrevent', target: 'preventing' },
        { guard: 'targetAwaitsDamage', actions: ['strikeTarget'] },
        { target: 'reactions' },
      ],
    },
    preventing: {
      description: 'An adventurer may exhaust a die in an active slot to prevent that much.',
      rules: ['battle.engage.resolve'],
      asks: 'prevention',
      on: {
        prevent: { actions: ['exhaustSlot'], target: 'striking' },
        'take-hit': { actions: ['strikeTarget'], target: 'striking' },
      },
    },
    reactions: reactions({ next: 'afterEngage', out }),
    afterEngage: afterEngage({ next: '#enemyEnds', out }),
  },
});

/** `out` is where play goes when the turn is over. */
export const enemyTurn = (out: string): BattleState => ({
  description: 'Start effects, move, engage, end effects.',
  rules: ['battle.enemy.turn'],
  initial: 'startEffects',
  states: {
    startEffects: startEffects({ next: 'move', out }, BEFORE_MOVE),
    beforeMove: beforeMove({ next: 'move', out }),
    move: move(out),
    afterMove: {
      id: 'afterMove',
      ...afterMove(out, [
        { guard: 'engageIsSpent', target: 'extras' },
        { guard: 'rushes', target: 'rush' },
        { target: 'checkingEngage' },
      ]),
    },
    checkingEngage: {
      description: 'It engages if it has a target, unless a restriction such as daze forbids it.',
      rules: ['battle.enemy.turn', 'battle.status.hold'],
      always: [
        { guard: 'hasNoTarget', target: 'extras' },
        { guard: 'engageIsForbidden', actions: ['forgoEngage'], target: 'extras' },
        { target: 'engage' },
      ],
    },
    rush: rush(out),
    engage: engage(out),
    extras: extras('enemyEnds'),
    endEffects: endEffects(out),
  },
});

export const enemyTurns: BattlePhase = (next) => ({
  id: 'enemyTurns',
  description: 'Quest enemies take their turns first, and then the rest from the highest level down.',
  rules: ['battle.round.enemies'],
  tags: ['phase'],
  entry: ['beginPhase'],
  initial: 'nextEnemy',
  states: {
    nextEnemy: {
      id: 'nextEnemy',
      description: 'The party orders enemies of equal level.',
      rules: ['battle.round.enemies'],
      entry: ['closeTurn'],
      always: [END_AFTER_TURN, { guard: 'noEnemyIsDue', target: next }],
      asks: 'enemyOrder',
      on: { 'take-turn': { actions: ['passTurn'], target: 'enemyTurn' } },
    },
    enemyTurn: enemyTurn('#nextEnemy'),
  },
});
