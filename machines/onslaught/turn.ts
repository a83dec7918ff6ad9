import type { Names, State } from '../chart.js';
import { inOrder, type Phase, type StockFlow } from '../flow.js';
import { resolving } from '../resolving.js';
import { attack } from './attack.js';
import type { OnslaughtPhase } from './bindings.js';
import { exploration } from './exploration.js';
import { movement } from './movement.js';
import { spiresFire } from './spires.js';

const startOfTurn: OnslaughtPhase = (next) => ({
  id: 'startOfTurn',
  phase: 'start-of-turn',
  description: 'Heroes with nobody left to fight make camp, and talents resolve.',
  rules: ['onslaught.turn.steps', 'onslaught.wave.campfire'],
  tags: ['phase'],
  initial: 'campfire',
  states: {
    campfire: {
      description: 'If only one team has units in play, its heroes are inactive for the rest of the wave.',
      rules: ['onslaught.wave.campfire'],
      always: [
        { guard: 'oneTeamIsLeftAlone', actions: ['lightCampfire'], target: 'startEffects' },
        { target: 'startEffects' },
      ],
    },
    startEffects: resolving({
      description: 'Start-of-turn talents resolve, such as healing.',
      rules: [
        'onslaught.effects.order',
        'onslaught.ability',
        'onslaught.talent.healing',
        'onslaught.talent.raze',
      ],
      entry: ['triggerStartOfTurn'],
      after: [{ target: next }],
    }),
  },
});

const endOfTurn: OnslaughtPhase = (next) => ({
  ...resolving({
    description: 'End-of-turn effects resolve.',
    rules: ['onslaught.turn.steps', 'onslaught.effects.order'],
    entry: ['triggerEndOfTurn'],
    after: [{ actions: ['measureProgress'], target: next }],
  }),
  id: 'endOfTurn',
  phase: 'end-of-turn',
});

export const STOCK_FLOW: StockFlow = { movement, spires: spiresFire, exploration, attack };

/** The flow, within the fixed start and end of a turn. */
export function factionTurn(flow: readonly Phase[]): State<Names> {
  return {
    description: 'One faction takes its whole turn, step by step.',
    rules: ['onslaught.turn.steps'],
    phase: 'start-of-turn',
    entry: ['beginTurn'],
    initial: 'startOfTurn',
    states: inOrder([startOfTurn, ...flow, endOfTurn], '#afterTurn'),
  };
}
