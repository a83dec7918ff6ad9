// The game on the table and its save, for both apps.
import { formatProblem, formatRecord, parseRecord, parseScenario, replay, Session } from 'battlechart';
import battleText from 'battlechart/scenarios/first-battle.yaml?raw';
import waveText from 'battlechart/scenarios/first-wave.yaml?raw';

export const GAMES = { battle: battleText, wave: waveText };

export interface Opened {
  readonly session: Session;
  readonly notice?: string;
}

const NOT_SAVED = 'This browser will not save the game, so keep the page open.';
const CAUGHT_UP = 'The game has moved on in another tab, and this one has caught up.';

function newGame(text: string, dice: 'seeded' | 'manual' = 'seeded'): Session {
  const read = parseScenario(text);
  if (!read.ok) throw new Error(read.problems.map((problem) => formatProblem(problem)).join('\n'));
  const session = new Session(read.ruleSet, { scenario: read.scenario, dice, seed: Date.now() % 2 ** 32 });
  session.send({ type: 'start' });
  return session;
}

/** A saved game, as far as it still plays. There is a notice only if that is not all of it. */
function resume(saved: string): Opened {
  const read = parseRecord(saved);
  if (!read.ok) return { session: newGame(GAMES.battle), notice: 'The saved game could not be read.' };
  const { session, divergence } = replay(read.ruleSet, read.record);
  return { session, notice: divergence && `The saved game stops before step ${divergence.step}.` };
}

export class Companion {
  private opened: Opened;
  /** The save as this tab last read or wrote it. */
  private known: string | null = null;
  /** A save that does not play whole. It is copied to another key before anything replaces it. */
  private damaged?: string;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly key: string) {
    this.opened = this.watched({ session: newGame(GAMES.battle) });
    this.withStorage(() => this.catchUp());
    addEventListener('storage', () => this.withStorage(() => this.catchUp(CAUGHT_UP)));
  }

  getSnapshot = (): Opened => this.opened;

  /** Tells of a new game or a new notice, and of each step. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  begin(text: string): void {
    const { position, getSnapshot } = this.opened.session;
    const { outcome, dice } = getSnapshot().context;
    if (position > 1 && outcome === null && !confirm('Give up the game that is under way?')) return;
    this.save(this.watched({ session: newGame(text, dice) }).session);
  }

  private watched(opened: Opened): Opened {
    opened.session.subscribe(() => this.save(opened.session));
    return opened;
  }

  private show(opened: Opened): void {
    this.opened = opened;
    for (const listener of this.listeners) listener();
  }

  /** Storage throws when it is blocked or full. */
  private withStorage(use: () => void, session = this.opened.session): void {
    try {
      use();
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.show({ session, notice: NOT_SAVED });
    }
  }

  /** Takes up the save if it is new to this tab, and says whether it was. */
  private catchUp(notice?: string): boolean {
    const saved = localStorage.getItem(this.key);
    if (saved === null || saved === this.known) return false;
    const { session, notice: damage } = this.watched(resume(saved));
    this.known = saved;
    this.damaged = damage && saved;
    this.show({ session, notice: damage ? `${damage} The browser keeps it as it was.` : notice });
    return true;
  }

  private save(session: Session): void {
    this.withStorage(() => {
      // A tab that was asleep has missed the `storage` event.
      if (this.catchUp(CAUGHT_UP)) return;
      if (this.damaged) localStorage.setItem(`${this.key}-set-aside-${Date.now()}`, this.damaged);
      this.damaged = undefined;
      const text = formatRecord(session.record());
      localStorage.setItem(this.key, text);
      this.known = text;
      this.show({ session });
    }, session);
  }
}
