import { Lasting } from '../frame/lasting.js';
import { newId } from '../work/saved.js';
import { type Database, openDatabase, overwrite, read, write } from './database.js';
import { firstVersionWork } from './first-version.js';
import { asCopy, type Kept, keptShape, stampOf, type Unstamped } from './kept.js';
import { allParked, park, unpark } from './parked.js';

export interface ShelfState {
  readonly kept: ReadonlyMap<string, Kept>;
  /** What is stored but cannot be read, as text. It is never written over. */
  readonly unreadable: ReadonlyMap<string, string>;
  /** Why the browser has not taken the scenarios in `unwritten`. */
  readonly trouble?: 'full' | 'blocked';
  readonly unwritten: ReadonlySet<string>;
}

/** Whoever has a scenario open. */
export interface Reader {
  /** Must `put` any change that it holds, since versions by other tabs are about to come in. */
  settle(): void;
  replaced(before: Kept, after: Kept): void;
  /** Another tab was first to change the scenario, so this tab's version has a new id. */
  setAside(id: string, copy: Kept): void;
  written(id: string): void;
}

/** The scenarios that the browser keeps. They are all in memory too, so the page works on when storage fails. */
export class Shelf {
  readonly state = new Lasting<ShelfState>({ kept: new Map(), unreadable: new Map(), unwritten: new Set() });
  reader?: Reader;
  private readonly tab = newId();
  private count = 0;
  private readonly kept = new Map<string, Kept>();
  private readonly unreadable = new Map<string, string>();
  private readonly unwritten = new Map<string, Kept>();
  private readonly parked = new Map<string, Kept>();
  private trouble: ShelfState['trouble'];
  private database?: Database;
  /** One job at a time, so that what is read is never older than what has been written. */
  private queue = Promise.resolve();

  /** Takes in all that other tabs, closed tabs and the first version have left. */
  load(): Promise<void> {
    return this.inTurn(async () => {
      for (const kept of allParked().filter(({ tab }) => tab !== this.tab)) await this.recover(kept);
      const stored = (await this.trying(read)) ?? new Map<string, unknown>();
      for (const [id, value] of firstVersionWork().flatMap(({ values }) => [...values])) {
        if (stored.has(id) || this.kept.has(id)) continue;
        await this.trying((database) => overwrite(database, id, value));
        stored.set(id, value);
      }
      this.takeIn(stored);
      await this.writeAll();
    });
  }

  reread(id: string): Promise<void> {
    return this.inTurn(async () => this.takeIn((await this.trying((base) => read(base, id))) ?? new Map()));
  }

  put(scenario: Unstamped): void {
    const before = this.kept.get(scenario.id);
    const base = before && (before.tab === this.tab ? before.base : stampOf(before));
    this.hold({ ...scenario, tab: this.tab, count: ++this.count, base });
    this.publish();
    void this.inTurn(() => this.writeAll());
  }

  erase(id: string): Promise<void> {
    return this.inTurn(async () => {
      for (const held of [this.kept, this.unreadable, this.unwritten]) held.delete(id);
      this.unpark(id);
      await this.trying((database) => overwrite(database, id, null));
      this.reader?.written(id);
      await this.writeAll();
    });
  }

  /** For a tab that may be closing. Gives the scenarios that are then still nowhere but in memory. */
  park(): Kept[] {
    return [...this.unwritten.values()].filter((kept) => {
      if (this.parked.get(kept.id) === kept) return false;
      if (!park(kept)) return true;
      this.unpark(kept.id);
      this.parked.set(kept.id, kept);
      return false;
    });
  }

  private async recover(kept: Kept): Promise<void> {
    const result = await this.trying((database) => write(database, kept));
    if (result) {
      unpark(kept);
      this.reader?.written(result.id);
    } else if (!this.reader) {
      const older = this.parked.get(kept.id);
      for (const one of older ? [asCopy(older), kept] : [kept]) {
        this.hold(one);
        this.parked.set(one.id, one);
      }
    }
  }

  private takeIn(stored: ReadonlyMap<string, unknown>): void {
    this.reader?.settle();
    for (const [id, value] of stored) {
      if (this.unwritten.has(id)) continue;
      const before = this.kept.get(id);
      const after = keptShape.safeParse(value).data;
      if (after) this.kept.set(id, after);
      else this.kept.delete(id);
      if (value === null || after) this.unreadable.delete(id);
      else this.unreadable.set(id, typeof value === 'string' ? value : JSON.stringify(value));
      if (before && after && stampOf(before) !== stampOf(after)) this.reader?.replaced(before, after);
    }
  }

  private async writeAll(): Promise<void> {
    for (const kept of [...this.unwritten.values()]) {
      const { id } = kept;
      const result = await this.trying((database) => write(database, kept));
      if (!result) continue;
      const newer = this.unwritten.get(id);
      this.unwritten.delete(id);
      this.kept.set(result.id, result);
      if (newer && newer !== kept) {
        const { follows, setAside } = result.id === id ? newer : result;
        const base = result.tab === this.tab ? newer.base : stampOf(result);
        this.hold({ ...newer, id: result.id, follows, setAside, base });
      }
      if ((this.parked.get(id)?.changed ?? 0) <= kept.changed) this.unpark(id);
      this.reader?.written(result.id);
      if (result.id === id) continue;
      this.publish();
      this.reader?.setAside(id, result);
      void this.reread(id);
    }
    if (this.unwritten.size === 0) this.trouble = undefined;
  }

  private hold(kept: Kept): void {
    this.kept.set(kept.id, kept);
    this.unwritten.set(kept.id, kept);
  }

  private unpark(id: string): void {
    const kept = this.parked.get(id);
    if (kept) unpark(kept);
    this.parked.delete(id);
  }

  private async trying<T>(job: (database: Database) => Promise<T>): Promise<T | undefined> {
    try {
      this.database ??= await openDatabase();
      return await job(this.database);
    } catch (error) {
      this.trouble =
        error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
      // The browser closes the connection when its data are cleared.
      this.database?.close();
      this.database = undefined;
      return undefined;
    }
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job).finally(() => this.publish());
    // Whoever asked for the job hears of its failure; the next job runs all the same.
    this.queue = done.catch(() => {});
    return done;
  }

  private publish(): void {
    const { kept, unreadable, unwritten, trouble } = this;
    this.state.set({
      kept: new Map(kept),
      unreadable: new Map(unreadable),
      unwritten: new Set(unwritten.keys()),
      trouble,
    });
  }

  get(id: string): Kept | undefined {
    return this.kept.get(id);
  }

  /** The last changed first. */
  all(): Kept[] {
    return [...this.kept.values()].sort((a, b) => b.changed - a.changed);
  }
}
