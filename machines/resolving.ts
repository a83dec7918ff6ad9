import { answerEffect, resolveEffect } from '../actions/effects.js';
import { effectDecision, effectQuestion, nothingIsPending } from '../guards/effects.js';
import { effectsRunAway } from '../guards/limits.js';
import type { AbilityRules, EffectEvent } from '../model/ability.js';
import type { Decision } from '../model/decision.js';
import type { Game } from '../model/game.js';
import type { Note } from '../model/journal.js';
import type { Action, Guard, State } from './chart.js';

type GuardName = 'nothingIsPending' | 'effectIsReady';
type ActionName = 'resolveEffect' | 'answerEffect';

interface Resolving<G extends string, A extends string> {
  readonly id?: string;
  readonly description: string;
  readonly rules: readonly string[];
  readonly tags?: readonly string[];
  /** What sets the effects off. */
  readonly entry?: readonly A[];
  /** Where to go once all have resolved: the first branch whose guard holds. */
  readonly after: readonly {
    readonly guard?: G;
    readonly target: string;
    readonly reenter?: boolean;
    readonly actions?: readonly A[];
  }[];
}

/** A state that drains the stack of pending effects, and asks for their order, "may", targets and dice. */
export function resolving<const G extends string = never, const A extends string = never>({
  after,
  ...state
}: Resolving<G, A>): State<{ guard: G | GuardName; action: A | ActionName; decision: 'effect' }> {
  return {
    ...state,
    tags: [...(state.tags ?? []), 'resolving'],
    always: [
      ...after.map((branch) => ({
        ...branch,
        guard: branch.guard ? (['nothingIsPending', branch.guard] as const) : ('nothingIsPending' as const),
      })),
      { guard: 'effectIsReady', actions: ['resolveEffect'] },
    ],
    asks: 'effect',
    on: { 'effect.*': { actions: ['answerEffect'] } },
  };
}

interface EffectBindings<G> {
  readonly guards: Readonly<Record<GuardName, Guard<G>>>;
  readonly actions: Readonly<Record<ActionName, Action<G>>>;
  readonly decisions: { readonly effect: Decision<G, EffectEvent> };
}

/** The guards, actions and decision that `resolving` names. */
export function bindEffects<G extends Game>(rules: AbilityRules<G>): EffectBindings<G> {
  return {
    guards: {
      nothingIsPending,
      effectIsReady: (game) => !effectsRunAway(game) && effectQuestion(game, rules) === undefined,
    },
    actions: {
      resolveEffect: (game, note) => resolveEffect(game, note, rules),
      answerEffect: (game: G, note: Note, event: EffectEvent) => answerEffect(game, note, rules, event),
    },
    decisions: { effect: effectDecision(rules) },
  };
}
