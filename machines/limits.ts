import { stopRunawayEffects } from '../actions/limits.js';
import { effectsRunAway } from '../guards/limits.js';
import type { Choice } from '../model/decision.js';
import type { Game } from '../model/game.js';
import type { Names, Rulebook, State } from './chart.js';

const cutShort: State<Names> = {
  type: 'final',
  description: 'The game has met a limit on its abilities.',
  rules: ['table.limits'],
};

function resolvesEffects({ tags = [], states = {} }: State<Names>): boolean {
  return tags.includes('resolving') || Object.values(states).some(resolvesEffects);
}

/** table.limits: a chart that resolves effects can be left from any state, once they run away. */
export function withLimits<G extends Game, E extends Choice>(rulebook: Rulebook<G, E>): Rulebook<G, E> {
  const { chart, guards, actions } = rulebook;
  if ('effectsRunAway' in guards || !resolvesEffects(chart)) return rulebook;
  const hasOwnEnding = chart.states?.unfinished?.type === 'final';
  const target = hasOwnEnding ? '.unfinished' : '.cutShort';
  return {
    ...rulebook,
    guards: { ...guards, effectsRunAway },
    actions: { ...actions, stopRunawayEffects },
    chart: {
      ...chart,
      always: [...(chart.always ?? []), { guard: 'effectsRunAway', actions: ['stopRunawayEffects'], target }],
      states: hasOwnEnding ? chart.states : { ...chart.states, cutShort },
    },
  };
}
