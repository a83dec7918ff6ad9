import type { AnyStateMachine, EmittedFrom } from 'xstate';
import type { Game, Scenario } from '../model/game.js';
import type { Entry } from '../model/journal.js';
import type { Names } from '../model/names.js';
import { ruleSetFor } from '../scenario/format.js';
import type { Versioned } from '../scenario/migration.js';
import { isRulesMachine } from './choices.js';
import type { RuleSet } from './rule-set.js';

/** The part of a rule set that a session and its records need. A machine alone can supply it. */
export interface Playable<M extends AnyStateMachine = AnyStateMachine> extends Versioned {
  readonly id: string;
  readonly machine: M;
  readonly names?: Names;
}

/** A machine, in a form from which the compiler can tell its type. */
interface Bare<M> {
  readonly rulebook: object;
  provide(given: never): M;
}

/** A rule set, or only its machine. `R` tells which of the two was given. */
export type RulesOrMachine<M extends AnyStateMachine, R> = R & (RuleSet<Scenario, Game, M> | Bare<M>);

/** What a session knows of its rules, given what it was made from. */
export type RulesOf<M extends AnyStateMachine, R> = R extends AnyStateMachine
  ? Playable<M>
  : RuleSet<Scenario, Game, M>;

/** The journal entries of this machine. One whose type is not known has plain ones. */
export type EntryOf<M extends AnyStateMachine> = unknown extends EmittedFrom<M> ? Entry : EmittedFrom<M>;

export function playableFor<M extends AnyStateMachine, R>(
  rules: RulesOrMachine<M, R>,
  scenario: Scenario,
): RulesOf<M, R>;
export function playableFor(
  rules: RuleSet | Bare<AnyStateMachine>,
  scenario: Scenario | undefined,
): Playable {
  if ('machine' in rules) return scenario ? ruleSetFor(rules, scenario) : rules;
  if (!isRulesMachine(rules)) throw new TypeError('Expected a rule set, or a Battlechart machine');
  const { id, version, earlierOptions } = rules.rulebook;
  // A record with a guessed version could be migrated wrongly later.
  if (version === undefined)
    throw new TypeError(
      `The machine ${id} has no version for its records; give defineMachine one, or pass the rule set`,
    );
  return { id: scenario?.rules ?? id, version, earlierOptions, machine: rules, names: scenario?.names };
}
