import type { Choice } from '../../../model/decision.js';
import { must, sameJson } from '../../../model/json.js';
import type { BotName } from '../../../play/bot-names.js';
import { whyNot } from '../../../play/choices.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import type { PageData, TextFile } from '../page-data.js';
import { isSlow, type Puzzle } from '../worker/puzzle.js';
import { type Thinker, workerThinker } from '../worker/thinker.js';
import { fromLink } from './link.js';
import { type Notice, noticeOf, Rejection } from './notice.js';
import type { Kept, Saved } from './saved.js';
import { isBotsTurn, type Stride, stepBack, stepForward } from './time.js';
import { Timeline } from './timeline.js';
import {
  asTyped,
  type Checked,
  isRecordText,
  openFile,
  openingNotice,
  playAgain,
  playedByBot,
  restore,
  save,
  type Work,
  warningNotice,
} from './work.js';

export interface DeskState {
  readonly work: Work;
  /** What undo and redo lead to, the nearest last. */
  readonly past: readonly Saved[];
  readonly future: readonly Saved[];
  /** What goes on by itself: nothing, the sides that bots hold, or the whole game. */
  readonly running: 'nothing' | 'bots' | 'game';
  /** A slow bot works on the decision at the game's end. */
  readonly isThinking: boolean;
  readonly notice?: Notice;
}

const UNDO_DEPTH = 200;

/** The designer's work, and everything that can be done to it. A change that fails leaves it as it was. */
export class Desk {
  readonly ruleSets: readonly RuleSet[];
  /** The text of the file that the page stands for. */
  source: string;
  private state: DeskState;
  private readonly thinker: Thinker;
  private readonly listeners = new Set<() => void>();
  /** The game before a run of edits. Each edit replays it, so that taking an edit back brings it back. */
  private intended?: { readonly decisions: readonly Choice[]; readonly step: number; readonly back: number };
  /** The gesture that made the last change. One gesture is one undo. */
  private gesture?: object;

  constructor(
    ruleSets: readonly RuleSet[],
    { file, samples }: PageData,
    kept?: Kept,
    thinker: Thinker = workerThinker(),
  ) {
    const sample = must(samples[0], 'a sample');
    this.ruleSets = ruleSets;
    this.thinker = thinker;
    this.source = file?.text ?? '';
    this.state = {
      work: openFile(sample, ruleSets),
      past: [],
      future: [],
      running: 'nothing',
      isThinking: false,
    };
    const isSameFile = kept?.source === this.source;
    if (file) this.attempt(() => this.show(openFile(file, ruleSets)));
    if (kept) this.resume(kept, isSameFile);
    this.warnOfSlips();
  }

