import type { EffectStepGuard } from '../guards/effect-steps.js';
import type { Translations } from '../model/catalogue.js';
import type { Choice, Decision, Refusal } from '../model/decision.js';
import type { Correction, Game, GameInput, Scenario } from '../model/game.js';
import type { Fact, Note } from '../model/journal.js';
import type { Versioned } from '../scenario/migration.js';

/** The names that a chart may use. XState would ignore a misspelt action; these make it a type error. */
export interface Names {
  readonly guard: string;
  readonly action: string;
  readonly decision: string;
}

export interface Transition<N extends Names> {
  /** A sibling's key, `.child` or `#id`. Without one the state is not left. */
  readonly target?: string;
  readonly reenter?: boolean;
  readonly actions?: readonly N['action'][];
}

export interface Branch<N extends Names> extends Transition<N> {
  /** Several guards must all hold. */
  readonly guard?: N['guard'] | readonly N['guard'][];
}

/** An XState state config, with `rules` and `asks` beside it. */
export interface State<N extends Names> {
  readonly id?: string;
  readonly description: string;
  readonly rules: readonly string[];
  /** `phase` makes it a heading in the story of a game. */
  readonly tags?: readonly string[];
  /** What the journal entries written within it give as their `phase`. A state tagged `phase` has its key. */
  readonly phase?: string;
  readonly type?: 'final';
  readonly initial?: string;
  readonly states?: Readonly<Record<string, State<N>>>;
  readonly entry?: readonly N['action'][];
  readonly always?: readonly Branch<N>[];
  /** The decision that it waits for. Every event in `on` is guarded by it, and an only answer is taken at once. */
  readonly asks?: N['decision'];
  readonly on?: Readonly<Record<string, Transition<N>>>;
}

export type Guard<G> = (game: G) => boolean;

/** The next state, with its journal entries written to `note`. An action may name the one event that it is for. */
export type Action<G> = { change(game: G, note: Note, event: Choice): G }['change'];

/** Asks one of the machine's guards, as `provide()` has left it, about the game as it stands. */
export type Holds = (guard: string) => boolean;

/** The places outside the chart's branches that go by a guard, and so must follow one that is replaced. */
export interface Following<G> {
  /** The guards that are made of others. */
  readonly guards: Readonly<Record<string, (game: G, holds: Holds) => boolean>>;
  /** A journal entry, with the answers that it reports put right. */
  retell(fact: Fact, holds: Holds): Fact;
}

/** A chart, and the plain functions that it names. */
export interface Rulebook<
  G,
  E extends Choice = Choice,
  GuardName extends string = string,
  ActionName extends string = string,
  DecisionName extends string = string,
> extends Partial<Versioned> {
  /** The `rules` of its scenarios, and the prefix of its rule ids. */
  readonly id: string;
  readonly chart: NoInfer<
    State<{ guard: GuardName | EffectStepGuard; action: ActionName; decision: DecisionName }>
  >;
  setUp(input: GameInput): G;
  /** Why this chart is not the one for a scenario, as when the scenario has a flow of its own. */
  whyNotPlay?(scenario: Scenario): string | undefined;
  readonly guards: Readonly<Record<GuardName, Guard<NoInfer<G>>>>;
  readonly actions: Readonly<Record<ActionName, Action<NoInfer<G>>>>;
  readonly decisions: Readonly<Record<DecisionName, Decision<NoInfer<G>, NoInfer<E>>>>;
  /** The words for its journal entries, questions, choices and refusals. */
  readonly phrases?: Translations;
  /** The languages in which its phrases are meant to be complete. Unless given, those of `phrases`. */
  readonly languages?: readonly string[];
  /** For an event that has a moment of its own, the rule that refuses it at any other. */
  readonly moments?: Readonly<Record<string, string>>;
  readonly corrections?: {
    /** Without it, a correction that has more than `unit`, `hp`, `at` or `counter` is refused as malformed. */
    readonly takesEveryForm?: boolean;
    whyNot(game: G, correction: Correction): Refusal | undefined;
    apply(game: G, note: Note, correction: Correction): G;
  };
  readonly following?: Following<NoInfer<G>>;
  /** The game without what this side may not see. */
  view?(game: G, side: string): G;
}

/** A chart never plays a scenario that was written for another. */
export function fitting<G extends Game>(rulebook: Rulebook<G>, game: G): G {
  const misfit = rulebook.whyNotPlay?.(game.scenario);
  if (misfit) throw new TypeError(misfit);
  return game;
}

/** More steps than any valid scenario runs between decisions: it only stops a cycle of `always`. */
export const MOST_STEPS = 5_000_000;

/** What a state of the finished machine carries as `meta`. */
export interface StateMeta {
  readonly rules: readonly string[];
  readonly asks?: string;
}
