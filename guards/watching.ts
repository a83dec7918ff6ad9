// How a tool sees which rules the game looks at. Nobody watches in ordinary play, where each call is one test.
import type { Evaluator } from '../formulas/compile.js';
import type { Ability, AbilityRules, Bearer, Hit, Trigger } from '../model/ability.js';
import type { Game } from '../model/game.js';
import type { HouseEnding } from '../model/house-rules.js';

/** Who has what, in a rule set that has statuses and house rules. */
export interface Holders<G> {
  units(game: G): readonly Bearer[];
  hasStatus(game: G, status: string): boolean;
  /** Is anyone in the group that a house rule is `for`? */
  hasRule(game: G, rule: Ability): boolean;
}

/** Says whether a formula holds at the moment in question. */
export type Test = (formula: string) => boolean;

/** `whether`: the blow is not struck at all unless the figure comes out above 0. */
export type Weighing = 'how-much' | 'whether';

export interface Watcher {
  /** The rules are looking for the abilities of a timing. */
  seeking<G extends Game>(game: G, holders: Holders<G>): void;
  setOff(abilities: readonly Ability[], bearer: Bearer): void;
  /** The rules ask whether it can fire. */
  considering<G extends Game>(game: G, rules: AbilityRules<G>, trigger: Trigger): void;
  /** One of its effects is about to take place, or it has been declined. */
  settled(game: Game, trigger: Trigger, how: 'applied' | 'declined'): void;

  /** The rules ask about what a modifier or a restriction bears on. */
  asked(ability: Ability, owner: Bearer | undefined, hit: Hit | undefined): void;
  /** It binds the unit that is asked about, if its condition holds in this scope. */
  reached<S extends { readonly hit?: Hit }>(
    ability: Ability,
    owner: Bearer | undefined,
    scope: S,
    formulas: Pick<Evaluator<S, unknown>, 'holds'>,
  ): void;
  inForce(ability: Ability, owner: Bearer | undefined): void;
  changed(ability: Ability, owner: Bearer | undefined, from: number, to: number): void;
  /** The work is about a blow that may never be struck. */
  weighing<A extends unknown[], R>(purpose: Weighing, work: (...args: A) => R, args: A): R;

  checkingEnding(ending: HouseEnding, test: Test): void;
  /** The phase is the one whose opening state play has just come to. */
  checkingPhase(test: Test): void;
}

export let watcher: Watcher | undefined;

/** Does the work under the eyes of this watcher, or of none. The work must not be async. */
export function watchedBy<T>(next: Watcher | undefined, work: () => T): T {
  const outer = watcher;
  watcher = next;
  try {
    return work();
  } finally {
    watcher = outer;
  }
}

/** For working out what a blow would do, so that it is not taken for one that was struck. */
export function weighed<A extends unknown[], R>(purpose: Weighing, work: (...args: A) => R, ...args: A): R {
  return watcher ? watcher.weighing(purpose, work, args) : work(...args);
}
