import type { AnyMachineSnapshot, StateValue } from 'xstate';
import { guardHolds } from '../../machines/xstate/internals.js';
import { own } from '../../model/json.js';
import type { ChartState, ChartTransition } from '../../play/chart/graph.js';
import { NOTHING_PENDING } from '../../play/chart/wording.js';
import { choices } from '../../play/choices.js';

/** The active states, outermost first. */
export function activeStates(state: ChartState, value: StateValue | undefined): ChartState[] {
  const within = state.children.flatMap((child) => {
    if (typeof value === 'string') return value === child.key ? [child] : [];
    const inner = own(value ?? {}, child.key);
    return inner === undefined ? [] : activeStates(child, inner);
  });
  return [state, ...within];
}

export type ConditionStatus = 'holds' | 'fails' | 'moot' | 'open' | 'closed';

/** Outside its own state a guard may lack what it asks about, such as a turn under way, and throw. */
export function guardStatus(snapshot: AnyMachineSnapshot, name: string): ConditionStatus {
  try {
    return guardHolds(snapshot, name) ? 'holds' : 'fails';
  } catch {
    return 'moot';
  }
}

/** Whether a player could send the transition's event, if its state is the one that waits. */
export function eventStatus(
  snapshot: AnyMachineSnapshot,
  { source, event = '' }: ChartTransition,
  active: readonly ChartState[],
): ConditionStatus | undefined {
  if (!source.asks) return undefined;
  if (!active.includes(source)) return 'moot';
  const matches = (type: string): boolean =>
    event.endsWith('*') ? type.startsWith(event.slice(0, -1)) : type === event;
  try {
    return choices(snapshot)?.events.some(({ type }) => matches(type)) ? 'open' : 'closed';
  } catch {
    // A state that is only being passed through has no question to ask.
    return 'moot';
  }
}

/** Where play stands. A resolving state with no effect pending is only being passed, and is at no step. */
export function currentState(snapshot: AnyMachineSnapshot, innermost: ChartState): ChartState {
  const { parent } = innermost;
  return parent?.isResolving && guardStatus(snapshot, NOTHING_PENDING) === 'holds' ? parent : innermost;
}
