import type { RuleSet } from '../../../play/rule-set.js';
import { Lasting } from '../frame/lasting.js';
import type { PageData, TextFile } from '../page-data.js';
import { Desk } from '../work/desk.js';
import { noticeOf } from '../work/notice.js';
import { isSameWork, newId, typedText } from '../work/saved.js';
import { asTyped, isRecordText } from '../work/work.js';
import { bookmarkOf, setBookmark } from './bookmark.js';
import { Keeper } from './keeper.js';
import { type Kept, printOf } from './kept.js';
import { renamed } from './renamed.js';
import type { Shelf } from './shelf.js';

interface Surroundings {
  /** The path of the page. Pages on one disk may share their storage. */
  readonly page: string;
  /** Tells the other tabs. */
  written(id: string): void;
}

/** The user's scenarios, of which one is open on the desk. Opening another loses nothing. */
export class Library {
  readonly desk: Desk;
  readonly shelf: Shelf;
  readonly keeper: Keeper;
  readonly samples: readonly TextFile[];
  /** The file that the page stands for, as it was last saved. */
  readonly file: Lasting<TextFile | undefined>;
  /** The command that served the page no longer answers. */
  readonly isCutOff = new Lasting(false);
  private readonly page: string;

  /** The shelf has been loaded. */
  constructor(ruleSets: readonly RuleSet[], data: PageData, shelf: Shelf, { page, written }: Surroundings) {
    const { file, samples, variants } = data;
    this.shelf = shelf;
    this.samples = samples;
    this.page = page;
    this.file = new Lasting(file);
    const bookmark = bookmarkOf(page);
    const last = shelf.all().find(({ id, isDeleted }) => id === bookmark?.id && !isDeleted);
    this.desk = new Desk(ruleSets, { samples, variants }, last);
    this.keeper = new Keeper(this.desk, shelf, written);
    const isResumed = this.openId === last?.id;
    const failure = isResumed ? undefined : this.desk.getState().notice;
    if (file && !(isResumed && bookmark?.print === printOf(file.text))) this.follow(file, false);
    if (!shelf.get(this.openId)) this.keepOpened(true);
    if (last && failure)
      this.desk.tell({ ...failure, key: 'keep.not-resumed', values: { name: last.work.name } });
    let marked = this.openId;
    this.bookmark();
    this.desk.subscribe(() => {
      if (marked !== this.openId) this.bookmark();
      marked = this.openId;
    });
  }

  private get openId(): string {
    return this.desk.getState().id;
  }

  /** False if it cannot be played here, of which the desk has told. */
  resume(id: string): boolean {
    const kept = this.shelf.get(id);
    if (kept && id !== this.openId) this.desk.resume(kept);
    return id === this.openId;
  }

  /** False if it is refused, of which the desk has told. */
  openFile(file: TextFile): boolean {
    return this.opening(() => this.desk.open(file), false);
  }

  /** A game that was begun on it goes on. */
  openSample(sample: TextFile): void {
    this.opening(() => this.desk.open(sample), true);
  }

  async openLink(link: string): Promise<void> {
    const before = this.openId;
    await this.desk.openLink(link);
    if (this.openId !== before) this.keepOpened(false, true);
  }

  /** The page's own file as it is now, whatever has been done to it on the page. */
  openOwnFile(): void {
    const file = this.file.get();
    if (file) this.follow(file, true);
  }

  /** The watched file was saved, or has been heard of again. */
  fileChanged(file: TextFile): void {
    if (this.desk.getState().notice?.key === 'notice.unreadable') this.desk.tell(undefined);
    if (file.text === this.file.get()?.text) return;
    this.file.set(file);
    this.follow(file, false);
    this.bookmark();
  }

  rename(id: string, title: string): void {
    this.changing(id, (kept) => {
      const past = [...(id === this.openId ? this.desk.getState() : kept).past, kept.work];
      const next = { ...kept, work: renamed(kept.work, title, this.desk.ruleSets), past, future: [] };
      this.shelf.put({ ...next, changed: Date.now(), setAside: undefined });
      if (id === this.openId) this.desk.resume(next);
    });
  }

