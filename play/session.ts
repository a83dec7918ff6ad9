import {
  type Actor,
  type AnyActor,
  type AnyStateMachine,
  createActor,
  type EmittedFrom,
  type EventFromLogic,
  type InspectionEvent,
  type Observer,
  type SnapshotFrom,
  type Subscription,
  toObserver,
} from 'xstate';
import { keepScenario, readEvent } from '../machines/intake.js';
import { emittedEntry } from '../machines/xstate/internals.js';
import { reporting } from '../machines/xstate/shield.js';
import type { Choice, Refusal, Unchecked } from '../model/decision.js';
import { DEFAULT_SEED, type Game, type GameInput, type Scenario } from '../model/game.js';
import type { Entry } from '../model/journal.js';
import { copyJson, must } from '../model/json.js';
import { Audience } from './audience.js';
import { whyNot } from './choices.js';
import { lend } from './lend.js';
import { type EntryOf, playableFor, type RulesOf, type RulesOrMachine } from './playable.js';
import { checkOf, type GameRecord, RECORD_FORMAT } from './record.js';
import type { RuleSet } from './rule-set.js';

/** A decision that was taken, and what came of it. */
export interface TakenStep {
  readonly event: Choice;
  readonly entries: readonly Entry[];
}

export interface SessionOptions {
  /** Passed to each actor, as in `createActor`. */
  readonly inspect?: (event: InspectionEvent) => void;
}

/** A session that was made from a machine alone. A session of a whole rule set is one too. */
export type LightSession<M extends AnyStateMachine = AnyStateMachine> = Session<
  M,
  M | RuleSet<Scenario, Game, M>
>;

const owners = new WeakMap<object, LightSession>();

/** The session whose actor this is, or was before an undo. */
export const sessionOf = (actor: object): LightSession | undefined => owners.get(actor);

/** A game with a memory: an actor, and every decision taken, to undo, redo, seek and save. */
export class Session<M extends AnyStateMachine = AnyStateMachine, R = RuleSet<Scenario, Game, M>> {
  /** For a session of a machine alone, it has only what records and `describe` need. */
  readonly ruleSet: RulesOf<M, R>;
  private readonly input: Required<GameInput>;
  private readonly options: SessionOptions;
  private readonly taken: TakenStep[] = [];
  /** The caller's copy of `taken`, once it has been asked for. */
  private shown?: TakenStep[];
  // Snapshots share what a step left unchanged, so keeping them all is cheap, and a seek replays nothing.
  private readonly snapshots: SnapshotFrom<AnyStateMachine>[] = [];
  private readonly audience = new Audience();
  private readonly entryListeners = new Set<(entry: Entry) => void>();
  /** What the actor's listeners have asked for in the middle of a change. */
  private readonly changes: (() => void)[] = [];
  private isChanging = false;
  private current: AnyActor;
  /** The current actor's own `send`, which does not wait for the change under way. */
  private deliver?: (event: Unchecked) => void;
  private at = 0;

  constructor(rules: RulesOrMachine<M, R>, input: GameInput, options: SessionOptions = {}) {
    this.ruleSet = playableFor<M, R>(rules, input.scenario);
    const { scenario, seed, dice } = input;
    this.input = { scenario: keepScenario(scenario), seed: seed ?? DEFAULT_SEED, dice: dice ?? 'seeded' };
    this.options = options;
    this.send = this.send.bind(this);
    this.on = this.on.bind(this);
    this.seek = this.seek.bind(this);
    this.undo = this.undo.bind(this);
    this.redo = this.redo.bind(this);
    this.journal = this.journal.bind(this);
    this.record = this.record.bind(this);
    this.current = this.spawn();
  }

  /** The live actor. Events sent straight to it are recorded too. Undo, redo and seek replace it. */
  get actor(): Actor<M> {
    return this.current;
  }

  /** Every step, those that were undone among them. It is a copy, which is kept up to date. */
  get steps(): readonly TakenStep[] {
    this.shown ??= [];
    return this.fill(this.shown);
  }

  /** How many of the steps are in force. */
  get position(): number {
    return this.at;
  }

  getSnapshot = (): SnapshotFrom<M> => this.current.getSnapshot();

  /** Tells of each step, undo and redo. With `getSnapshot`, this is what `useSelector` needs. */
  subscribe = (
    observer: Observer<SnapshotFrom<M>> | ((snapshot: SnapshotFrom<M>) => void),
  ): Subscription => ({
    unsubscribe: this.audience.add(() => toObserver(observer).next?.(this.getSnapshot())),
  });

  /** As `actor.on`, but it outlasts undo. It tells of new decisions only: undo, redo and seek write no entries. */
  on<Type extends EntryOf<M>['type'] | '*'>(
    type: Type,
    listener: (entry: EntryOf<M> & (Type extends '*' ? unknown : { readonly type: Type })) => void,
  ): Subscription {
    const hear = reporting((entry: EmittedFrom<AnyStateMachine>) => {
      if (type === '*' || type === entry.type) listener(entry);
    });
    this.entryListeners.add(hear);
    return { unsubscribe: () => void this.entryListeners.delete(hear) };
  }

  /** Takes a decision, in place of any that were undone. Returns the refusal if it is not legal. */
  send(sent: EventFromLogic<M>): Refusal | undefined {
    const event = readEvent(sent);
    if (this.isChanging) return this.sendLater(event);
    let refused: Refusal | undefined;
    this.change(() => {
      refused = this.take(event);
    });
    throwIfBroken(this.current);
    return refused;
  }

