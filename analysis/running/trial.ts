import {
  type Actor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  createActor,
  type InspectionEvent,
  isMachineSnapshot,
  type StateValue,
} from 'xstate';
import { emittedEntry, transitionsTaken } from '../../machines/xstate/internals.js';
import type { Choice, Question, Refusal } from '../../model/decision.js';
import type { Game, GameInput } from '../../model/game.js';
import type { Entry } from '../../model/journal.js';
import { must } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { choices, type GameSnapshot } from '../../play/choices.js';
import { onActor } from '../../play/engine/on-actor.js';
import { checkOf, type GameRecord, RECORD_FORMAT } from '../../play/record.js';
import type { RuleSet } from '../../play/rule-set.js';
import { ruleSetFor } from '../../scenario/format.js';
import type { Answered, Moment, Played, Spot } from '../property.js';
import type { Coverage } from './coverage.js';

/** Why a game could not be played to its end. */
export interface Fault extends Spot {
  readonly kind: 'crash' | 'stuck' | 'endless' | 'refused';
  readonly cause: string;
}

/** A step of the chart, with the state that it leads to. */
interface Microstep<G> extends Spot {
  readonly value: StateValue;
  readonly after: G;
}

/** A game as it went, with what our own checks need beyond a user's. */
export interface Trial<G extends Game = Game> extends Played<G> {
  readonly ruleSet: RuleSet;
  /** The one that `ruleSet` was made from for this scenario. Files are read with it, since it has its schemas. */
  readonly given: RuleSet;
  /** The rule set's machine as it was given. That of `ruleSet` may be a copy whose guards are watched. */
  readonly machine: AnyStateMachine;
  readonly input: Required<GameInput>;
  /** One for each of `states`. */
  readonly snapshots: readonly AnyMachineSnapshot[];
  readonly microsteps: readonly Microstep<G>[];
  /** Of the corrections that were tried. */
  readonly refusals: readonly Refusal[];
  readonly fault?: Fault;
}

export type TrialPlayer = (
  question: Question,
  snapshot: GameSnapshot,
  step: number,
  refusals: Refusal[],
) => Choice;

/** Far above a round of 200 units. A cycle of `always` is stopped here, long before the machine's own limit. */
const STEPS_IN_A_ROUND = 30_000;

class FaultError extends Error {
  readonly kind: Fault['kind'];

  constructor(kind: Fault['kind'], cause: string) {
    super(cause);
    this.kind = kind;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const hasContext = (snapshot: object): snapshot is { context: Game } => 'context' in snapshot;

/** Pairs each journal entry with the states around the microstep that wrote it. */
function recorder(
  moments: Moment[],
  microsteps: Microstep<Game>[],
  taken: readonly unknown[],
  coverage?: Coverage,
) {
  let written: Entry[] = [];
  let before: Game | undefined;
  let stepsInRound = 0;
  return (event: InspectionEvent): void => {
    const emitted = emittedEntry(event);
    if (emitted) written.push(emitted);
    if (event.type !== '@xstate.microstep' || !hasContext(event.snapshot)) return;
    const after = event.snapshot.context;
    coverage?.saw(transitionsTaken(event), event.snapshot);
    const value = isMachineSnapshot(event.snapshot) ? event.snapshot.value : '';
    microsteps.push({ value, after, step: taken.length, line: moments.length });
    for (const entry of written) {
      moments.push({ entry, before: before ?? after, after, step: taken.length, line: moments.length });
    }
    written = [];
    stepsInRound = after.round > (before?.round ?? 0) ? 0 : stepsInRound + 1;
    before = after;
    if (stepsInRound > STEPS_IN_A_ROUND) throw new FaultError('endless', `round ${after.round} does not end`);
    if (after.round > LIMITS.rounds + 1)
      throw new FaultError('endless', `it is running after ${LIMITS.rounds} rounds`);
  };
}

/** A property may ask at every decision, so the journal is searched once for each list of types. */
function byType(moments: readonly Moment[]): Played['moments'] {
  const known = new Map([['', moments]]);
  return (...types) => {
    const key = types.join();
    const found = known.get(key) ?? moments.filter(({ entry }) => types.includes(entry.type));
    known.set(key, found);
    // A copy, since a user's property may sort or reverse it.
    return types.length > 0 ? found.slice() : found;
  };
}

/** Plays a game on a real actor, by the scenario's own rule set. Whatever goes wrong in the rules is a `fault`, not a throw. */
export function play(
  given: RuleSet,
  input: Required<GameInput>,
  player: TrialPlayer,
  coverage?: Coverage,
): Trial {
  const own = ruleSetFor(given, input.scenario);
  const ruleSet = coverage?.watched(own) ?? own;
  const moments: Moment[] = [];
  const microsteps: Microstep<Game>[] = [];
  const decisions: Answered[] = [];
  const snapshots: AnyMachineSnapshot[] = [];
  const refusals: Refusal[] = [];
  const engine = onActor(ruleSet.machine, recorder(moments, microsteps, decisions, coverage));
  let fault: Fault | undefined;
  let spot: Spot = { step: 0, line: 0 };
  let event: Choice | undefined;
  try {
    for (let position = engine.start(input); ; ) {
      const { snapshot } = position;
      snapshots.push(snapshot);
      spot = { step: decisions.length, line: moments.length };
      event = undefined;
      if (position.isOver) break;
      const question = choices(snapshot);
      if (!question?.events.length) throw new FaultError('stuck', `${position.state} has no choice`);
      event = player(question, snapshot, spot.step, refusals);
      decisions.push({ question, event, snapshot, ...spot });
      position = engine.take(position, event);
      if (position.snapshot === snapshot)
        throw new FaultError('refused', 'it is legal, but the machine ignores it');
    }
  } catch (error) {
    const cause = `${event ? `after ${JSON.stringify(event)}: ` : ''}${messageOf(error)}`;
    fault = { kind: error instanceof FaultError ? error.kind : 'crash', cause, ...spot };
  }
  const states = snapshots.map(({ context }) => context);
  return {
    ruleSet,
    given,
    machine: own.machine,
    input,
    scenario: input.scenario,
    moments: byType(moments),
    decisions,
    snapshots,
    microsteps,
    states,
    // A game whose set-up crashed has no state at all.
    get final() {
      return must(states.at(-1), 'a state');
    },
    refusals,
    fault,
  };
}

/** A second actor that goes on from a snapshot, and the entries that it writes. */
export function fork(
  { ruleSet, input }: Trial,
  snapshot: AnyMachineSnapshot | undefined,
): { actor: Actor<AnyStateMachine>; entries: Entry[] } {
  const actor = createActor(ruleSet.machine, { input, snapshot });
  const entries: Entry[] = [];
  actor.on('*', (entry: Entry) => entries.push(entry));
  actor.subscribe({ error: () => {} });
  return { actor: actor.start(), entries };
}

/** The game up to a step. It stops before an event that broke the machine, so that it can be replayed. */
export function recordOf(trial: Trial, until = Infinity): GameRecord {
  const { ruleSet, input, decisions, states } = trial;
  const taken = decisions.slice(0, Math.min(until, trial.fault?.step ?? Infinity));
  const entries = trial.moments().map(({ entry }) => entry);
  return {
    format: RECORD_FORMAT,
    record: ruleSet.id,
    rulesVersion: ruleSet.version,
    seed: input.seed,
    dice: input.dice,
    outcome: states[taken.length]?.outcome ?? null,
    scenario: input.scenario,
    steps: taken.map(({ event, line, step }) => ({
      event,
      check: checkOf(entries.slice(line, decisions[step + 1]?.line)),
    })),
  };
}
