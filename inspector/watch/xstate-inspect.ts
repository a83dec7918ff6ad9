import type { AnyEventObject } from 'xstate';
import { legacyDefinition } from './definition.js';
import type { Sighting } from './protocol.js';
import { createWatch, type Watch } from './watch.js';

// `@xstate/inspect` needs XState 4 and cannot be loaded beside 5, so its messages are written here.
// Their machines, states and events are JSON within JSON.

function scxmlEvent(event: AnyEventObject): object {
  return { name: event.type, data: event, $$type: 'scxml', type: 'external' };
}

function stateOf({ actor, snapshot, event }: Sighting): string {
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

function contentOf(sighting: Sighting): object {
  switch (sighting.kind) {
    case 'register': {
      const { id, root } = sighting.snapshot.machine;
      const machine = JSON.stringify({ ...legacyDefinition(root), predictableActionArguments: true });
      return { id, machine, state: stateOf(sighting) };
    }
    case 'event':
      return { event: JSON.stringify(scxmlEvent(sighting.event)) };
    case 'state':
      return { state: stateOf(sighting) };
    case 'stop':
      return {};
  }
}

/** A watch for tools that speak the protocol of `@xstate/inspect` 0.8. That package need not be installed. */
export function watchWithXStateInspect(): Watch {
  return createWatch({
    greeting: 'xstate.inspecting',
    messages: (sighting) => [
      { type: `service.${sighting.kind}`, sessionId: sighting.actor.sessionId, ...contentOf(sighting) },
    ],
  });
}
