import { type AnyActorRef, type InspectionEvent, type Observer, toObserver } from 'xstate';
import { freezeJson } from '../../model/json.js';
import { readEvent } from '../intake.js';

/** The listener, with its errors reported. Thrown from a timer, as XState does, they would end a Node process. */
export function reporting<T>(listener: (value: T) => void): (value: T) => void {
  return (value) => {
    try {
      listener(value);
    } catch (error) {
      console.error('Battlechart: a listener threw, and the game goes on.', error);
    }
  };
}

interface Inspected {
  _sendInspectionEvent(event: InspectionEvent): void;
}

const isInspected = (system: object): system is Inspected => '_sendInspectionEvent' in system;

/** XState lets an inspector's error jam the mailbox. A parent's system is the app's own, and is left alone. */
function shieldInspection({ system, _parent }: AnyActorRef): void {
  if (_parent || !isInspected(system)) return;
  const tell = system._sendInspectionEvent;
  const tellSafely = reporting(tell);
  // A throw at a microstep ends the actor with that error, which is how `verify` stops a chart that runs away.
  system._sendInspectionEvent = (event) => (event.type === '@xstate.microstep' ? tell : tellSafely)(event);
}

function shieldListeners(actor: AnyActorRef): void {
  const [on, subscribe] = [actor.on.bind(actor), actor.subscribe.bind(actor)];
  actor.on = (type, listener) => on(type, reporting(listener));
  actor.subscribe = (
    listener?: Observer<unknown> | ((snapshot: unknown) => void),
    onError?: (error: unknown) => void,
    onComplete?: () => void,
  ) => {
    const { next, error, complete } = toObserver(listener, onError, onComplete);
    return subscribe({
      next: next && reporting(next),
      error,
      complete: complete && (() => reporting(complete)(undefined)),
    });
  };
}

/** An actor reads an event's type for itself: it jams on `undefined`, and stops on `xstate.stop`. */
function shieldMailbox(actor: AnyActorRef): void {
  const { send } = actor;
  actor.send = (sent: unknown) => {
    // The event may wait in the mailbox, and inspectors see it before and after it is taken.
    const event = freezeJson(readEvent(sent));
    if (event && event.type !== 'xstate.stop') send(event);
  };
}

/** Keeps an actor alive, whatever is sent to it and whoever listens to it. */
export function shield(actor: AnyActorRef): void {
  shieldMailbox(actor);
  shieldListeners(actor);
  shieldInspection(actor);
}
