import type { Choice, Question, Refusal } from '../../model/decision.js';
import type { Game, GameInput } from '../../model/game.js';
import type { Fact } from '../../model/journal.js';

/** Where a game waits, or has ended. It never changes, so play can go on from it any number of times. */
export interface Position {
  readonly game: Game;
  /** The path of the innermost state. */
  readonly state: string;
  readonly isOver: boolean;
}

export interface Listener {
  /** A journal entry, and the state that wrote it. It shares its parts with the game. */
  hear?(fact: Fact, state: string): void;
  /** The path of each innermost state that play comes to, if only in passing. */
  visit?(state: string): void;
}

/** Plays any rule set's games, with no history. Whatever a guard or an action throws is thrown on. */
export interface Engine<P extends Position = Position> {
  start(input: GameInput, listener?: Listener): P;
  /** The position of this game, if it waits in the state with this path. */
  resume(state: string, game: Game): P;
  /** The waiting question itself, which must not be changed. Nothing once the game is over. */
  ask(position: P): Question | undefined;
  /** The same position if the event is refused. */
  take(position: P, event: Choice, listener?: Listener): P;
  whyNot(position: P, event: Choice): Refusal | undefined;
  /** The game as one side may see it. It shares its parts with the game. */
  view(position: P, side: string): Game;
}
