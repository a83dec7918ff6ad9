import type { Game, Scenario } from '../model/game.js';
import { choices } from '../play/choices.js';
import type { GameRecord } from '../play/record.js';
import { ruleSetFor } from '../scenario/format.js';
import { migrate } from '../scenario/migration.js';
import { DEFAULT_RUNS } from './defaults.js';
import type { Verifiable } from './property.js';
import type { Report } from './report.js';
import { chosenChecks, type PropertyOptions } from './running/checks.js';
import { Coverage } from './running/coverage.js';
import type { VerifyPart } from './running/parts.js';
import { following } from './running/player.js';
import { type RunOptions, requireWhole, Sampler } from './running/sampler.js';
import { addTallies, counterexampleOf, NO_GAMES, reportOn, tallyOf } from './running/tally.js';
import { play } from './running/trial.js';

export { addVerifyParts, type VerifyPart } from './running/parts.js';

export interface VerifyOptions<G extends Game = Game> extends RunOptions<G> {
  /** Games to play. Default 500. */
  readonly runs?: number;
  /** How many of that seed's games to pass over, so that a long run can be split. Default 0. */
  readonly skip?: number;
  onProgress?(played: number): void;
}

function partOf(sampler: Sampler, { runs = DEFAULT_RUNS, skip = 0, onProgress }: VerifyOptions): VerifyPart {
  requireWhole('runs', runs, 1);
  requireWhole('skip', skip, 0);
  return sampler.play(skip, runs, onProgress);
}

/**
 * Plays random games, judges each by the scenario's claims, by the rule set's properties and by those that hold
 * for any rule set, and shrinks the first failure of each. It samples: a property that held is not proved.
 */
export function verify<S extends Scenario, G extends Game<S>>(
  ruleSet: Verifiable<S, G>,
  options: VerifyOptions<G> = {},
): Report {
  const sampler = new Sampler(ruleSet, options);
  return sampler.report(partOf(sampler, options));
}

/** Plays and judges the games that `skip` and `runs` name, and shrinks nothing. The result is plain JSON. */
export function verifyPart<S extends Scenario, G extends Game<S>>(
  ruleSet: Verifiable<S, G>,
  options: VerifyOptions<G> = {},
): VerifyPart {
  return partOf(new Sampler(ruleSet, options), options);
}

/** The report that `verify` gives on the same games. The options are those with which they were played. */
export function reportOnPart<S extends Scenario, G extends Game<S>>(
  ruleSet: Verifiable<S, G>,
  part: VerifyPart,
  options: RunOptions<G> = {},
): Report {
  return new Sampler(ruleSet, options).report(part);
}

/**
 * Judges a saved game. If the record stops early, as that of a failure does, each choice that is open there
 * is tried, and the game is played out by declining.
 */
export function verifyRecord<S extends Scenario, G extends Game<S>>(
  ruleSet: Verifiable<S, G>,
  saved: GameRecord,
  options: PropertyOptions<G> = {},
): Report {
  const record = migrate(ruleSet, saved);
  const own = ruleSetFor(ruleSet, record.scenario);
  const coverage = new Coverage(own.machine);
  const events = record.steps.map(({ event }) => event);
  const recorded = play(own, record, following(events), coverage);
  const last = recorded.fault?.kind === 'crash' ? undefined : recorded.snapshots[events.length];
  const open = (last && choices(last)?.events) ?? [];
  const onward = open.map((event) => play(own, record, following([...events, event]), coverage));
  const checks = chosenChecks(ruleSet, record.scenario, options);
  const trials = [recorded, ...onward];
  const tally = trials
    .map((trial, probe) => tallyOf(checks, probe, trial, { isThorough: true, probe }))
    .reduce(addTallies, NO_GAMES);
  const found = tally.scores.map(({ first }) =>
    first ? counterexampleOf(trials[first.game] ?? recorded, first) : undefined,
  );
  return reportOn(own, checks, tally, coverage.report(), found);
}
