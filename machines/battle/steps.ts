import { resolving } from '../resolving.js';
import type { BattleNames, BattleState } from './bindings.js';

// The steps that adventurers, companions and enemies have in common.
// `next` is where the turn goes on; `out` is where play goes if the unit is defeated (turn.steps).

interface Exits {
  readonly next: string;
  readonly out: string;
}

type Branches = readonly {
  readonly guard?: BattleNames['guard'];
  readonly target: string;
  readonly actions?: readonly BattleNames['action'][];
}[];

/** `detours` are taken before `next`, if their guards hold. */
export function startEffects({ next, out }: Exits, detours: Branches = []): BattleState {
  return resolving({
    description: 'Start-of-turn effects resolve, bane among them.',
    rules: ['battle.turn.steps', 'battle.status.hold', 'battle.effects.order'],
    entry: ['beginTurn', 'triggerStartOfTurn'],
    after: [{ guard: 'unitIsDefeated', target: out }, ...detours, { target: next }],
  });
}

export function endEffects(out: string): BattleState {
  return resolving({
    description: 'Daze is shed, and end-of-turn effects resolve.',
    rules: ['battle.turn.steps', 'battle.status.hold', 'battle.status.shed', 'battle.effects.order'],
    entry: ['dropExtras', 'triggerEndOfTurn'],
    after: [{ target: out }],
  });
}

/** Of a companion or an enemy. Must have the key `beforeMove`. */
export function beforeMove({ next, out }: Exits): BattleState {
  return resolving({
    description: 'Abilities that come before the move resolve.',
    rules: ['battle.move.timings', 'battle.effects.order'],
    entry: ['triggerBeforeMove'],
    after: [{ guard: 'unitIsDefeated', target: out }, { target: next }],
  });
}

export const BEFORE_MOVE: Branches = [{ guard: 'actsBeforeMoving', target: 'beforeMove' }];

export function afterMove(out: string, onward: Branches): BattleState {
  return resolving({
    description: 'Abilities that come after the move resolve.',
    rules: ['battle.move.timings', 'battle.effects.order'],
    entry: ['triggerAfterMove'],
    after: [{ guard: 'unitIsDefeated', target: out }, ...onward],
  });
}

/** Of a companion or an enemy. It stands beside `beforeMove`, `checkingEngage` and `endEffects`. */
export function extras(id: string): BattleState {
  return {
    id,
    description: 'It takes the further moves, and then the further engages, that it was granted.',
    rules: ['battle.turn.extras', 'table.limits'],
    always: [
      { guard: 'hasNoExtras', target: 'endEffects' },
      { guard: 'turnLimitIsReached', actions: ['stopAtTurnLimit'], target: '#unfinished' },
      { guard: 'hasExtraMove', actions: ['spendExtraMove'], target: 'beforeMove' },
      { actions: ['spendExtraAttack'], target: 'checkingEngage' },
    ],
  };
}

/** `off` is where the turn goes on if there is no engage after all. */
export function aiming({ next, out }: Exits, off: string): BattleState {
  return resolving({
    description: 'Abilities that the choice of targets set off resolve.',
    rules: ['battle.target.noticed', 'battle.effects.order'],
    after: [
      { guard: 'unitIsDefeated', target: out },
      { guard: 'engageIsOff', actions: ['callOffEngage'], target: off },
      { actions: ['keepTargets'], target: next },
    ],
  });
}

/** Must have the key `walking`. */
export function walking(out: string, arrived: Branches): BattleState {
  return resolving({
    description: 'The unit walks its route. Whatever reacts to a step resolves before the next.',
    rules: ['move.triggers', 'battle.move.through', 'battle.effects.order'],
    entry: ['walkRoute'],
    after: [
      { guard: 'unitIsDefeated', target: out },
      { guard: 'routeGoesOn', target: 'walking', reenter: true },
      ...arrived,
    ],
  });
}

export function rolling(roll: BattleNames['action'], next: string): BattleState {
  return {
    description: 'The dice are rolled once, for all targets.',
    rules: ['battle.engage.resolve', 'battle.enemy.roll', 'battle.skill.aggressive', 'table.dice'],
    entry: ['declareAttacks', roll],
    always: [
      { guard: 'rerollsMisses', actions: ['rerollMisses'] },
      { guard: 'diceAreRolled', actions: ['addUpDice'], target: next },
    ],
    asks: 'roll',
    on: { roll: { actions: ['enterFace'] } },
  };
}

export function reactions({ next, out }: Exits): BattleState {
  return resolving({
    description: 'Abilities that the roll set off resolve, such as riposte and rally.',
    rules: ['battle.effects.order', 'battle.skill.riposte', 'battle.skill.rally'],
    after: [{ guard: 'unitIsDefeated', target: out }, { target: next }],
  });
}

export function afterEngage({ next, out }: Exits): BattleState {
  return resolving({
    description: 'After-engage abilities resolve, such as bane and enfeeble.',
    rules: ['battle.ability', 'battle.effects.order'],
    entry: ['triggerAfterEngage'],
    after: [
      { guard: 'unitIsDefeated', target: out },
      { actions: ['closeEngage'], target: next },
    ],
  });
}

/** end.check: between turns, the battle ends only with the option endCheck on `turn`. */
export const END_AFTER_TURN = { guard: 'turnEndsBattle', target: '#endCheck' } as const;
