import type { Hex } from '../pathing/hex.js';
import type { Values } from './json.js';

/** Something that happened, and the rule by which it did. */
export interface Fact extends Values {
  readonly type: string;
  readonly rule: string;
  readonly unit?: string;
  readonly target?: string;
  readonly faction?: string;
  readonly at?: Hex;
  readonly to?: Hex;
  readonly path?: readonly Hex[];
  readonly amount?: number;
  readonly round?: number;
  readonly counter?: number;
  readonly outcome?: string;
  readonly winner?: string;
}

/** A line of the journal. One that was written within a phase also has `phase`, the name that a flow gives it. */
export interface Entry extends Fact {
  /** The path of the state in which it happened, such as `round.startOfRound.fatigue.tiring`. */
  readonly state: string;
}

/** How an action writes to the journal. */
export type Note = (fact: Fact) => void;

export const unnoted: Note = () => {};
