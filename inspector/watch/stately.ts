import type { ActorRefLike, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { lineageOf } from '../../machines/xstate/internals.js';
import { createWatch, type Watch } from './watch.js';

type PlainSnapshot = Pick<AnyMachineSnapshot, 'status' | 'value' | 'context' | 'output'>;

/** `createInspector` from `@statelyai/inspect`. It is passed in, so that nothing here needs that package. */
export type CreateStatelyInspector = (adapter: { send(message: object): void }) => {
  actor(actor: ActorRefLike, snapshot: PlainSnapshot): void;
  event(actor: ActorRefLike, event: AnyEventObject): void;
  snapshot(actor: ActorRefLike, snapshot: PlainSnapshot, info: { event: AnyEventObject }): void;
};

/** Stately's own writer cuts the nested states of a turn off, and sorts the rest out of the rulebook's order. */
function definitionOf({ machine }: AnyMachineSnapshot): string {
  return JSON.stringify(machine.config, (_, part) =>
    typeof part === 'function' ? { type: part.name } : part,
  );
}

/** A watch for tools that speak the protocol of `@statelyai/inspect`. Each microstep goes as a snapshot. */
export function watchWithStately(createInspector: CreateStatelyInspector): Watch {
  if (typeof createInspector !== 'function')
    throw new TypeError('watchWithStately needs createInspector, imported from @statelyai/inspect');
  const written: object[] = [];
  const inspector = createInspector({ send: (message) => written.push(message) });
  return createWatch({
    greeting: '@statelyai.connected',
    messages({ kind, actor, event, snapshot }) {
      const { status, value, context, output } = snapshot;
      const plain = { status, value, context, output };
      if (kind === 'register') {
        inspector.actor(actor, plain);
        const { id: name = snapshot.machine.id, parent: parentId } = lineageOf(actor);
        written.push({ ...written.pop(), name, parentId, definition: definitionOf(snapshot) });
      }
      if (kind === 'event') inspector.event(actor, event);
      // The protocol has no message for stopping: the last snapshot's status says it.
      else if (kind !== 'stop') inspector.snapshot(actor, plain, { event });
      return written.splice(0);
    },
  });
}
