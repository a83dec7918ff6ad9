import {
  type Actor,
  type AnyActor,
  type AnyStateMachine,
  createActor,
  type EventFromLogic,
  type InspectionEvent,
  type Observer,
  type SnapshotFrom,
  type Subscription,
  toObserver,
} from 'xstate';
import type { Choice, Refusal } from '../model/decision.js';
import { DEFAULT_SEED, type Game, type GameInput, type Scenario } from '../model/game.js';
import type { Entry } from '../model/journal.js';
import { must } from '../model/json.js';
import { whyNot } from './choices.js';
import { checkOf, type GameRecord, RECORD_FORMAT } from './record.js';
import type { RuleSet } from './rule-set.js';

/** A decision that was taken, and what came of it. */
export interface Step {
  readonly event: Choice;
  readonly entries: readonly Entry[];
}

export interface SessionOptions {
  /** Passed to each actor, as in `createActor`. */
  readonly inspect?: (event: InspectionEvent) => void;
}

/** A game with a memory: an actor, and every decision taken, to undo, redo, seek and save. */
export class Session<M extends AnyStateMachine = AnyStateMachine> {
  readonly ruleSet: RuleSet<Scenario, Game, M>;
  private readonly input: Required<GameInput>;
  private readonly options: SessionOptions;
  private readonly taken: Step[] = [];
  // Snapshots share what a step left unchanged, so keeping them all is cheap, and a seek replays nothing.
  private readonly snapshots: SnapshotFrom<AnyStateMachine>[] = [];
  private readonly listeners = new Set<() => void>();
  private current: AnyActor;
  private at = 0;

  constructor(ruleSet: RuleSet<Scenario, Game, M>, input: GameInput, options: SessionOptions = {}) {
    this.ruleSet = ruleSet;
    this.input = { scenario: input.scenario, seed: input.seed ?? DEFAULT_SEED, dice: input.dice ?? 'seeded' };
    this.options = options;
    this.current = this.spawn();
  }

  /** The live actor. Events sent straight to it are recorded too. Undo, redo and seek replace it. */
  get actor(): Actor<M> {
    return this.current;
  }

  /** Every step, those that were undone among them. */
  get steps(): readonly Step[] {
    return this.taken;
  }

  /** How many of the steps are in force. */
  get position(): number {
    return this.at;
  }

  getSnapshot = (): SnapshotFrom<M> => this.current.getSnapshot();

  /** Tells of each step, undo and redo. With `getSnapshot`, this is what `useSelector` needs. */
  subscribe = (observer: Observer<SnapshotFrom<M>> | ((snapshot: SnapshotFrom<M>) => void)): Subscription => {
    const listener = (): void => toObserver(observer).next?.(this.getSnapshot());
    this.listeners.add(listener);
    return { unsubscribe: () => this.listeners.delete(listener) };
  };

  /** Takes a decision, in place of any that were undone. Returns the refusal if it is not legal. */
  send(event: EventFromLogic<M>): Refusal | undefined {
    const refused = whyNot(this.current.getSnapshot(), event);
    if (!refused) this.current.send(event);
    throwIfBroken(this.current);
    return refused;
  }

  /** Goes to just after that many steps, or as near as there is. */
  seek(position: number): void {
    const to = Math.max(0, Math.min(Math.trunc(position) || 0, this.taken.length));
    if (to === this.at) return;
    this.at = to;
    this.current.stop();
    this.current = this.spawn(this.snapshots[to]);
    this.notify();
  }

  undo(): void {
    this.seek(this.at - 1);
  }

  redo(): void {
    this.seek(this.at + 1);
  }

  journal(): Entry[] {
    return this.taken.slice(0, this.at).flatMap(({ entries }) => entries);
  }

  /** The game up to the current position. */
  record(): GameRecord {
    const { scenario, seed, dice } = this.input;
    return {
      format: RECORD_FORMAT,
      record: this.ruleSet.id,
      rulesVersion: this.ruleSet.version,
      seed,
      dice,
      outcome: must(this.snapshots[this.at], 'a snapshot').context.outcome,
      scenario,
      steps: this.taken.slice(0, this.at).map(({ event, entries }) => ({ event, check: checkOf(entries) })),
    };
  }

  private spawn(from?: SnapshotFrom<AnyStateMachine>): AnyActor {
    let entries: Entry[] = [];
    let last: SnapshotFrom<AnyStateMachine> | undefined;
    const inspect = (inspected: InspectionEvent): void => {
      this.options.inspect?.(inspected);
      if (inspected.type !== '@xstate.snapshot' || !last) return;
      const snapshot = actor.getSnapshot();
      // A refused event leaves the very same snapshot.
      if (snapshot === last || snapshot.status === 'stopped' || snapshot.status === 'error') return;
      last = snapshot;
      this.remember({ event: structuredClone(inspected.event), entries }, snapshot);
      entries = [];
    };
    const machine: AnyStateMachine = this.ruleSet.machine;
    const actor = createActor(machine, { input: this.input, snapshot: from, inspect });
    throwIfBroken(actor);
    actor.on('*', (entry: Entry) => entries.push(entry));
    // Heard here, an error is thrown by `send` and not out of a timer.
    actor.subscribe({ error: () => {} });
    actor.start();
    last = actor.getSnapshot();
    this.snapshots[this.at] ??= actor.getSnapshot();
    return actor;
  }

  private remember(step: Step, snapshot: SnapshotFrom<AnyStateMachine>): void {
    this.taken.length = this.at;
    this.taken.push(step);
    this.at += 1;
    this.snapshots.length = this.at;
    this.snapshots.push(snapshot);
    this.notify();
  }

  private notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

/** A throw in a guard or an action ends the actor quietly. It is a bug, so it must not stay quiet. */
export function throwIfBroken(actor: AnyActor): void {
  const { status, error } = actor.getSnapshot();
  if (status === 'error') throw error;
}
