import { rollsDice } from '../model/ability.js';
import type { Decision } from '../model/decision.js';
import type { Game } from '../model/game.js';
import { effectsRunAway } from './limits.js';

type EffectStep = 'offer' | 'target' | 'roll' | 'apply';

const STEP_OF_QUESTION: Readonly<Record<string, EffectStep>> = {
  'effect-offer': 'offer',
  'effect-target': 'target',
  'effect-place': 'target',
  'effect-option': 'target',
  roll: 'roll',
};

/** An effect that ends the game stays under way, so that no state within the chart has a way on. */
export function effectEndedGame({ firing, outcome }: Game): boolean {
  return firing !== null && outcome !== null;
}

/** Nothing more resolves, and the chart takes its way out. */
export function effectsHaveStopped(game: Game): boolean {
  return effectEndedGame(game) || effectsRunAway(game);
}

/** Which step the effect under way has come to. The decision knows what it still needs from the players. */
export function effectStepGuards<G extends Game>(decision: Decision<G>) {
  function stepOf(game: G): EffectStep | undefined {
    if (game.firing === null || effectsHaveStopped(game)) return undefined;
    const isUnrolled = rollsDice(game.firing.ability) && !game.roll;
    return STEP_OF_QUESTION[decision.ask(game).kind] ?? (isUnrolled ? 'roll' : 'apply');
  }
  return {
    effectsRunAway,
    effectsAreWaiting: (game: G) => game.pending.length > 0 || game.firing !== null,
    effectIsOptional: (game: G) => stepOf(game) === 'offer',
    effectNeedsTarget: (game: G) => stepOf(game) === 'target',
    effectNeedsRoll: (game: G) => stepOf(game) === 'roll',
    effectIsSettled: (game: G) => stepOf(game) === 'apply',
  };
}

export type EffectStepGuard = keyof ReturnType<typeof effectStepGuards>;