  private resume(kept: Kept, isSameFile: boolean): void {
    this.state = { ...this.state, past: [...kept.past, kept.work] };
    if (isSameFile || ['notice.broken', 'notice.variant'].includes(this.state.notice?.key ?? '')) {
      const { notice } = this.state;
      this.attempt(() => this.show(restore(kept.work, this.ruleSets), { past: kept.past }));
      if (notice) this.tell(notice);
    } else if (this.state.notice?.tone !== 'bad')
      this.tell({ tone: 'info', key: 'notice.newer-file', problems: this.state.work.warnings, undoes: true });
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

  open(file: TextFile): void {
    this.attempt(() => this.show(openFile(file, this.ruleSets), this.remembering()));
    this.warnOfSlips();
  }

  async openLink(link: string): Promise<void> {
    try {
      const saved = await fromLink(link);
      this.show(restore(saved, this.ruleSets), this.remembering());
    } catch (error) {
      this.tell(noticeOf(error));
    }
  }

  /** The watched file was saved. A scenario is taken as an edit, so that the game goes on. */
  fileChanged(file: TextFile): void {
    if (file.text === this.source) {
      if (this.state.notice?.key === 'notice.unreadable') this.tell(undefined);
      return;
    }
    this.source = file.text;
    const checked = readScenario(file.text, this.ruleSets);
    const isEdit = file.name === this.state.work.name && !isRecordText(file.text, this.ruleSets);
    if (isEdit && checked.ok) this.attempt(() => this.revise(asTyped(file.text), checked));
    else this.open(file);
    this.warnOfSlips();
  }

  /** The game that a bot plays on this seed, as the simulation played it. A slow bot's is shown as it grows. */
  openSimulated(seed: number, bot: BotName): void {
    this.attempt(() => {
      const { work } = this.state;
      const { ruleSet, scenario } = work.timeline;
      const timeline = isSlow(bot)
        ? new Timeline(ruleSet, { scenario, seed })
        : playedByBot(work.timeline, seed, bot);
      const notice: Notice = { tone: 'info', key: 'notice.simulated', values: { seed }, undoes: true };
      this.show({ ...work, timeline, at: timeline.end }, { ...this.remembering(), notice });
      if (isSlow(bot))
        this.think({ record: timeline.record(), bot, luck: seed, toEnd: true }, (isThinking) =>
          this.set({ work: { ...this.state.work, at: timeline.end }, isThinking }),
        );
    });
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
    this.set({ ...this.remembering(gesture), work: { ...this.state.work, draft }, notice: undefined });
    if (checked.ok) this.attempt(() => this.revise(text, checked, gesture));
  }

  /** A change made on the board or in a form. One that would break the scenario is refused. */
  edit(change: (text: string) => string, gesture?: object): void {
    this.attempt(() => {
      const { work } = this.state;
      if (work.draft) throw new Rejection('notice.mend-first');
      const text = change(work.text);
      if (text === work.text) return;
      const checked = readScenario(text, this.ruleSets);
      if (!checked.ok)
        throw new Rejection('notice.edit-refused', { details: checked.problems.map(({ cause }) => cause) });
      this.revise(text, checked, gesture);
    });
  }

  /** A new game of the same scenario. */
  restart(seed: number): void {
    const { work } = this.state;
    const { ruleSet, scenario } = work.timeline;
    const timeline = new Timeline(ruleSet, { scenario, seed });
    this.show({ ...work, timeline, at: 0 }, { ...this.remembering(), notice: undefined });
  }

  /** Takes a decision at the moment on show. Any but the one taken before replaces what followed. */
  decide(event: Choice): void {
    this.attempt(() => {
      const { timeline, at } = this.state.work;
      const { step } = timeline.frame(at);
      const later = timeline.decisions.slice(step);
      if (sameJson(later[0], event)) return this.goTo(timeline.restAfter(step + 1));
      const refusal = whyNot(timeline.frame(at).snapshot, event);
      if (refusal) throw new Rejection('notice.refused', { refusal });
      this.state = { ...this.state, ...this.remembering() };
      timeline.decide(at, event);
      this.intended = undefined;
      const notice: Notice = {
        tone: 'info',
        key: 'notice.branched',
        values: { count: later.length },
        undoes: true,
      };
      const work = { ...this.state.work, at: timeline.end };
      this.set({ work, running: 'bots', notice: later.length > 0 ? notice : undefined });
    });
  }

  handOver(side: string, bot: BotName | undefined): void {
    const { work } = this.state;
    const bots = new Map(work.bots);
    if (bot) bots.set(side, bot);
    else bots.delete(side);
    this.set({ work: { ...work, bots }, running: 'bots' });
  }

  goTo(at: number, running: DeskState['running'] = 'nothing'): void {
    const { work, notice } = this.state;
    this.intended = undefined;
    this.set({ work: { ...work, at }, running, notice: notice?.tone === 'bad' ? notice : undefined });
  }

  back(stride: Stride): void {
    this.goTo(stepBack(this.state.work, stride));
  }

  forward(stride: Stride, running?: DeskState['running']): void {
    if (this.state.isThinking) return;
    this.attempt(() => {
      const { to, puzzle } = stepForward(this.state.work, stride);
      this.goTo(to, running);
      if (puzzle) this.think(puzzle, () => this.forward(stride, running));
    });
  }

  run(running: DeskState['running']): void {
    this.set({ running });
  }

  /** One beat of whatever goes on by itself. */
  tick(): void {
    const { work, running } = this.state;
    if (running === 'bots' && isBotsTurn(work)) this.forward('decision', running);
    if (running !== 'game') return;
    this.forward('line', running);
    if (this.state.work.at === work.at && !this.state.isThinking) this.run('nothing');
  }

  /** Adds each answer to the game, and then calls `onward`, which is told whether more will come. */
  private think(puzzle: Puzzle, onward: (hasMore: boolean) => void): void {
    this.set({ isThinking: true });
    this.thinker.think(puzzle, (answer) =>
      this.attempt(() => {
        if ('failure' in answer) throw new Error(answer.failure);
        const { timeline } = this.state.work;
        const refusal = timeline.decide(timeline.end, answer.event);
        if (refusal) throw new Rejection('notice.refused', { refusal });
        this.state = { ...this.state, isThinking: !answer.isLast };
        onward(!answer.isLast);
      }),
    );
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
    this.show(
      { ...work, text, reading: 'typed', warnings, earlier: undefined, draft: undefined, timeline, at },
      { ...this.remembering(gesture), notice: values.kept < values.count ? notice : undefined },
    );
    this.intended = intended;
  }

  private bringBack(saved: Saved | undefined, stacks: Pick<DeskState, 'past' | 'future'>): void {
    this.gesture = undefined;
    if (saved) this.attempt(() => this.show(restore(saved, this.ruleSets), stacks));
  }

  /** The stacks with the work as it is now on top, unless this gesture has put it there already. */
  private remembering(gesture?: object): Partial<DeskState> {
    const goesOn = gesture !== undefined && gesture === this.gesture;
    this.gesture = gesture;
    return goesOn ? {} : { past: [...this.state.past.slice(1 - UNDO_DEPTH), this.saved()], future: [] };
  }

  private show(work: Work, more: Partial<DeskState> = {}): void {
    this.intended = undefined;
    this.set({ work, running: 'nothing', notice: openingNotice(work), ...more });
  }

  private attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      // A throw in the rules ends the actor, so the game is played again up to where it was sound.
      const work = error instanceof Rejection ? this.state.work : restore(this.saved(), this.ruleSets);
      this.set({ work, running: 'nothing', notice: noticeOf(error) });
    }
  }

  private set(change: Partial<DeskState>): void {
    // An answer holds only for the work that it was asked about, so any other change of course ends the thought.
    const { isThinking = this.state.isThinking && !change.work && !change.running } = change;
    if (!isThinking) this.thinker.stop();
    this.state = { ...this.state, ...change, isThinking };
    for (const listener of this.listeners) listener();
  }
}
