import type { Desk } from '../work/desk.js';
import type { DeskState } from '../work/desk-state.js';
import { isSameWork, newId, typedText } from '../work/saved.js';
import { save } from '../work/work.js';
import type { Kept, Unstamped } from './kept.js';
import type { Reader, Shelf } from './shelf.js';

const STEPS_KEPT = 50;
const PAUSE_MS = 300;

/** Copies the desk's work to the shelf as it changes, and brings other tabs' changes back to the desk. */
export class Keeper implements Reader {
  private readonly desk: Desk;
  private readonly shelf: Shelf;
  readonly written: (id: string) => void;
  private seen: DeskState;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(desk: Desk, shelf: Shelf, written: (id: string) => void) {
    this.desk = desk;
    this.shelf = shelf;
    this.written = written;
    this.seen = desk.getState();
    shelf.reader = this;
    desk.subscribe(() => this.hear(desk.getState()));
  }

  settle(): void {
    if (this.timer !== undefined) this.keep();
  }

  /** Puts the open scenario on the shelf now. */
  keep(more: Partial<Unstamped> = {}): void {
    this.forget();
    const { id, past, future } = this.seen;
    const work = save(this.seen.work);
    const before = this.shelf.get(id);
    this.shelf.put({
      ...before,
      id,
      work,
      past: past.slice(-STEPS_KEPT),
      future: future.slice(-STEPS_KEPT),
      changed: Date.now(),
      isSample: before?.isSample && typedText(work) === before.work.text,
      isDeleted: undefined,
      ...more,
    });
  }

  /** The change that has just been heard of is not one to keep. */
  forget(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  replaced(before: Kept, after: Kept): void {
    if (after.id !== this.seen.id || isSameWork(before.work, after.work)) return;
    // Bots are paused, or both tabs would play on from here.
    this.desk.resume(after, { running: 'nothing', notice: { tone: 'info', key: 'keep.caught-up' } });
    this.forget();
    if (this.seen.past === after.past) return;
    // This page cannot play what the other tab made of it, and must not write over that.
    this.desk.moveTo(newId());
    this.keep({ setAside: 'other-tab' });
  }

  setAside(id: string, copy: Kept): void {
    if (id !== this.seen.id) return;
    const hasChanged = this.timer !== undefined;
    this.forget();
    this.desk.moveTo(copy.id);
    if (hasChanged) this.keep();
    if (!copy.isSample) this.desk.tell({ tone: 'warning', key: 'keep.forked' });
  }

  private hear(state: DeskState): void {
    const { id, work, past } = this.seen;
    if (state.id !== id) this.settle();
    this.seen = state;
    const isNews = state.id === id ? state.work !== work || state.past !== past : !this.shelf.get(state.id);
    if (isNews) this.timer ??= setTimeout(() => this.keep(), PAUSE_MS);
  }
}
