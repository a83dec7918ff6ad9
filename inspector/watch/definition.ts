import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { isObject } from '../../model/json.js';

function nameOf(part: unknown): string {
  if (typeof part === 'function') return part.name || 'inline';
  return String(isObject(part) ? part.type : part);
}

function transitionOf({ target, guard, actions, description }: AnyTransitionDefinition): object {
  return {
    target: target?.map(({ id }) => `#${id}`),
    cond: guard === undefined ? undefined : nameOf(guard),
    actions: actions.map(nameOf),
    internal: target === undefined,
    description,
  };
}

/** A state as XState 4 writes it. Version 5's own `definition` leaves out `always`, which is most of a rulebook. */
export function legacyDefinition(node: AnyStateNode): object {
  const children = Object.entries(node.states);
  return {
    id: node.id,
    type: node.type,
    history: node.history,
    description: node.description,
    meta: node.meta,
    tags: node.tags,
    initial: node.type === 'compound' ? node.initial.target[0]?.key : undefined,
    entry: node.entry.map(nameOf),
    exit: node.exit.map(nameOf),
    always: node.always?.length ? node.always.map(transitionOf) : undefined,
    on: Object.fromEntries([...node.transitions].map(([type, all]) => [type, all.map(transitionOf)])),
    states: Object.fromEntries(children.map(([key, child]) => [key, legacyDefinition(child)])),
  };
}
