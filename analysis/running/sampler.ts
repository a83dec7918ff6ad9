import type fc from 'fast-check';
import { claimsOf } from '../../model/claims.js';
import { MAX_SEED } from '../../model/dice.js';
import { DEFAULT_SEED, type Game, type Scenario } from '../../model/game.js';
import { most } from '../../model/lists.js';
import { fingerprint } from '../../play/record.js';
import type { RuleSet } from '../../play/rule-set.js';
import { ruleSetFor } from '../../scenario/format.js';
import { randomFor } from '../arbitraries/common.js';
import { type Case, cases, readDraft } from '../arbitraries/games.js';
import { deadRulesOf } from '../dead-rules/dead-rules.js';
import { type RuleWatch, watchRules } from '../dead-rules/watch.js';
import type { Verifiable } from '../property.js';
import type { Counterexample, Report } from '../report.js';
import { smallest } from '../shrinking/smallest.js';
import { widestMachineOf } from '../stock.js';
import { chosenChecks, type PropertyOptions } from './checks.js';
import { halfByHand } from './claims.js';
import { Coverage } from './coverage.js';
import { type Check, judge, thoroughnessOf, wasCorrected } from './judge.js';
import { requireRun, type VerifyPart } from './parts.js';
import { playScript } from './player.js';
import { addTallies, counterexampleOf, type Found, isSettled, NO_GAMES, reportOn, tallyOf } from './tally.js';
import type { Trial } from './trial.js';

/** What all parts of a run have in common. */
export interface RunOptions<G extends Game = Game> extends PropertyOptions<G> {
  /** Every game is of this scenario, whose claims and dead rules are then reported too. Default: generated ones. */
  readonly scenario?: Scenario;
  /** The same seed gives the same report. Default 1. */
  readonly seed?: number;
}

export function requireWhole(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least && value <= MAX_SEED) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${MAX_SEED}`);
}

/** Plays the game again under watch, so that what the players and the checks looked at does not count. */
function watchAgain({ engine }: RuleWatch, { input, decisions, fault }: Trial): void {
  try {
    let position = engine.start(input);
    for (const { event } of fault?.kind === 'endless' ? decisions.slice(0, fault.step) : decisions) {
      engine.ask(position);
      position = engine.take(position, event);
    }
  } catch {
    // The properties tell of a crash. What applied before it has been noted.
  }
}

/** The games of one seed. Each depends on its number alone, so any stretch of them can be played anywhere. */
export class Sampler {
  private readonly ruleSet: Verifiable;
  private readonly own: RuleSet;
  private readonly scenario: Scenario | undefined;
  private readonly seed: number;
  private readonly arbitrary: fc.Arbitrary<Case>;
  private readonly checks: readonly Check[];
  private readonly coverage: Coverage;
  private readonly run: string;

  constructor(ruleSet: Verifiable, options: RunOptions) {
    const { scenario, seed = DEFAULT_SEED } = options;
    requireWhole('seed', seed, 0);
    if (scenario && scenario.rules !== ruleSet.id) {
      throw new TypeError(
        `scenario must be a scenario of ${ruleSet.id}, as parseScenario returns it in .scenario`,
      );
    }
    const arbitrary = cases(ruleSet, scenario, true);
    this.ruleSet = ruleSet;
    this.own = scenario ? ruleSetFor(ruleSet, scenario) : ruleSet;
    this.scenario = scenario;
    this.seed = seed;
    this.arbitrary = scenario && claimsOf(scenario).length > 0 ? halfByHand(arbitrary) : arbitrary;
    this.checks = chosenChecks(ruleSet, scenario, options);
    this.coverage = new Coverage(this.own.machine, scenario ? undefined : widestMachineOf(ruleSet));
    this.run = fingerprint(JSON.stringify([ruleSet.id, scenario, seed, this.checks.map(({ name }) => name)]));
  }

  play(skip: number, runs: number, onProgress?: (played: number) => void): VerifyPart {
    const watch = this.scenario && watchRules(this.own, this.scenario);
    let [tally, uncorrected] = [NO_GAMES, 0];
    this.coverage.forget();
    for (let game = skip; game < skip + runs && !isSettled(tally); game++) {
      const { value } = this.generate(game);
      const trial = this.playCase(value);
      tally = addTallies(tally, tallyOf(this.checks, game, trial, thoroughnessOf(game, value.script.probe)));
      if (trial.states.length > 0 && !wasCorrected(trial)) {
        uncorrected += 1;
        if (watch && !watch.isFull()) watchAgain(watch, trial);
      }
      onProgress?.(game - skip + 1);
    }
    const progress = watch?.progress() ?? [];
    return { run: this.run, skip, runs, tally, seen: this.coverage.seen(), uncorrected, progress };
  }

  /** For each check in turn, the game that breaks or meets it. `shrinks` is asked before each that there is. */
  *findings({ tally }: VerifyPart, shrinks = (): boolean => true): Generator<Counterexample | undefined> {
    for (const [index, check] of this.checks.entries()) {
      const first = tally.scores[index]?.first;
      yield first ? this.explain(check, first, shrinks()) : undefined;
    }
  }

  report(whole: VerifyPart, found?: readonly (Counterexample | undefined)[]): Report {
    requireRun(this.run, whole);
    const { own, scenario, checks } = this;
    const { tally, seen, uncorrected, progress } = this.upToSettling(whole);
    const report = reportOn(
      own,
      checks,
      tally,
      this.coverage.report(seen),
      found ?? [...this.findings(whole)],
    );
    if (!scenario) return report;
    const deadRules = uncorrected > 0 ? deadRulesOf(own, scenario, progress) : [];
    return { ...report, deadRules, uncorrectedGames: uncorrected };
  }

  /** A run ends with the game that settles its last check, though its parts may have gone further. */
  private upToSettling(part: VerifyPart): VerifyPart {
    const { tally, skip } = part;
    const needed = most(tally.scores.map(({ first }) => first?.game ?? 0)) + 1 - skip;
    return isSettled(tally) && tally.games > needed ? this.play(skip, needed) : part;
  }

  private generate(game: number): fc.Value<Case> {
    return this.arbitrary.generate(randomFor(this.seed, game), undefined);
  }

  private playCase({ script, draft = {} }: Case): Trial {
    return playScript(this.ruleSet, this.scenario ?? readDraft(this.ruleSet, draft), script, this.coverage);
  }

  private explain(check: Check, { game, ...breach }: Found, shrinks: boolean): Counterexample {
    const generated = this.generate(game);
    const trial = this.playCase(generated.value);
    if (!shrinks) return counterexampleOf(trial, breach);
    const { ruleSet, scenario, arbitrary } = this;
    const simplest = smallest(
      { ruleSet, scenario, arbitrary, generated, trial, breach },
      (other, probe) => judge(check, other, { isThorough: true, probe }).breach,
    );
    return counterexampleOf(simplest.trial, simplest.breach);
  }
}
