import type { AnyActorRef, AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate';
import { transitionsTaken } from '../machines/xstate/internals.js';
import type { Entry } from '../model/journal.js';
import type { LightSession } from '../play/session.js';

/** A game as the inspector shows it. */
export interface ShownGame {
  readonly snapshot: AnyMachineSnapshot;
  readonly transitions: readonly AnyTransitionDefinition[];
  readonly entries: readonly Entry[];
  /** The index of the last entry in force. */
  readonly current: number;
}

type Unsubscribe = () => void;

/** Subscribers never hear how a state was reached. Inspection does. */
function watchMicrosteps(actor: AnyActorRef, hear: (taken: ShownGame['transitions']) => void): Unsubscribe {
  const { unsubscribe } = actor.system.inspect((event) => {
    const taken = transitionsTaken(event);
    if (event.actorRef === actor && taken.length > 0) hear(taken);
  });
  return unsubscribe;
}

/** An actor keeps no journal, so this one begins now. */
export function watchActor(actor: AnyActorRef, show: (game: ShownGame) => void): Unsubscribe {
  const entries: Entry[] = [];
  let transitions: ShownGame['transitions'] = [];
  const update = (): void =>
    show({ snapshot: actor.getSnapshot(), transitions, entries: [...entries], current: entries.length - 1 });
  const stops = [
    watchMicrosteps(actor, (taken) => {
      transitions = taken;
    }),
    actor.on('*', (entry: Entry) => entries.push(entry)).unsubscribe,
    // Not `subscribe`: an observer with no error handler would report the actor's errors a second time.
    actor.system.inspect(({ type, actorRef }) => {
      if (type === '@xstate.snapshot' && actorRef === actor) update();
    }).unsubscribe,
  ];
  update();
  return () => {
    for (const stop of stops) stop();
  };
}

/** A session has the whole journal, and a new actor after each undo. */
export function watchSession(session: LightSession, show: (game: ShownGame) => void): Unsubscribe {
  let watched: { readonly actor: AnyActorRef; readonly stop: Unsubscribe } | undefined;
  let transitions: ShownGame['transitions'] = [];
  const update = (): void => {
    const { actor, steps, position } = session;
    if (watched?.actor !== actor) {
      watched?.stop();
      transitions = [];
      const stop = watchMicrosteps(actor, (taken) => {
        transitions = taken;
      });
      watched = { actor, stop };
    }
    const inForce = steps.slice(0, position).reduce((sum, { entries }) => sum + entries.length, 0);
    const entries = steps.flatMap((step) => step.entries);
    show({ snapshot: actor.getSnapshot(), transitions, entries, current: inForce - 1 });
  };
  const { unsubscribe } = session.subscribe(update);
  update();
  return () => {
    unsubscribe();
    watched?.stop();
  };
}
