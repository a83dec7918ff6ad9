// How far into the rules the games went.
import { isOfType } from '../../model/entries.js';
import { own } from '../../model/json.js';
import { formulaHolds } from '../../play/claims.js';
import type { RuleSet } from '../../play/rule-set.js';
import { claimsApply } from '../claims.js';
import type { Trial } from './trial.js';

export interface Reach {
  readonly meanDecisions: number;
  /** How many games came to fatigue. Absent for a rule set that has none. */
  readonly fatigue?: number;
  /** In how many an effect set off a second, and that a third. */
  readonly chainOfThree: number;
  /** How many ended for each reason, the commonest first. All of a scenario's own endings count as `own-ending`. */
  readonly endings: Readonly<Record<string, number>>;
}

export const hasFatigue = ({ sentences }: RuleSet): boolean =>
  own(sentences?.language.names ?? {}, 'fatigue') !== undefined;

export function reachedFatigue({ ruleSet, moments }: Trial): boolean {
  return (
    hasFatigue(ruleSet) &&
    moments().some(({ after }) => claimsApply(after) && formulaHolds(ruleSet, after, 'fatigue'))
  );
}

export function reachedChainOfThree({ moments }: Trial): boolean {
  return moments('ability-used').some(({ before }) => (before.firing?.chain.length ?? 0) >= 3);
}

export function outcomeOf(trial: Trial): string {
  return trial.fault ? 'broken' : String(trial.final.outcome);
}

export function endingOf(trial: Trial): string {
  const entry = trial.fault ? undefined : trial.moments('ended')[0]?.entry;
  return (entry && isOfType(entry, 'ended') && entry.reason) || outcomeOf(trial);
}
