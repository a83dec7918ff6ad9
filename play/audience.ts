import { reporting } from '../machines/xstate/shield.js';

type Listener = () => void;

/** Listeners who each hear of every change, in order, though any of them may throw or make the next change. */
export class Audience {
  private readonly listeners = new Set<Listener>();
  private readonly owed: Listener[] = [];
  private readonly running = new Set<Listener>();

  /** Whether the code that is running was called by a listener. */
  get isListening(): boolean {
    return this.running.size > 0;
  }

  /** Returns the way to leave. */
  add(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  noteChange(): void {
    for (const listener of this.listeners) this.owed.push(listener);
  }

  /** A listener is never called from within itself, so one that plays a whole game does not fill the stack. */
  catchUp(): void {
    for (let listener = this.takeNext(); listener; listener = this.takeNext()) {
      if (!this.listeners.has(listener)) continue;
      this.running.add(listener);
      reporting<void>(listener)();
      this.running.delete(listener);
    }
  }

  private takeNext(): Listener | undefined {
    const index = this.owed.findIndex((listener) => !this.running.has(listener));
    return index < 0 ? undefined : this.owed.splice(index, 1)[0];
  }
}
