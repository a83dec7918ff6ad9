import type { Branch, Names, State } from '../chart.js';
import type { Phase } from '../flow.js';
import { resolving } from '../resolving.js';
import type { BattleState } from './bindings.js';
import { round } from './round.js';

const setUp: BattleState = {
  description: 'The party takes its places.',
  rules: ['battle.setup.seats', 'battle.setup.deploy'],
  tags: ['phase'],
  phase: 'set-up',
  initial: 'deploying',
  states: {
    deploying: {
      description: 'Adventurers in turn order, and then companions, pick free entrance hexes.',
      rules: ['battle.setup.deploy'],
      always: [
        { guard: 'everyoneIsPlaced', target: 'startEffects' },
        { guard: 'entranceIsFull', target: 'startEffects' },
      ],
      asks: 'placement',
      on: { deploy: { actions: ['deploy'] } },
    },
    startEffects: resolving({
      description: 'Start-of-battle abilities resolve.',
      rules: ['battle.ability', 'battle.effects.order'],
      entry: ['collectTokensUnderfoot', 'triggerStartOfBattle'],
      after: [{ target: '#round' }],
    }),
  },
};

export const battleChart = (flow: readonly Phase[], endings?: readonly Branch<Names>[]): State<Names> => ({
  description: 'A party fights enemies, round after round, until the battle ends.',
  rules: ['battle.round.order'],
  initial: 'ready',
  states: {
    ready: {
      description: 'The battle waits to be started.',
      rules: ['table.start'],
      asks: 'start',
      on: { start: { target: 'setUp' } },
    },
    setUp,
    round: round(flow, endings),
    victory: {
      id: 'victory',
      type: 'final',
      description: 'The objective is met.',
      rules: ['battle.end.objective'],
    },
    defeat: {
      id: 'defeat',
      type: 'final',
      description: 'Every adventurer has fallen, or a marcher has reached its mark.',
      rules: ['battle.end.defeat', 'battle.enemy.march'],
    },
    retreat: {
      id: 'retreat',
      type: 'final',
      description: 'The party has withdrawn.',
      rules: ['battle.end.retreat'],
    },
    unfinished: {
      id: 'unfinished',
      type: 'final',
      description: 'The last round allowed has passed, or the game has met another limit.',
      rules: ['battle.end.round-limit', 'table.limits'],
    },
  },
});
