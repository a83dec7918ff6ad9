import type { BattlePhase, BattleState } from './bindings.js';
import {
  afterEngage,
  END_AFTER_TURN,
  endEffects,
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
        { guard: 'isMarcher', target: 'marching' },
        { guard: 'hasTarget', actions: ['holdGround'], target: '#enemyEngage' },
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
  id: 'enemyEngage',
  description: 'The enemy picks targets by its priority, and rolls once.',
  rules: ['battle.enemy.targets', 'battle.enemy.roll'],
  entry: ['beginEngage'],
  initial: 'targeting',
  states: {
    targeting: {
      description: 'Weakest or strongest first, up to its Targets stat. The party breaks ties.',
      rules: ['battle.enemy.targets', 'battle.target.range', 'battle.target.sight'],
      always: [
        { guard: 'hasNoTarget', target: 'rolling' },
        { guard: 'priorityLeavesNoTie', actions: ['explainPriority', 'takeTargetsByPriority'] },
      ],
      asks: 'target',
      on: { target: { actions: ['explainPriority', 'takeTarget'] } },
    },
    rolling: rolling('rollPlainDice', 'striking'),
    striking: {
      description: 'Every target is dealt the whole sum.',
      rules: ['battle.enemy.roll', 'battle.damage.defence', 'battle.damage.defeat'],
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
    startEffects: startEffects({ next: 'move', out }),
    move: move(out),
    afterMove: {
      id: 'afterMove',
      description: 'It engages if it has a target, unless it is dazed and has moved.',
      rules: ['battle.enemy.turn', 'battle.skill.rush', 'battle.status.hold'],
      always: [
        { guard: 'rushes', target: 'rush' },
        { guard: 'hasNoTarget', target: 'endEffects' },
        { guard: 'isTooDazedToEngage', actions: ['forgoEngage'], target: 'endEffects' },
        { target: 'engage' },
      ],
    },
    rush: rush(out),
    engage: engage(out),
    endEffects: endEffects('enemyEnds', out),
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
