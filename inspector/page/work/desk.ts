import type { Choice } from '../../../model/decision.js';
import { must } from '../../../model/json.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { checkScenario, readScenario } from '../../../scenario/read-scenario.js';
import { documentOf } from '../edit/trial.js';
import type { PageData, TextFile } from '../page-data.js';
import { type Thinker, workerThinker } from '../worker/thinker.js';
import type { DeskState } from './desk-state.js';
import { nameAfterEdit } from './file-name.js';
import { fromLink } from './link.js';
import { type Notice, noticeOf, Rejection } from './notice.js';
import { Playing } from './playing.js';
import { type Folder, newId, type Saved, typedText } from './saved.js';
import { Timeline } from './timeline.js';
import { isUnmended, mendableProblems, unmended } from './unmended.js';
import {
  asTyped,
  type Checked,
  openFile,
  openingNotice,
  playAgain,
  restore,
  save,
  type Work,
  warningNotice,
} from './work.js';

const UNDO_DEPTH = 200;

/** The designer's work, and everything that can be done to it. A change that fails leaves it as it was. */
export class Desk {
  readonly ruleSets: readonly RuleSet[];
  readonly variants: readonly TextFile[];
  readonly play: Playing;
  private readonly sample: TextFile;
  private state: DeskState;
  private readonly thinker: Thinker;
  private readonly listeners = new Set<() => void>();
  /** The game before a run of edits. Each edit replays it, so that taking an edit back brings it back. */
  private intended?: { readonly decisions: readonly Choice[]; readonly step: number; readonly back: number };
  /** The gesture that made the last change. One gesture is one undo. */
  private gesture?: object;

  /** It starts on the folder; failing that on the page's file, or on the first sample. */
  constructor(
    ruleSets: readonly RuleSet[],
    { file, samples, variants = [] }: PageData,
    folder?: Folder,
    thinker: Thinker = workerThinker(),
  ) {
    this.ruleSets = ruleSets;
    this.variants = variants;
    this.thinker = thinker;
    this.play = new Playing(
      {
        getState: this.getState,
        set: (change) => this.set(change),
        remembering: (gesture) => this.remembering(gesture),
        attempt: (change) => this.attempt(change),
      },
      thinker,
    );
    this.sample = must(samples[0], 'a sample');
    const work = openFile(this.sample, ruleSets);
    this.state = { id: newId(), work, past: [], future: [], running: 'bots', isThinking: false };
    if (folder) this.resume(folder);
    else if (file) this.open(file);
  }

  getState = (): DeskState => this.state;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  saved(): Saved {
    return save(this.state.work);
  }

  tell(notice: Notice | undefined): void {
    this.set({ notice });
  }

  /** A scenario with problems opens as a draft, to be mended. */
  open(file: TextFile): void {
    this.attempt(() => {
      const problems = mendableProblems(file, this.ruleSets);
      this.begin(problems ? unmended(file, problems, this.standIn()) : openFile(file, this.ruleSets));
    });
    this.warnOfSlips();
  }

  async openLink(link: string): Promise<void> {
    try {
      this.begin(restore(await fromLink(link), this.ruleSets));
    } catch (error) {
      this.tell(noticeOf(error));
    }
  }

  resume({ id, work, past, future }: Folder, more: Partial<DeskState> = {}): void {
    this.gesture = undefined;
    this.attempt(() => this.show(this.restore(work), { id, past, future, ...more }));
  }

  /** The work goes on as another scenario of the list. */
  moveTo(id: string): void {
    this.set({ id });
  }

  undo(): void {
    const { past, future } = this.state;
    this.bringBack(past.at(-1), { past: past.slice(0, -1), future: [...future, this.saved()] });
  }

  redo(): void {
    const { past, future } = this.state;
    this.bringBack(future.at(-1), { past: [...past, this.saved()], future: future.slice(0, -1) });
  }

  /** Text from the editor. With problems it is kept as a draft, and the last sound scenario stays in play. */
  type(text: string, gesture: object): void {
    const checked = readScenario(text, this.ruleSets);
    const draft = { text, problems: checked.ok ? [] : checked.problems };
    const { intended } = this;
    this.set({ ...this.remembering(gesture), work: { ...this.state.work, draft }, notice: undefined });
    this.intended = intended;
    if (checked.ok) this.attempt(() => this.revise(text, checked, gesture));
  }

