import type fc from 'fast-check';
import { MAX_SEED } from '../model/dice.js';
import { DEFAULT_SEED, type Game, type Scenario } from '../model/game.js';
import { choices } from '../play/choices.js';
import type { GameRecord } from '../play/record.js';
import { ruleSetFor } from '../scenario/format.js';
import { migrate } from '../scenario/migration.js';
import { randomFor } from './arbitraries/common.js';
import { type Case, cases, readDraft } from './arbitraries/games.js';
import { DEFAULT_RUNS } from './defaults.js';
import type { Invariant, Property, Verifiable } from './property.js';
import type { Counterexample, Report } from './report.js';
import { Coverage } from './running/coverage.js';
import { asCheck, type Breach, type Check, judge, thoroughnessOf } from './running/judge.js';
import { following, playScript } from './running/player.js';
import { shrink } from './running/shrink.js';
import { counterexampleOf, Scoreboard } from './running/tally.js';
import { play, type Trial } from './running/trial.js';
import { checksOf, widestMachineOf } from './stock.js';

export interface PropertyOptions<G extends Game = Game> {
  /** Your own, judged beside those of the rule set. */
  readonly properties?: readonly (Property<G> | Invariant<G>)[];
  /** The names of the only properties to judge. Default: all. */
  readonly only?: readonly string[];
}

export interface VerifyOptions<G extends Game = Game> extends PropertyOptions<G> {
  /** Every game is of this scenario. Default: generated ones. */
  readonly scenario?: Scenario;
  /** Games to play. Default 500. */
  readonly runs?: number;
  /** The same seed gives the same report. Default 1. */
  readonly seed?: number;
  /** How many of that seed's games to pass over, so that a long run can be split. Default 0. */
  readonly skip?: number;
  onProgress?(played: number): void;
}

/** Shrinking one failure stops after this many journal entries. A clock would make the result vary. */
const SHRINK_BUDGET = 100_000;
const COST_OF_A_GAME = 30;

function chosenChecks(ruleSet: Verifiable, { properties = [], only }: PropertyOptions): Check[] {
  const checks = [...checksOf(ruleSet), ...properties.map(asCheck)];
  const unknown = only?.find((name) => checks.every((check) => check.name !== name));
  if (unknown !== undefined) throw new RangeError(`${ruleSet.id} has no property "${unknown}"`);
  return checks.filter(({ name }) => only?.includes(name) ?? true);
}

function requireWhole(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least && value <= MAX_SEED) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${MAX_SEED}`);
}

/**
 * Plays random games, judges each by the rule set's properties and by those that hold for any rule set, and
 * shrinks the first failure of each. It samples: a property that held is not proved.
 */
export function verify<S extends Scenario, G extends Game<S>>(
  ruleSet: Verifiable<S, G>,
  options: VerifyOptions<G> = {},
): Report {
  const { scenario, runs = DEFAULT_RUNS, seed = DEFAULT_SEED, skip = 0 } = options;
  requireWhole('runs', runs, 1);
  requireWhole('seed', seed, 0);
  requireWhole('skip', skip, 0);
  if (scenario && scenario.rules !== ruleSet.id) {
    throw new TypeError(
      `scenario must be a scenario of ${ruleSet.id}, as parseScenario returns it in .scenario`,
    );
  }
  const arbitrary = cases(ruleSet, scenario, true);
  const own = scenario ? ruleSetFor(ruleSet, scenario) : ruleSet;
  const coverage = new Coverage(own.machine, scenario ? undefined : widestMachineOf(ruleSet));
  const playCase = ({ script, draft = {} }: Case): Trial =>
    playScript(ruleSet, scenario ?? readDraft(ruleSet, draft), script, coverage);

  type Failure = { readonly generated: fc.Value<Case>; readonly trial: Trial; readonly breach: Breach };
  const tally = new Scoreboard<Failure>(chosenChecks(ruleSet, options), own.outcomes);
  for (let game = skip; game < skip + runs && !tally.hasAllFailed(); game++) {
    const generated = arbitrary.generate(randomFor(seed, game), undefined);
    const trial = playCase(generated.value);
    tally.add(trial, thoroughnessOf(game, generated.value.script.probe), (breach) => ({
      generated,
      trial,
      breach,
    }));
    options.onProgress?.(game - skip + 1);
  }

  return tally.report(ruleSet.id, coverage.report(), ({ generated, ...first }, check) => {
    let simplest = first;
    let spent = 0;
    shrink(arbitrary, generated, (candidate) => {
      if (spent > SHRINK_BUDGET) return undefined;
      const trial = playCase(candidate);
      spent += trial.fault?.kind === 'endless' ? SHRINK_BUDGET / 10 : COST_OF_A_GAME + trial.moments().length;
      const { breach } = judge(check, trial, { isThorough: true, probe: candidate.script.probe });
      if (breach) simplest = { trial, breach };
      return breach !== undefined;
    });
    return counterexampleOf(simplest.trial, simplest.breach);
  });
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
  const tally = new Scoreboard<Counterexample>(chosenChecks(ruleSet, options), own.outcomes);
  for (const [probe, trial] of [recorded, ...onward].entries()) {
    tally.add(trial, { isThorough: true, probe }, (breach) => counterexampleOf(trial, breach));
  }
  return tally.report(ruleSet.id, coverage.report(), (counterexample) => counterexample);
}
