import type { PassiveEffect } from './ability.js';

/** Keywords, each with what a formula has at hand there besides `self`: `other`, `hit`, `targets` and the like. */
export type Keywords = Readonly<Record<string, readonly string[]>>;

/** The timings of a rule set's abilities, and what each kind of modifier or restriction can bear on. Any stat can be modified too. */
export interface Vocabulary extends Readonly<Record<PassiveEffect, Keywords>> {
  /** These come to many units at once. A house rule with one of them and no `for` resolves once, for the table. */
  readonly tableTimings: readonly string[];
  /** These concern one unit. A house rule with one of them and no `for` belongs to whichever unit that is. */
  readonly unitTimings: Keywords;
  /** When a status can be shed. */
  readonly shedTimings: readonly string[];
  /** What `option(…)` gives for those that a scenario holds only if it sets them. */
  readonly unsetOptions: Readonly<Record<string, string | number>>;
}
