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

export function startEffects({ next, out }: Exits): BattleState {
  return resolving({
    description: 'Start-of-turn effects resolve, bane among them.',
    rules: ['battle.turn.steps', 'battle.status.hold', 'battle.effects.order'],
    entry: ['beginTurn', 'triggerStartOfTurn'],
    after: [{ guard: 'unitIsDefeated', target: out }, { target: next }],
  });
}

export function endEffects(id: string, out: string): BattleState {
  return resolving({
    id,
    description: 'Daze is shed, and end-of-turn effects resolve.',
    rules: ['battle.turn.steps', 'battle.status.hold', 'battle.effects.order'],
    entry: ['shedDaze', 'triggerEndOfTurn'],
    after: [{ target: out }],
  });
}

/** Must have the key `walking`. */
export function walking(out: string, arrived: Branches): BattleState {
  return resolving({
    description: 'The unit walks its route. Whatever reacts to a step resolves before the next.',
    rules: ['move.triggers', 'battle.effects.order'],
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
