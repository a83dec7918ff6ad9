import { type ActorRefLike, type AnyEventObject, type InspectionEvent, isMachineSnapshot } from 'xstate';
import { type Connection, socketConnection, type WatchSocket, windowConnection } from './connections.js';
import { Outbox } from './outbox.js';
import type { ActorUpdate, Protocol } from './protocol.js';

/** One tool that is being shown the actors. */
export interface Viewer {
  /** Resolves once all that has happened so far is handed to the socket or window, or the viewer is gone. */
  flushed(): Promise<void>;
  /** Sends nothing more. The socket or window is yours to close. */
  disconnect(): void;
}

/** Shows running actors to XState's tools. It has no address of its own: with no viewer, nothing is sent. */
export interface Watch {
  /** The `inspect` option of `createActor` or `Session`. One watch can follow many actors. */
  readonly inspect: (event: InspectionEvent) => void;
  /** Adds a viewer on a WebSocket, which need not be open yet. */
  readonly connect: (socket: WatchSocket) => Viewer;
  /** In a browser, adds a viewer by opening its page in a new window, or in this iframe. */
  readonly open: (address: string, frame?: HTMLIFrameElement) => Viewer;
}

/** An event need not be JSON, and its sender can change it afterwards. */
function copyOf(event: AnyEventObject): AnyEventObject {
  try {
    return JSON.parse(JSON.stringify(event));
  } catch {
    return { type: event.type };
  }
}

export function createWatch(protocol: Protocol): Watch {
  const running = new Map<string, ActorUpdate>();
  const ended = new WeakSet<ActorRefLike>();
  const outboxes = new Set<Outbox>();

  function tell(update: ActorUpdate): void {
    for (const outbox of outboxes) {
      if (outbox.isClosed) outboxes.delete(outbox);
      else outbox.add(update);
    }
    if (update.kind === 'stop') {
      running.delete(update.actor.sessionId);
      ended.add(update.actor);
    } else {
      running.set(update.actor.sessionId, update);
    }
  }

  function inspect(inspected: InspectionEvent): void {
    const { type, actorRef: actor } = inspected;
    if (type !== '@xstate.event' && type !== '@xstate.microstep' && type !== '@xstate.snapshot') return;
    const last = running.get(actor.sessionId)?.snapshot;
    const snapshot = type === '@xstate.event' ? (last ?? actor.getSnapshot()) : inspected.snapshot;
    if (ended.has(actor) || !isMachineSnapshot(snapshot)) return;
    const seen = { actor, snapshot, event: copyOf(inspected.event) };
    // An actor is announced before it has a snapshot, so it is registered with the first that is seen.
    if (!last) tell({ ...seen, kind: 'register' });
    else if (snapshot !== last) tell({ ...seen, kind: 'state' });
    if (type === '@xstate.event') tell({ ...seen, kind: 'event' });
    if (type === '@xstate.snapshot' && snapshot.status !== 'active') tell({ ...seen, kind: 'stop' });
  }

  function add(connection: Connection): Viewer {
    const outbox = new Outbox(connection, protocol, running);
    outboxes.add(outbox);
    return { flushed: () => outbox.flushed(), disconnect: () => outbox.close() };
  }

  return {
    inspect,
    connect: (socket) => add(socketConnection(socket)),
    open: (address, frame) => add(windowConnection(address, frame)),
  };
}
