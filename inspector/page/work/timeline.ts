import {
  type AnyMachineSnapshot,
  type AnyTransitionDefinition,
  type InspectionEvent,
  isMachineSnapshot,
} from 'xstate';
import { emittedEntry, transitionsTaken } from '../../../machines/xstate/internals.js';
import type { Choice, Question, Refusal } from '../../../model/decision.js';
import { DEFAULT_SEED, type Game, type GameInput, type Scenario } from '../../../model/game.js';
import type { Entry } from '../../../model/journal.js';
import { must } from '../../../model/json.js';
import { choices, whyNot } from '../../../play/choices.js';
import type { GameRecord } from '../../../play/record.js';
import { type Divergence, replay } from '../../../play/replay.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { Session } from '../../../play/session.js';
import { ruleSetFor } from '../../../scenario/format.js';

/** The game after one microstep. */
export interface Frame {
  readonly snapshot: AnyMachineSnapshot;
  readonly game: Game;
  readonly transitions: readonly AnyTransitionDefinition[];
  /** How many decisions have been taken, the one that is still being carried out among them. */
  readonly step: number;
  /** How many journal entries have been written. */
  readonly told: number;
}

/** A game microstep by microstep. A session knows only where it came to rest. */
export class Timeline {
  readonly ruleSet: RuleSet;
  readonly scenario: Scenario;
  readonly seed: number;
  /** Where the record that it was made from stopped fitting the rules. */
  divergence?: Divergence;
  // It always stands after its last step, so that its record is the whole game.
  private readonly session: Session;
  private readonly frames: Frame[] = [];
  private readonly journal: Entry[] = [];
  private journalCopy?: readonly Entry[];
  private steps = 0;

  constructor(ruleSet: RuleSet, from: GameInput | GameRecord) {
    this.ruleSet = ruleSetFor(ruleSet, from.scenario);
    this.scenario = from.scenario;
    this.seed = from.seed ?? DEFAULT_SEED;
    const options = { inspect: (event: InspectionEvent) => this.hear(event) };
    const played = 'steps' in from ? replay(ruleSet, from, options) : undefined;
    this.session = played?.session ?? new Session(ruleSet, from, options);
    this.divergence = played?.divergence;
    this.cutAfter(this.restAfter(this.session.position));
  }

  /** The index of the last frame. */
  get end(): number {
    return this.frames.length - 1;
  }

  /** The same array for as long as the game is the same. */
  get entries(): readonly Entry[] {
    this.journalCopy ??= [...this.journal];
    return this.journalCopy;
  }

  get decisions(): Choice[] {
    return this.session.steps.slice(0, this.steps).map(({ event }) => event);
  }

  /** The decision that was taken at this frame, if the game rests there and has gone on. */
  takenAt(at: number): Choice | undefined {
    return at < this.end && this.isRest(at) ? this.session.steps[this.frame(at).step]?.event : undefined;
  }

  frame(at: number): Frame {
    return must(this.frames[at], 'a frame of the game');
  }

  /** The machine waits here, or has ended. */
  isRest(at: number): boolean {
    return this.frames[at + 1]?.step !== this.frame(at).step;
  }

  /** Where the game rests after that many decisions, or after as many as there are. */
  restAfter(step: number): number {
    return this.frames.findLastIndex((frame) => frame.step <= step);
  }

  questionAt(at: number): Question | undefined {
    return this.isRest(at) ? choices(this.frame(at).snapshot) : undefined;
  }

  /** The entries written after the first of these frames, up to and with the second. */
  entriesBetween(from: number, to: number): Entry[] {
    return this.journal.slice(this.frames[from]?.told ?? 0, this.frame(to).told);
  }

  frameOfEntry(index: number): number {
    return this.frames.findIndex(({ told }) => told > index);
  }

  record(): GameRecord {
    return this.session.record();
  }

  /** Takes a decision at a frame of rest, in place of all that followed it. */
  decide(at: number, event: Choice): Refusal | undefined {
    const { snapshot, step } = this.frame(at);
    // At the end nothing is cut, so the session's own check is enough.
    const refused = at < this.end ? whyNot(snapshot, event) : undefined;
    if (refused) return refused;
    this.session.seek(step);
    this.cutAfter(at);
    return this.session.send(event);
  }

  private cutAfter(at: number): void {
    const { step, told } = this.frame(at);
    this.frames.length = at + 1;
    this.journal.length = told;
    this.journalCopy = undefined;
    this.steps = step;
  }

  private hear(heard: InspectionEvent): void {
    const entry = emittedEntry(heard);
    if (entry) this.journal.push(entry);
    else if (heard.type === '@xstate.snapshot') {
      if (this.frames.length === 0) this.add(heard.snapshot, [], 0);
      this.steps = this.frame(this.end).step;
    } else if (heard.type === '@xstate.microstep' && this.frames.length > 0) {
      if (heard.event.type !== 'xstate.stop')
        this.add(heard.snapshot, transitionsTaken(heard), this.steps + 1);
    }
  }

  private add(snapshot: object, transitions: Frame['transitions'], step: number): void {
    if (isMachineSnapshot(snapshot))
      this.frames.push({ snapshot, game: snapshot.context, transitions, step, told: this.journal.length });
  }
}
