import { stopRunawayEffects } from '../actions/limits.js';
import { effectEndedGame, effectStepGuards } from '../guards/effect-steps.js';
import type { Choice } from '../model/decision.js';
import type { Game } from '../model/game.js';
import type { Names, Rulebook, State } from './chart.js';

const cutShort: State<Names> = {
  type: 'final',
  description: 'The game has met a limit on its abilities.',
  rules: ['table.limits'],
};

/**
 * What a chart that resolves effects needs beside its own parts: the guards of the steps within `resolving`,
 * and a way out from any state once effects run away (table.limits).
 */
export function withEffectSteps<G extends Game, E extends Choice>(rulebook: Rulebook<G, E>): Rulebook<G, E> {
  const { chart, guards, actions, decisions } = rulebook;
  if ('effectsRunAway' in guards || !('resolveEffect' in actions) || !decisions.effect) return rulebook;
  const hasOwnEnding = chart.states?.unfinished?.type === 'final';
  const target = hasOwnEnding ? '.unfinished' : '.cutShort';
  return {
    ...rulebook,
    guards: { ...effectStepGuards(decisions.effect), ...guards },
    actions: { stopRunawayEffects, ...actions },
    chart: {
      ...chart,
      always: [...(chart.always ?? []), { guard: 'effectsRunAway', actions: ['stopRunawayEffects'], target }],
      states: hasOwnEnding ? chart.states : { ...chart.states, cutShort },
    },
  };
}

const endedByEffect: State<Names> = {
  type: 'final',
  description: 'An effect has ended the game.',
  rules: ['table.effects'],
};

/** For a chart whose effects are a designer's code, any of which may call `endGame`. */
export function withEndingByEffect<G extends Game, E extends Choice>(
  rulebook: Rulebook<G, E>,
): Rulebook<G, E> {
  const { chart, guards } = rulebook;
  if (!('effectsRunAway' in guards) || 'effectEndedGame' in guards) return rulebook;
  return {
    ...rulebook,
    guards: { ...guards, effectEndedGame },
    chart: {
      ...chart,
      always: [...(chart.always ?? []), { guard: 'effectEndedGame', target: '.endedByEffect' }],
      states: { ...chart.states, endedByEffect },
    },
  };
}
