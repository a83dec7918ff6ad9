import { own } from '../../model/json.js';
import { story } from '../../play/story.js';
import type { Counterexample, PropertyReport, Report } from '../report.js';
import type { CoverageReport } from './coverage.js';
import { type Breach, type Check, judge, type Thoroughness } from './judge.js';
import { recordOf, type Trial } from './trial.js';

const STORY_LINES = 25;

export function counterexampleOf(trial: Trial, { complaint, at }: Breach): Counterexample {
  const told = trial.moments().filter(({ step, line }) => !at || (step <= at.step && line <= at.line));
  const lines = story(
    trial.ruleSet,
    told.map(({ entry }) => entry),
  ).map(({ depth, text }) => '  '.repeat(depth) + text);
  const skipped = lines.length - STORY_LINES;
  return {
    complaint,
    story: skipped > 0 ? [`(${skipped} earlier lines are left out)`, ...lines.slice(skipped)] : lines,
    record: recordOf(trial, at?.step),
  };
}

interface Score<T> {
  readonly check: Check;
  arose: number;
  games: number;
  failure?: T;
}

/** The verdicts on many games. For each property it keeps the first failure, as a `T`. */
export class Scoreboard<T> {
  private readonly scores: readonly Score<T>[];
  private readonly outcomes: Record<string, number>;
  private games = 0;
  private decisions = 0;

  constructor(checks: readonly Check[], outcomes: readonly string[]) {
    this.scores = checks.map((check) => ({ check, arose: 0, games: 0 }));
    this.outcomes = Object.fromEntries(outcomes.map((outcome) => [outcome, 0]));
  }

  add(trial: Trial, thoroughness: Thoroughness, keep: (breach: Breach) => T): void {
    const outcome = trial.fault ? 'broken' : String(trial.final.outcome);
    this.outcomes[outcome] = (own(this.outcomes, outcome) ?? 0) + 1;
    this.games += 1;
    this.decisions += trial.decisions.length;
    for (const score of this.scores) {
      const { arose, breach } = judge(score.check, trial, thoroughness);
      score.arose += arose;
      score.games += Math.sign(arose);
      if (breach) score.failure ??= keep(breach);
    }
  }

  /** Then more games would tell nothing. */
  hasAllFailed(): boolean {
    return this.scores.length > 0 && this.scores.every(({ failure }) => failure !== undefined);
  }

  report(
    ruleSet: string,
    coverage: CoverageReport,
    explain: (failure: T, check: Check) => Counterexample,
  ): Report {
    const properties = this.scores.map(({ check, arose, games, failure }): PropertyReport => {
      const { name, rules = [], claim } = check;
      const counts = { name, rules, claim, arose, games };
      if (failure !== undefined)
        return { ...counts, status: 'failed', counterexample: explain(failure, check) };
      return { ...counts, status: arose > 0 ? 'held' : 'never-exercised' };
    });
    const { games, decisions, outcomes } = this;
    const ok = properties.every(({ status }) => status !== 'failed');
    return { ok, ruleSet, games, decisions, outcomes, properties, coverage };
  }
}
