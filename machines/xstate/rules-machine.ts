import {
  type AnyStateMachine,
  type AnyStateNodeConfig,
  type ParameterizedObject,
  StateMachine,
  type StateSchema,
  type StateValue,
} from 'xstate';

import { applyCorrection } from '../../actions/table.js';
import { badCorrection, isCorrection } from '../../guards/corrections.js';
import { isEvent, whyNotAnswer } from '../../guards/legality.js';
import { type Choice, type Decision, type Refusal, refusal, type Unchecked } from '../../model/decision.js';
import { boardOf, type Correction, type Game, type GameInput } from '../../model/game.js';
import { type Entry, unnoted } from '../../model/journal.js';
import { copyJson, freezeJson, own } from '../../model/json.js';
import { fitting, type Names, type Rulebook, type State, type StateMeta } from '../chart.js';
import { readEvent } from '../intake.js';
import { checkNames, followers } from './provide.js';
import { shield } from './shield.js';

export interface GameOutput {
  readonly outcome: string | null;
}

/** What an app's compiler is told of one machine. */
export interface Typing {
  readonly entry: Entry;
  readonly guard: string;
  readonly tag: string;
}

type Base<G extends Game, E extends Choice, T extends Typing = Typing> = StateMachine<
  G,
  E | Correction,
  Record<string, never>,
  never,
  ParameterizedObject,
  ParameterizedObject,
  never,
  StateValue,
  T['tag'],
  GameInput,
  GameOutput,
  T['entry'],
  StateMeta,
  StateSchema
>;

type Parts<G extends Game, E extends Choice> = Parameters<Base<G, E>['provide']>[0];

type Provided<G extends Game, E extends Choice, Guard extends string = string> = Omit<
  Parts<G, E>,
  'guards'
> & {
  readonly guards?: { readonly [Name in Guard]?: NonNullable<Parts<G, E>['guards']>[string] };
};

export type Config<G> = Omit<AnyStateNodeConfig, 'output'> & {
  readonly context: (args: { input: GameInput }) => G;
  readonly output: (args: { context: G }) => GameOutput;
  readonly options: { readonly maxIterations: number };
};

/** Where a game stands. A machine's snapshot is one. */
export interface Standing<G> {
  readonly status: string;
  readonly value: StateValue;
  readonly context: G;
}

function activeState(
  state: State<Names> | undefined,
  value: StateValue | undefined,
): State<Names> | undefined {
  if (typeof value === 'string') return state?.states?.[value];
  const [child] = Object.entries(value ?? {});
  return child && activeState(state?.states?.[child[0]], child[1]);
}

/** Later steps, undo and the list of choices all share parts of a context, so no caller may change it. */
function sealed<S extends { readonly context: Game }>(snapshot: S): S {
  // A session's scenario is a frozen copy. Any other is the caller's own, and the context holds parts of it.
  if (Object.isFrozen(snapshot.context.scenario)) freezeJson(snapshot.context);
  return snapshot;
}

/** The first snapshot of an actor. A mover hands out the game's board, so that is sealed too. */
function opened<S extends { readonly status: string; readonly context: Game }>(snapshot: S): S {
  if (snapshot.status !== 'error') Object.freeze(Object.freeze(boardOf(snapshot.context)).hexes);
  return sealed(snapshot);
}

function withOwnContext<S extends object>(snapshot: S): S {
  return 'context' in snapshot ? { ...snapshot, context: copyJson(snapshot.context) } : snapshot;
}

/** An XState machine that can also say which decision it waits for, and that junk cannot kill. */
export class RulesMachine<G extends Game, E extends Choice, T extends Typing = Typing> extends StateMachine<
  G,
  E | Correction,
  Record<string, never>,
  never,
  ParameterizedObject,
  ParameterizedObject,
  never,
  StateValue,
  T['tag'],
  GameInput,
  GameOutput,
  T['entry'],
  StateMeta,
  StateSchema
