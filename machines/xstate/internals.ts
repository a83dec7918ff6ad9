import type {
  ActorRefLike,
  AnyActorRef,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  AnyTransitionDefinition,
  InspectionEvent,
} from 'xstate';
import { isEvent } from '../../guards/legality.js';
import type { Entry } from '../../model/journal.js';
import { isObject, must } from '../../model/json.js';

// What the tools need to know of a running machine, and XState has no public way to ask.

/** The states that a snapshot is in, at every depth. */
export const activeNodes = (snapshot: AnyMachineSnapshot): readonly AnyStateNode[] => snapshot._nodes;

/** The transitions of a microstep. There are none at the start, for a refused event, or in any other report. */
export function transitionsTaken(inspected: InspectionEvent): readonly AnyTransitionDefinition[] {
  return inspected.type === '@xstate.microstep' ? inspected._transitions : [];
}

const isEmission = (params: unknown): params is { readonly event: Entry } =>
  isObject(params) && isEvent(params.event);

/** The journal entry that is being emitted. Listeners hear it only after the last microstep. */
export function emittedEntry(inspected: InspectionEvent): Entry | undefined {
  if (inspected.type !== '@xstate.action') return undefined;
  const { type, params } = inspected.action;
  return type === 'xstate.emit' && isEmission(params) ? params.event : undefined;
}

/** Those of `always` in their order, and then those of events. `machine.definition` leaves out the first. */
export function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...(node.always ?? []), ...[...node.transitions.values()].flat()];
}

/** Asks one guard of the machine about a snapshot, whatever state that is in. */
export function guardHolds({ machine, context }: AnyMachineSnapshot, name: string): boolean {
  const guard = must(machine.implementations.guards[name], 'a guard for each name');
  return guard({ context, event: { type: '' } }, undefined);
}

/** A copy of the machine whose actors tell each answer of each named guard. */
export function withWatchedGuards(
  machine: AnyStateMachine,
  hear: (name: string, holds: boolean) => void,
): AnyStateMachine {
  // Guards made with XState's `and` and `not` are not called; they look up their parts by name.
  const plain = Object.entries(machine.implementations.guards).flatMap(([name, guard]) =>
    typeof guard === 'function' && !('check' in guard) ? [[name, guard] as const] : [],
  );
  const watched = plain.map(([name, guard]) => [
    name,
    (...[args, params]: Parameters<typeof guard>): boolean => {
      const holds = guard(args, params);
      hear(name, holds);
      return holds;
    },
  ]);
  const guards = { ...machine.implementations.guards, ...Object.fromEntries(watched) };
  // `provide` would build every state again. A guard is looked up in the machine that made the snapshot.
  const copy: AnyStateMachine = Object.assign(Object.create(Object.getPrototypeOf(machine)), machine, {
    implementations: { ...machine.implementations, guards },
  });
  for (const name of Object.keys(machine)) {
    const method: unknown = Reflect.get(Object.getPrototypeOf(machine), name);
    if (typeof method === 'function') Reflect.set(copy, name, method.bind(copy));
  }
  return copy;
}

/** The id that an actor was given, if any, and the session of the actor that invoked or spawned it. */
export function lineageOf(actor: ActorRefLike): { readonly id?: string; readonly parent?: string } {
  const { sessionId, id, _parent }: Partial<AnyActorRef> = actor;
  return { id: id === sessionId ? undefined : id, parent: _parent?.sessionId };
}
