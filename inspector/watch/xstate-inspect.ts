import type { AnyEventObject } from 'xstate';
import { lineageOf } from '../../machines/xstate/internals.js';
import { legacyDefinition } from './definition.js';
import type { ActorUpdate } from './protocol.js';
import { createWatch, type Watch } from './watch.js';

// `@xstate/inspect` needs XState 4 and cannot be loaded beside 5, so its messages are written here.
// Their machines, states and events are JSON within JSON.

function scxmlEvent(event: AnyEventObject): object {
  return { name: event.type, data: event, $$type: 'scxml', type: 'external' };
}

function stateOf({ actor, snapshot, event }: ActorUpdate): string {
  return JSON.stringify({
    value: snapshot.value,
    context: snapshot.context,
    tags: [...snapshot.tags],
    done: snapshot.status === 'done',
    event,
    _event: scxmlEvent(event),
    _sessionid: actor.sessionId,
    actions: [],
    transitions: [],
    children: {},
  });
}

function contentOf(update: ActorUpdate): object {
  switch (update.kind) {
    case 'register': {
      const { root } = update.snapshot.machine;
      const { id = update.snapshot.machine.id, parent } = lineageOf(update.actor);
      const machine = JSON.stringify({ ...legacyDefinition(root), predictableActionArguments: true });
      return { id, parent, machine, state: stateOf(update) };
    }
    case 'event':
      return { event: JSON.stringify(scxmlEvent(update.event)) };
    case 'state':
      return { state: stateOf(update) };
    case 'stop':
      return {};
  }
}

/** A watch for tools that speak the protocol of `@xstate/inspect` 0.8. That package need not be installed. */
export function watchWithXStateInspect(): Watch {
  return createWatch({
    greeting: 'xstate.inspecting',
    messages: (update) => [
      { type: `service.${update.kind}`, sessionId: update.actor.sessionId, ...contentOf(update) },
    ],
  });
}
