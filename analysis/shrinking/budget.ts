import type { Breach } from '../running/judge.js';
import type { Trial } from '../running/trial.js';

export interface Failing {
  readonly trial: Trial;
  readonly breach: Breach;
}

/** Plays and judges the games that shrinking tries, and counts what they cost. */
export interface Searcher {
  /** `play` gives nothing for a scenario that is invalid. */
  attempt(play: () => Trial | undefined): Failing | undefined;
  isSpent(): boolean;
}

/** Shrinking one failure stops after this many journal entries. A clock would make the result vary. */
const BUDGET = 100_000;
const COST_OF_A_GAME = 30;

export function searcherFor(breachOf: (trial: Trial) => Breach | undefined): Searcher {
  let spent = 0;
  return {
    attempt(play) {
      const trial = play();
      spent +=
        trial?.fault?.kind === 'endless' ? BUDGET / 10 : COST_OF_A_GAME + (trial?.moments().length ?? 0);
      const breach = trial && breachOf(trial);
      return breach && { trial, breach };
    },
    isSpent: () => spent > BUDGET,
  };
}
