import type { Notice } from './notice.js';
import type { Saved } from './saved.js';
import type { Work } from './work.js';

export interface DeskState {
  /** Which scenario is open. It stays the same through every edit and undo. */
  readonly id: string;
  readonly work: Work;
  /** What undo and redo lead to, the nearest last. */
  readonly past: readonly Saved[];
  readonly future: readonly Saved[];
  /** What goes on by itself: nothing (a pause), the sides that bots hold, or the whole game. */
  readonly running: 'nothing' | 'bots' | 'game';
  /** A slow bot works on the decision at the game's end. */
  readonly isThinking: boolean;
  readonly notice?: Notice;
}

/** What the desk lends to the part of it that plays. */
export interface DeskAccess {
  getState(): DeskState;
  set(change: Partial<DeskState>): void;
  /** The stacks with the work as it is now on top, unless this gesture has put it there already. */
  remembering(gesture?: object): Partial<DeskState>;
  /** A change that throws leaves the work as it was, with a notice. */
  attempt(change: () => void): void;
}
