import type fc from 'fast-check';
import type { Choice, Question } from '../model/decision.js';
import type { Game, Scenario } from '../model/game.js';
import type { Entry } from '../model/journal.js';
import type { GameSnapshot } from '../play/choices.js';
import type { RuleSet } from '../play/rule-set.js';
import type { boards } from './arbitraries/boards.js';

/** A point in a game: after this many decisions, and this many journal entries. */
export interface Spot {
  readonly step: number;
  readonly line: number;
}

/** A journal entry, with the state before and after the step of the chart that wrote it. */
export interface Moment<G extends Game = Game> extends Spot {
  readonly entry: Entry;
  readonly before: G;
  readonly after: G;
}

/** A question that the game waited for, and its answer. */
export interface Answered<G extends Game = Game> extends Spot {
  readonly question: Question;
  readonly event: Choice;
  readonly snapshot: GameSnapshot<G>;
}

/** A game that has been played to its end. */
export interface Played<G extends Game = Game> {
  readonly scenario: G['scenario'];
  /** The whole journal, or its entries of these types. */
  moments(...types: string[]): readonly Moment<G>[];
  readonly decisions: readonly Answered<G>[];
  /** Each state in which it waited for a decision, and the final one. */
  readonly states: readonly G[];
  readonly final: G;
}

/**
 * Call it each time that the property's situation arises: the calls are counted.
 * With `at`, a moment or a decision, the story and the record of a failure stop there.
 */
export type Expect = (holds: boolean, complaint: string, at?: Spot) => void;

interface Claim {
  readonly name: string;
  /** The ids of the rules that it checks. */
  readonly rules?: readonly string[];
  /** What it says, in a sentence. */
  readonly claim?: string;
}

/** Something that must be true of every game. */
export interface Property<G extends Game = Game> extends Claim {
  check(game: Played<G>, expect: Expect): void;
}

/** Something that must be true whenever a game waits for a decision, and when it has ended. */
export interface Invariant<G extends Game = Game> extends Claim {
  holds(state: G): boolean;
}

/** Handed to a scenario generator, so that a rules module need not import fast-check. */
export interface GeneratorTools {
  readonly fc: typeof fc;
  readonly boards: typeof boards;
}

/** A rule set with its own part of the analysis. Without either field it still gets the general properties. */
export interface Verifiable<S extends Scenario = Scenario, G extends Game<S> = Game<S>>
  extends RuleSet<S, G> {
  readonly properties?: readonly (Property<G> | Invariant<G>)[];
  /** Scenarios as plain data, as a file would give them. Each must be valid. */
  scenarios?(tools: GeneratorTools): fc.Arbitrary<object>;
}