  /** Goes to just after that many steps, or as near as there is. */
  seek(position: number): void {
    this.change(() => this.goTo(position));
  }

  undo(): void {
    this.change(() => this.goTo(this.at - 1));
  }

  redo(): void {
    this.change(() => this.goTo(this.at + 1));
  }

  journal(): EntryOf<M>[];
  journal(): Entry[] {
    return this.taken.slice(0, this.at).flatMap(({ entries }) => entries.map(lend));
  }

  /** The game up to the current position. */
  record(): GameRecord {
    const { scenario, seed, dice } = this.input;
    return copyJson({
      format: RECORD_FORMAT,
      record: this.ruleSet.id,
      rulesVersion: this.ruleSet.version,
      seed,
      dice,
      outcome: must(this.snapshots[this.at], 'a snapshot').context.outcome,
      scenario,
      steps: this.taken.slice(0, this.at).map(({ event, entries }) => ({ event, check: checkOf(entries) })),
    });
  }

  private take(event: Unchecked | undefined): Refusal | undefined {
    const refused = whyNot(this.current.getSnapshot(), event);
    if (event && !refused) this.deliver?.(event);
    return refused;
  }

  /** For an event sent in the middle of a step. It can be judged at once only if its position is known. */
  private sendLater(event: Unchecked | undefined): Refusal | undefined {
    const snapshot = this.current.getSnapshot();
    const isNext =
      this.changes.length === 0 && snapshot.status !== 'stopped' && snapshot !== this.snapshots[this.at];
    const refused = isNext ? whyNot(snapshot, event) : undefined;
    if (refused) return refused;
    this.change(() => {
      const late = this.take(event);
      if (late) console.error('Battlechart: an event sent by a listener was refused.', event, late);
    });
    return undefined;
  }

  /** Changes are made one at a time, and subscribers hear of each before the next. */
  private change(make: () => void): void {
    if (this.isChanging) {
      this.changes.push(make);
      return;
    }
    for (let next: (() => void) | undefined = make; next; next = this.changes.shift()) {
      this.audience.catchUp();
      this.isChanging = true;
      try {
        next();
      } finally {
        this.isChanging = false;
      }
    }
    if (!this.audience.isListening) this.audience.catchUp();
  }

  private goTo(position: number): void {
    const to = Math.max(0, Math.min(Math.trunc(position) || 0, this.taken.length));
    if (to === this.at) return;
    this.at = to;
    this.current.stop();
    this.current = this.spawn(this.snapshots[to]);
    this.audience.noteChange();
  }

  private spawn(from?: SnapshotFrom<AnyStateMachine>): AnyActor {
    let entries: Entry[] = [];
    let last: SnapshotFrom<AnyStateMachine> | undefined;
    const tell = reporting((inspected: InspectionEvent) => this.options.inspect?.(inspected));
    const inspect = (inspected: InspectionEvent): void => {
      // Copied here, before any listener can change it.
      const entry = emittedEntry(inspected);
      if (entry) entries.push(copyJson(entry));
      tell(inspected);
      if (inspected.type !== '@xstate.snapshot' || !last || actor !== this.current) return;
      const snapshot = actor.getSnapshot();
      // A refused event leaves the very same snapshot.
      if (snapshot === last || snapshot.status === 'stopped' || snapshot.status === 'error') return;
      last = snapshot;
      const step = { event: copyJson(inspected.event), entries };
      entries = [];
      this.remember(step, snapshot);
    };
    const machine: AnyStateMachine = this.ruleSet.machine;
    const actor = createActor(machine, { input: this.input, snapshot: from, inspect });
    throwIfBroken(actor);
    // Heard here, an error is thrown by `send` and not out of a timer.
    actor.subscribe({ error: () => {} });
    actor.on('*', (entry: Entry) => {
      for (const hear of [...this.entryListeners]) if (this.entryListeners.has(hear)) hear(entry);
    });
    owners.set(actor, this);
    const { send } = actor;
    actor.send = (sent) => {
      const event = readEvent(sent);
      if (event) this.change(() => send(event));
    };
    this.deliver = send;
    actor.start();
    last = actor.getSnapshot();
    this.snapshots[this.at] ??= actor.getSnapshot();
    return actor;
  }

  private remember(step: TakenStep, snapshot: SnapshotFrom<AnyStateMachine>): void {
    this.taken.splice(this.at, Infinity, step);
    this.shown?.splice(this.at);
    if (this.shown) this.fill(this.shown);
    this.at += 1;
    this.snapshots.splice(this.at, Infinity, snapshot);
    this.audience.noteChange();
    // Another actor's `sendTo` is a step that this session did not begin.
    if (!this.isChanging) this.audience.catchUp();
  }

  private fill(shown: TakenStep[]): TakenStep[] {
    for (const { event, entries } of this.taken.slice(shown.length))
      shown.push({ event: lend(event), entries: entries.map(lend) });
    return shown;
  }
}

/** A throw in a guard or an action ends the actor quietly. It is a bug, so it must not stay quiet. */
export function throwIfBroken(actor: AnyActor): void {
  const { status, error } = actor.getSnapshot();
  if (status === 'error') throw error;
}
