import type { Values } from './json.js';

/** An event that answers a question. */
export interface Choice extends Values {
  readonly type: string;
}

/** An event as it arrives, before anything but its `type` is known. */
export type Unchecked = Readonly<Record<string, unknown>> & { readonly type: string };

/** Who decides what, and the legal events. */
export interface Question<E extends Choice = Choice> extends Values {
  readonly type: 'question';
  readonly kind: string;
  /** The side that decides. */
  readonly by: string;
  /** The side that it decides for, where that is one that no player runs. */
  readonly for?: string;
  readonly rule: string;
  readonly unit?: string;
  readonly events: readonly E[];
  /** The one of `events` that declines, where the decision is optional. */
  readonly pass?: E;
  /** The odds of each event, for a die or for the `random` bot. Even, unless given. */
  readonly weights?: readonly number[];
  /** Dice decide, not a player. */
  readonly chance?: boolean;
  /** It waits even with one event listed: the start, or a hex with several routes to it that may differ. */
  readonly waits?: boolean;
}

/** The rule that refuses an event, with its figures. */
export interface Refusal extends Values {
  readonly type: 'refused';
  readonly rule: string;
  readonly reason: string;
}

/** The one source of legality for a state that waits. */
export interface Decision<G, E extends Choice = Choice> {
  ask(game: G): Question<E>;
  /** Looks at an event that is not listed. Without a verdict, the question's own rule refuses it. */
  judge?(game: G, event: Unchecked): Refusal | 'legal' | undefined;
  /**
   * For exhaustive search: every event that `judge` finds legal. It may give listed and refused ones too.
   * A search proves nothing where a decision has a `judge` and not this.
   */
  unlisted?(game: G): Iterable<E>;
  /** Whether each unlisted event is sure to lead to the same state as a listed one. */
  listsEveryResult?(game: G): boolean;
}

export function refusal(rule: string, reason: string, values: Values = {}): Refusal {
  return { type: 'refused', rule, reason, ...values };
}
