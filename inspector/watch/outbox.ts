import { isObject } from '../../model/json.js';
import type { Connection } from './connections.js';
import type { ActorUpdate, Protocol } from './protocol.js';

/** Snapshots share what a step left unchanged, so this many take little room. */
export const MAX_QUEUED = 20_000;
const SENT_AT_A_TIME = 100;
const RETRY_MS = 25;

/** What one viewer has yet to be told. The game only adds to it: writing and sending come later, on a timer. */
export class Outbox {
  private readonly connection: Connection;
  private readonly protocol: Protocol;
  private readonly running: ReadonlyMap<string, ActorUpdate>;
  private readonly stopListening: () => void;
  /** The actors that the viewer knows of, and takes to be running. */
  private readonly known = new Map<string, ActorUpdate>();
  private queue: ActorUpdate[] = [];
  private readonly waiting: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isListening: boolean;
  isClosed = false;

  constructor(connection: Connection, protocol: Protocol, running: ReadonlyMap<string, ActorUpdate>) {
    this.connection = connection;
    this.protocol = protocol;
    this.running = running;
    this.isListening = !connection.needsGreeting;
    this.stopListening = connection.listen((message) => {
      if (isObject(message) && message.type === protocol.greeting) this.greet();
    });
    this.catchUp();
  }

  add(update: ActorUpdate): void {
    if (this.queue.length >= MAX_QUEUED) this.catchUp();
    this.queue.push(update);
    this.sendLater(0);
  }

  flushed(): Promise<void> {
    return this.queue.length === 0 ? Promise.resolve() : new Promise((done) => this.waiting.push(done));
  }

  close(): void {
    this.isClosed = true;
    this.queue = [];
    clearTimeout(this.timer);
    this.stopListening();
    this.release();
  }

  /** Whoever greets knows nothing yet: a page that was reloaded, or a newcomer behind a relay. */
  private greet(): void {
    this.isListening = true;
    const known = [...this.known.values()].map((last): ActorUpdate => ({ ...last, kind: 'register' }));
    this.queue = [...known, ...this.queue];
    this.known.clear();
    this.sendLater(0);
  }

  /** Skips whatever is queued, for the shortest way to the present. */
  private catchUp(): void {
    const gone = [...this.known].filter(([id]) => !this.running.has(id));
    this.queue = [
      ...gone.map(([, last]): ActorUpdate => ({ ...last, kind: 'stop' })),
      ...[...this.running].map(
        ([id, last]): ActorUpdate => ({ ...last, kind: this.known.has(id) ? 'state' : 'register' }),
      ),
    ];
    this.sendLater(0);
  }

  private sendLater(delay: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.sendSome();
    }, delay);
  }

  private isReady(): boolean {
    return !this.isClosed && this.isListening && this.connection.status() === 'ready';
  }

  private sendSome(): void {
    let sent = 0;
    for (const update of this.queue) {
      if (sent === SENT_AT_A_TIME || !this.isReady()) break;
      this.send(update);
      sent += 1;
    }
    this.queue.splice(0, sent);
    if (this.connection.status() === 'closed') this.close();
    else if (this.queue.length > 0) this.sendLater(this.isReady() ? 0 : RETRY_MS);
    else this.release();
  }

  private send(update: ActorUpdate): void {
    if (update.kind === 'stop') this.known.delete(update.actor.sessionId);
    else this.known.set(update.actor.sessionId, update);
    try {
      for (const message of this.protocol.messages(update)) this.connection.send(JSON.stringify(message));
    } catch (error) {
      // Thrown out of a timer, this would end a Node process, and the game with it.
      console.warn('Battlechart stopped writing to a viewer:', error);
      this.close();
    }
  }

  private release(): void {
    for (const done of this.waiting.splice(0)) done();
  }
}
