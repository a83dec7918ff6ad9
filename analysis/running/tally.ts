import { own } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { story } from '../../play/story.js';
import type { Counterexample, PropertyReport, Report } from '../report.js';
import type { CoverageReport } from './coverage.js';
import { type Breach, type Check, judge, type Thoroughness } from './judge.js';
import { endingOf, hasFatigue, outcomeOf, reachedChainOfThree, reachedFatigue } from './reach.js';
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

/** A breach, and the number of the game that it is in. */
export interface Found extends Breach {
  readonly game: number;
}

interface Score {
  readonly arose: number;
  readonly games: number;
  /** How many games had a breach, and the first of them. */
  readonly breached: number;
  readonly first: Found | null;
}

type Counts = Readonly<Record<string, number>>;

/** The verdicts on some games, as plain JSON. */
export interface Tally {
  readonly games: number;
  readonly decisions: number;
  readonly fatigue: number;
  readonly chainOfThree: number;
  readonly outcomes: Counts;
  readonly endings: Counts;
  /** One for each check, or none if there are no games. */
  readonly scores: readonly Score[];
}

const NO_SCORE: Score = { arose: 0, games: 0, breached: 0, first: null };

export const NO_GAMES: Tally = {
  games: 0,
  decisions: 0,
  fatigue: 0,
  chainOfThree: 0,
  outcomes: {},
  endings: {},
  scores: [],
};

/** `at` may be a whole moment, with its states. */
function foundIn(game: number, { complaint, at }: Breach): Found {
  return { game, complaint, ...(at && { at: { step: at.step, line: at.line } }) };
}

export function tallyOf(checks: readonly Check[], game: number, trial: Trial, how: Thoroughness): Tally {
  return {
    games: 1,
    decisions: trial.decisions.length,
    fatigue: Number(reachedFatigue(trial)),
    chainOfThree: Number(reachedChainOfThree(trial)),
    outcomes: { [outcomeOf(trial)]: 1 },
    endings: { [endingOf(trial)]: 1 },
    scores: checks.map((check) => {
      const { arose, breach } = judge(check, trial, how);
      return {
        arose,
        games: Math.sign(arose),
        breached: breach ? 1 : 0,
        first: breach ? foundIn(game, breach) : null,
      };
    }),
  };
}

function addCounts(a: Counts, b: Counts): Counts {
  const keys = Object.keys({ ...a, ...b });
  return Object.fromEntries(keys.map((key) => [key, (own(a, key) ?? 0) + (own(b, key) ?? 0)]));
}

/** The games of `b` come after those of `a`. */
export function addTallies(a: Tally, b: Tally): Tally {
  if (b.games === 0) return a;
  return {
    games: a.games + b.games,
    decisions: a.decisions + b.decisions,
    fatigue: a.fatigue + b.fatigue,
    chainOfThree: a.chainOfThree + b.chainOfThree,
    outcomes: addCounts(a.outcomes, b.outcomes),
    endings: addCounts(a.endings, b.endings),
    scores: b.scores.map((late, index) => {
      const early = a.scores[index] ?? NO_SCORE;
      return {
        arose: early.arose + late.arose,
        games: early.games + late.games,
        breached: early.breached + late.breached,
        first: early.first ?? late.first,
      };
    }),
  };
}

/** Every property has failed, and every `possible` has been met. Then more games would tell nothing. */
export function isSettled({ scores }: Tally): boolean {
  return scores.length > 0 && scores.every(({ first }) => first !== null);
}

function propertyReport(check: Check, score: Score, found: Counterexample | undefined): PropertyReport {
  const { name, rules = [], claim, kind } = check;
  const { arose, games, breached } = score;
  const counts = { name, rules, claim, arose, games, ...(kind && { kind, foundIn: breached }) };
  if (kind === 'possible') {
    if (!found) return { ...counts, ok: true, status: 'not-seen' };
    const { complaint: values, ...game } = found;
    return { ...counts, ok: true, status: 'met', witness: { values, ...game } };
  }
  if (found) return { ...counts, ok: false, status: 'failed', counterexample: found };
  return { ...counts, ok: true, status: arose > 0 ? 'held' : 'never-exercised' };
}

/** `found` has, for each check that was breached, the game that shows it. */
export function reportOn(
  ruleSet: RuleSet,
  checks: readonly Check[],
  { games, decisions, fatigue, chainOfThree, outcomes, endings, scores }: Tally,
  coverage: CoverageReport,
  found: readonly (Counterexample | undefined)[],
): Report {
  const properties = checks.map((check, index) =>
    propertyReport(check, scores[index] ?? NO_SCORE, found[index]),
  );
  return {
    ok: properties.every(({ ok }) => ok),
    ruleSet: ruleSet.id,
    games,
    decisions,
    outcomes: addCounts(Object.fromEntries(ruleSet.outcomes.map((outcome) => [outcome, 0])), outcomes),
    reach: {
      meanDecisions: Math.round((10 * decisions) / Math.max(games, 1)) / 10,
      ...(hasFatigue(ruleSet) && { fatigue }),
      chainOfThree,
      endings: Object.fromEntries(Object.entries(endings).sort(([, a], [, b]) => b - a)),
    },
    properties,
    coverage,
  };
}
