import { answerEffect, resolveEffect } from '../actions/effects.js';
import { effectDecision, effectQuestion } from '../guards/effect-questions.js';
import { type EffectStepGuard, effectsHaveStopped } from '../guards/effect-steps.js';
import { nothingIsPending } from '../guards/effects.js';
import type { AbilityRules, EffectEvent } from '../model/ability.js';
import type { Decision } from '../model/decision.js';
import type { Game } from '../model/game.js';
import type { Note } from '../model/journal.js';
import type { Action, Guard, State } from './chart.js';

type GuardName = 'nothingIsPending' | 'effectIsReady';
type ActionName = 'resolveEffect' | 'answerEffect';

interface Resolving<G extends string, A extends string> {
  readonly id?: string;
  readonly phase?: string;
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

type StepNames = { guard: GuardName | EffectStepGuard; action: ActionName; decision: 'effect' };

const toTarget = { guard: 'effectNeedsTarget', target: 'target' } as const;
const toRoll = { guard: 'effectNeedsRoll', target: 'roll' } as const;
const toApply = { guard: 'effectIsSettled', target: 'apply' } as const;
const answer = { actions: ['answerEffect'] } as const;

/** The steps of one effect. It passes over those that it does not need. */
const STEPS: Readonly<Record<string, State<StepNames>>> = {
  order: {
    description: 'Consequences come first. Of effects that are due together, the players pick the next.',
    rules: ['table.effects'],
    always: [
      { guard: 'effectIsOptional', target: 'offer' },
      toTarget,
      toRoll,
      toApply,
      { guard: ['effectsAreWaiting', 'effectIsReady'], actions: ['resolveEffect'] },
    ],
    asks: 'effect',
    // A snapshot that names only the resolving state is restored to this step, whatever it waits for.
    on: { 'effect.*': answer },
  },
  offer: {
    description: 'An effect that says "may" is used or declined.',
    rules: ['table.effects'],
    always: [toTarget, toRoll, toApply],
    asks: 'effect',
    on: { 'effect.accept': answer, 'effect.decline': { ...answer, target: 'order' } },
  },
  target: {
    description: 'The players pick the unit, the hex or the option that the effect needs.',
    rules: ['table.effects'],
    always: [toRoll, toApply],
    asks: 'effect',
    on: { 'effect.pick': answer, 'effect.place': answer, 'effect.option': answer },
  },
  roll: {
    description: 'Dice give the amount.',
    rules: ['table.effects', 'table.dice'],
    entry: ['resolveEffect'],
    always: [toApply],
    asks: 'effect',
    on: { 'effect.roll': answer },
  },
  apply: {
    description: 'The effect is paid for and takes place, which may set others off.',
    rules: ['table.effects'],
    entry: ['resolveEffect'],
    always: [{ guard: 'effectsAreWaiting', target: 'order' }],
  },
};

/** A state that drains the stack of pending effects, each through the steps that it needs. */
export function resolving<const G extends string = never, const A extends string = never>({
  after,
  ...state
}: Resolving<G, A>): State<{
  guard: G | GuardName | EffectStepGuard;
  action: A | ActionName;
  decision: 'effect';
}> {
  return {
    ...state,
    tags: [...(state.tags ?? []), 'resolving'],
    always: after.map((branch) => ({
      ...branch,
      guard: branch.guard ? (['nothingIsPending', branch.guard] as const) : ('nothingIsPending' as const),
    })),
    initial: 'order',
    states: STEPS,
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
      effectIsReady: (game) => !effectsHaveStopped(game) && effectQuestion(game, rules) === undefined,
    },
    actions: {
      resolveEffect: (game, note) => resolveEffect(game, note, rules),
      answerEffect: (game: G, note: Note, event: EffectEvent) => answerEffect(game, note, rules, event),
    },
    decisions: { effect: effectDecision(rules) },
  };
}
