import { resolving } from '../resolving.js';
import type { BattlePhase, BattleState } from './bindings.js';
import {
  afterEngage,
  afterMove,
  aiming,
  END_AFTER_TURN,
  endEffects,
  reactions,
  rolling,
  startEffects,
  walking,
} from './steps.js';

const engage = (out: string): BattleState => ({
  description: 'The adventurer has picked a form; now the target, the dice and the roll.',
  rules: ['battle.turn.engage', 'battle.engage.forms'],
  initial: 'paying',
  states: {
    paying: {
      description: 'From the second engage of a turn on, the adventurer pays 1 light fatigue.',
      rules: ['battle.turn.engage', 'table.limits'],
      always: [
        { guard: 'turnLimitIsReached', actions: ['stopAtTurnLimit'], target: '#unfinished' },
        { guard: 'isFurtherEngage', actions: ['payLightFatigue'], target: 'targeting' },
        { target: 'targeting' },
      ],
    },
    targeting: {
      description: 'At most one target, within the form’s reach and in sight.',
      rules: [
        'battle.engage.forms',
        'battle.target.range',
        'battle.target.sight',
        'battle.target.restrictions',
      ],
      always: [
        { guard: 'isDefensive', target: 'choosingDice' },
        { guard: 'targetsAreTaken', actions: ['triggerTargeting'], target: 'choosingDice' },
      ],
      asks: 'target',
      on: {
        target: { actions: ['takeTarget'] },
        'no-target': { actions: ['triggerTargeting'], target: 'choosingDice' },
      },
    },
    aiming: aiming({ next: 'choosingDice', out }, '#choosingAction'),
    choosingDice: {
      description: 'Ready dice that suit the form, up to Stamina, or Magicka for magic.',
      rules: ['battle.engage.dice'],
      always: [
        { guard: 'effectsAreWaiting', target: 'aiming' },
        { guard: 'diceAreChosen', target: 'rolling' },
      ],
      asks: 'dice',
      on: { 'take-dice': { actions: ['takeDice'] } },
    },
    rolling: rolling('rollChosenDice', 'striking'),
    striking: {
      description: 'The numbers are one instance of damage. Tenacity faces give tenacity.',
      rules: ['battle.engage.resolve', 'battle.damage.sum', 'battle.damage.defence', 'battle.damage.defeat'],
      always: [
        { guard: 'targetAwaitsDamage', actions: ['strikeTarget'] },
        { guard: 'hasDiceToSlot', actions: ['readFaces'], target: 'slotting' },
        { actions: ['readFaces'], target: 'cooling' },
      ],
    },
    slotting: {
      description: 'Defensive dice that show a number go to the free active slots.',
      rules: ['battle.engage.resolve'],
      always: [
        { guard: 'slotsAreFull', target: 'cooling' },
        { guard: 'allDiceFitSlots', actions: ['slotAllDice'], target: 'cooling' },
      ],
      asks: 'slot',
      on: { slot: { actions: ['slotDie'] } },
    },
    cooling: {
      description: 'The rolled dice join the cooldown track, in the player’s order.',
      rules: ['battle.track.queue', 'battle.track.overflow'],
      always: [{ guard: 'rolledDiceAreAlike', actions: ['coolAllDice'], target: 'reactions' }],
      asks: 'cooling',
      on: { cool: { actions: ['coolDie'] } },
    },
    reactions: reactions({ next: 'afterEngage', out }),
    afterEngage: afterEngage({ next: '#choosingAction', out }),
  },
});

/** `out` is where play goes when the turn is over. */
export const adventurerTurn = (out: string): BattleState => ({
  description: 'Start effects, recovery, any number of actions, end effects.',
  rules: ['battle.turn.steps'],
  initial: 'startEffects',
  states: {
    startEffects: startEffects({ next: 'recovery', out }),
    recovery: {
      description: 'As many dice as the Cooldown stat leave the head of the track.',
      rules: ['battle.track.recover'],
      always: [{ actions: ['recover'], target: 'choosingAction' }],
    },
    choosingAction: {
      id: 'choosingAction',
      description: 'Move, engage, use an ability, or end the turn.',
      rules: ['battle.turn.steps', 'battle.turn.move', 'battle.turn.engage', 'battle.turn.ability'],
      asks: 'action',
      on: {
        move: { actions: ['beginMove', 'triggerBeforeMove'], target: 'walking' },
        engage: { actions: ['takeForm'], target: 'engage' },
        use: { actions: ['useAbility'], target: 'usingAbility' },
        'end-turn': { target: 'endEffects' },
      },
    },
    walking: walking(out, [{ guard: 'actsAfterMoving', target: 'afterMove' }, { target: 'choosingAction' }]),
    afterMove: afterMove(out, [{ target: 'choosingAction' }]),
    engage: engage(out),
    usingAbility: resolving({
      description: 'The ability is paid for, and resolves.',
      rules: ['battle.turn.ability', 'battle.effects.order'],
      after: [{ guard: 'unitIsDefeated', target: out }, { target: 'choosingAction' }],
    }),
    endEffects: endEffects(out),
  },
});

export const adventurerTurns: BattlePhase = (next) => ({
  id: 'adventurerTurns',
  description: 'Adventurers take their turns from the first player, clockwise.',
  rules: ['battle.round.adventurers'],
  tags: ['phase'],
  entry: ['beginPhase'],
  initial: 'nextAdventurer',
  states: {
    nextAdventurer: {
      id: 'nextAdventurer',
      description: 'The turn passes to the next undefeated adventurer.',
      rules: ['battle.round.adventurers', 'battle.setup.seats'],
      entry: ['closeTurn'],
      always: [
        END_AFTER_TURN,
        { guard: 'adventurerIsDue', actions: ['passTurnClockwise'], target: 'adventurerTurn' },
        { target: next },
      ],
    },
    adventurerTurn: adventurerTurn('#nextAdventurer'),
  },
});