> {
  readonly rulebook: Rulebook<G, E>;
  override readonly config: Config<G>;
  /** What `provide` has replaced, in order. With none, its rulebook says all that it does. */
  readonly provided: readonly Provided<G, E>[];

  constructor(
    rulebook: Rulebook<G, E>,
    config: Config<G>,
    implementations: AnyStateMachine['implementations'],
    provided: readonly Provided<G, E>[] = [],
  ) {
    super(config, implementations);
    this.rulebook = rulebook;
    this.config = config;
    this.provided = provided;
  }

  override provide(given: Provided<G, E, T['guard']>): RulesMachine<G, E, T> {
    return this.replacing(given);
  }

  private replacing(given: Provided<G, E>): RulesMachine<G, E, T> {
    checkNames(this, given);
    const { rulebook, config, implementations: own } = this;
    const provided = [...this.provided, given];
    const layers = [
      own,
      ...(provided.some(({ guards }) => guards) ? [followers(rulebook)] : []),
      ...provided,
    ];
    const merged = (kind: 'guards' | 'actions') =>
      Object.fromEntries(layers.flatMap((layer) => Object.entries(layer[kind] ?? {})));
    return new RulesMachine(
      rulebook,
      config,
      { ...own, guards: merged('guards'), actions: merged('actions') },
      provided,
    );
  }

  /** This machine, with what `provide` has replaced in the other. */
  providedAs({ provided }: Pick<RulesMachine<G, E>, 'provided'>): RulesMachine<G, E, T> {
    return provided.reduce<RulesMachine<G, E, T>>((machine, given) => machine.replacing(given), this);
  }

  override getInitialSnapshot(
    ...[scope, input]: Parameters<Base<G, E, T>['getInitialSnapshot']>
  ): ReturnType<Base<G, E, T>['getInitialSnapshot']> {
    shield(scope.self);
    return opened(super.getInitialSnapshot(scope, input));
  }

  override restoreSnapshot(
    ...[snapshot, scope]: Parameters<Base<G, E, T>['restoreSnapshot']>
  ): ReturnType<Base<G, E, T>['restoreSnapshot']> {
    shield(scope.self);
    const isSealed = 'context' in snapshot && Object.isFrozen(snapshot.context);
    const restored = super.restoreSnapshot(isSealed ? snapshot : withOwnContext(snapshot), scope);
    if (restored.status !== 'error') fitting(this.rulebook, restored.context);
    return opened(restored);
  }

  override getPersistedSnapshot(
    ...given: Parameters<Base<G, E, T>['getPersistedSnapshot']>
  ): ReturnType<Base<G, E, T>['getPersistedSnapshot']> {
    return withOwnContext(super.getPersistedSnapshot(...given));
  }

  override transition(
    ...[snapshot, sent, scope]: Parameters<Base<G, E, T>['transition']>
  ): ReturnType<Base<G, E, T>['transition']> {
    // A parent's `sendTo` and the pure `transition` come here without passing `actor.send`.
    const event = readEvent(sent);
    // XState would end the actor on a non-event, a wildcard or one of its own error events.
    const isHarmless = event && event.type !== '*' && !event.type.startsWith('xstate.error');
    return isHarmless ? sealed(super.transition(snapshot, event, scope)) : snapshot;
  }

  override getTransitionData(
    ...[snapshot, event]: Parameters<Base<G, E, T>['getTransitionData']>
  ): ReturnType<Base<G, E, T>['getTransitionData']> {
    // A correction is judged against the waiting decision, which a guard cannot see.
    const isRefused =
      !isEvent(event) || (event.type === 'correct' && this.whyNot(snapshot, event) !== undefined);
    return isRefused ? [] : super.getTransitionData(snapshot, event);
  }

  decisionAt({ status, value }: Standing<G>): Decision<G, E> | undefined {
    const asks = status === 'active' ? activeState(this.rulebook.chart, value)?.asks : undefined;
    return asks === undefined ? undefined : this.rulebook.decisions[asks];
  }

  whyNot(standing: Standing<G>, event: unknown): Refusal | undefined {
    if (!isEvent(event)) return refusal('table.choices', 'malformed');
    const decision = this.decisionAt(standing);
    if (!decision) return refusal('table.choices', 'game-over');
    if (event.type === 'correct') return this.whyNotCorrect(standing.context, decision, event);
    const refused = whyNotAnswer(decision, standing.context, event);
    const moment = refused?.reason === 'not-now' ? own(this.rulebook.moments ?? {}, event.type) : undefined;
    return moment === undefined ? refused : refusal(moment, 'wrong-moment');
  }

  private whyNotCorrect(game: G, decision: Decision<G, E>, event: Unchecked): Refusal | undefined {
    const { corrections } = this.rulebook;
    if (!isCorrection(event, corrections?.takesEveryForm)) return badCorrection('malformed');
    if (event.dice) return undefined;
    if (!corrections) return badCorrection('wrong-moment');
    const refused = corrections.whyNot(game, event);
    if (refused) return refused;
    const corrected = applyCorrection(game, unnoted, event, corrections.apply);
    return decision.ask(corrected).events.length > 0 ? undefined : badCorrection('mid-action');
  }
}