  duplicate(id: string, title: string): void {
    this.changing(id, ({ work }) => {
      const copy = renamed(work, title, this.desk.ruleSets);
      this.shelf.put({ id: newId(), work: copy, past: [], future: [], changed: Date.now() });
    });
  }

  /** It can be restored until it is erased. */
  delete(id: string): void {
    const [sample] = this.samples;
    const others = this.own().filter((kept) => kept.id !== id);
    if (id === this.openId && !(others[0] && this.resume(others[0].id)) && sample) this.openSample(sample);
    this.changing(id, (kept) => this.shelf.put({ ...kept, isDeleted: true }));
  }

  restore(id: string): void {
    this.changing(id, (kept) => this.shelf.put({ ...kept, isDeleted: undefined }));
  }

  /** A game of a sample is the user's own too, once the page has another version of that sample. */
  isOwn({ isSample, work }: Kept): boolean {
    const isOutdated = ({ name, text }: TextFile): boolean =>
      name === work.name && asTyped(text) !== work.text;
    return !isSample || (work.steps.length > 0 && this.samples.some(isOutdated));
  }

  /** The user's own scenarios, the last changed first. */
  own(): Kept[] {
    return this.shelf.all().filter((kept) => this.isOwn(kept) && !kept.isDeleted);
  }

  private bookmark(): void {
    setBookmark(this.page, { id: this.openId, print: printOf(this.file.get()?.text) });
  }

  private changing(id: string, change: (kept: Kept) => void): void {
    this.keeper.settle();
    const kept = this.shelf.get(id);
    try {
      if (kept) change(kept);
    } catch (error) {
      this.desk.tell(noticeOf(error));
    }
  }

  private opening(open: () => void, isSample: boolean): boolean {
    const before = this.openId;
    open();
    const isOpened = this.openId !== before;
    if (isOpened) this.keepOpened(isSample);
    return isOpened;
  }

  /** What has just been opened joins the list, unless it is there already. */
  private keepOpened(isSample: boolean, isGame = this.desk.saved().steps.length > 0): void {
    const { notice } = this.desk.getState();
    const work = this.desk.saved();
    const isTwin = (kept: Kept): boolean =>
      !kept.isDeleted &&
      Boolean(kept.isSample) === isSample &&
      (isGame ? isSameWork(kept.work, work) : typedText(kept.work) === typedText(work));
    const twin = this.shelf.all().find(isTwin);
    this.keeper.forget();
    if (twin) this.desk.resume(isGame ? { ...twin, work } : twin, { notice });
    if (this.openId !== twin?.id) this.keeper.keep({ isSample });
  }

  /** Brings the scenario that stands for the page's file up to date. Edits made on the page are first copied. */
  private follow(file: TextFile, dropsEdits: boolean): void {
    this.keeper.settle();
    const follows = { page: this.page, file: file.name, print: printOf(file.text) };
    const kept = this.shelf
      .all()
      .find((one) => !one.isDeleted && one.follows?.page === this.page && one.follows.file === file.name);
    const isCurrent = kept?.follows?.print === follows.print;
    const isRecord = isRecordText(file.text, this.desk.ruleSets);
    if (!kept || (isRecord && (dropsEdits || !isCurrent)) || !this.resume(kept.id)) {
      if (this.opening(() => this.desk.open(file), false)) this.keeper.keep({ follows });
      return;
    }
    if (isCurrent && !dropsEdits) return;
    const print = printOf(typedText(kept.work));
    if (print !== follows.print) this.desk.takeFile(file);
    if (print !== follows.print && print !== kept.follows?.print) {
      this.shelf.put({ ...kept, id: newId(), follows: undefined, setAside: 'file-changed' });
      this.desk.tell({ tone: 'warning', key: 'keep.file-won', values: { name: file.name }, undoes: true });
    }
    this.keeper.keep({ follows });
  }
}