  /** A new version of the scenario's file. It is taken as an edit, so that the game goes on. */
  takeFile({ name, text }: TextFile): void {
    this.type(asTyped(text), {});
    this.set({ work: { ...this.state.work, name } });
    this.warnOfSlips();
  }

  discardDraft(): void {
    const notice: Notice = { tone: 'info', key: 'keep.discarded', undoes: true };
    this.set({ ...this.remembering(), work: { ...this.state.work, draft: undefined }, notice });
  }

  /** A change made on the board or in a form. One that would break the scenario is refused. */
  edit(change: (text: string) => string, gesture?: object): void {
    this.attempt(() => {
      const { work } = this.state;
      if (work.draft) throw new Rejection('notice.mend-first');
      const text = change(work.text);
      if (text === work.text) return;
      const checked = checkScenario(documentOf(text), this.ruleSets);
      if (!checked.ok) throw new Rejection('notice.edit-refused', { causes: checked.problems });
      this.revise(text, checked, gesture);
    });
  }

  /** Told when a file is read, and not at every undo. The text editor always lists them. */
  private warnOfSlips(): void {
    if (!this.state.notice) this.tell(warningNotice(this.state.work));
  }

  private revise(text: string, { ruleSet, scenario, warnings }: Checked, gesture?: object): void {
    const { work } = this.state;
    const { seed, dice, step, back } = this.saved();
    const intended = this.intended ?? { decisions: work.timeline.decisions, step, back };
    const timeline = playAgain(new Timeline(ruleSet, { scenario, seed, dice }), intended.decisions);
    const values = { kept: timeline.decisions.length, count: intended.decisions.length };
    const rest = timeline.restAfter(intended.step);
    const at = values.kept < intended.step ? rest : Math.max(rest - intended.back, 0);
    const notice: Notice = { tone: 'info', key: 'notice.shortened', values, undoes: true };
    const name = nameAfterEdit(work, scenario);
    this.show(
      { ...work, name, text, reading: 'typed', warnings, earlier: undefined, draft: undefined, timeline, at },
      { ...this.remembering(gesture), notice: values.kept < values.count ? notice : undefined },
    );
    this.intended = intended;
  }

  private bringBack(saved: Saved | undefined, stacks: Pick<DeskState, 'past' | 'future'>): void {
    this.gesture = undefined;
    if (saved) this.attempt(() => this.show(this.restore(saved), stacks));
  }

  private standIn(): Work {
    return openFile(this.sample, this.ruleSets);
  }

  private restore(saved: Saved): Work {
    if (!isUnmended(saved)) return restore(saved, this.ruleSets);
    const file = { name: saved.name, text: typedText(saved) };
    const problems = mendableProblems(file, this.ruleSets);
    return problems ? unmended(file, problems, this.standIn()) : openFile(file, this.ruleSets);
  }

  private begin(work: Work): void {
    this.gesture = undefined;
    this.show(work, { id: newId(), past: [], future: [] });
  }

  /** The stacks with the work as it is now on top, unless this gesture has put it there already. */
  private remembering(gesture?: object): Partial<DeskState> {
    const goesOn = gesture !== undefined && gesture === this.gesture;
    this.gesture = gesture;
    return goesOn ? {} : { past: [...this.state.past.slice(1 - UNDO_DEPTH), this.saved()], future: [] };
  }

  private show(work: Work, more: Partial<DeskState> = {}): void {
    this.set({ work, running: 'bots', notice: openingNotice(work), ...more });
  }

  private attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      // A throw in the rules ends the actor, so the game is played again up to where it was sound.
      const work = error instanceof Rejection ? this.state.work : this.restore(this.saved());
      this.set({ work, running: 'nothing', notice: noticeOf(error) });
    }
  }

  private set(change: Partial<DeskState>): void {
    // An answer holds only for the work that it was asked about, so any other change of course ends the thought.
    const { isThinking = this.state.isThinking && !change.work && !change.running } = change;
    if (!isThinking) this.thinker.stop();
    if (change.work) this.intended = undefined;
    this.state = { ...this.state, ...change, isThinking };
    for (const listener of this.listeners) listener();
  }
}
