import type { AnyStateNodeConfig } from 'xstate';
import type { Branch, Names, State, StateMeta, Transition } from './chart.js';

/** What a bound action or guard is told of its place in the chart. */
export type Place = {
  /** The state's path, for the journal. */
  readonly state: string;
  readonly asks?: string;
  /** The guards of the state's `always` branches: while one holds, the state is not waiting. */
  readonly unless?: readonly string[];
};

const AND = ' and ';

/** Several guards are bound as one, named for its parts. */
function guardName({ guard }: Branch<Names>): string | undefined {
  return typeof guard === 'object' ? guard.join(AND) : guard;
}

export function guardParts(name: string): string[] {
  return name.split(AND);
}

export function guardNames({ always = [], states = {} }: State<Names>): string[] {
  return [
    ...always.flatMap((branch) => guardName(branch) ?? []),
    ...Object.values(states).flatMap(guardNames),
  ];
}

function mapValues<T, U>(
  table: Readonly<Record<string, T>>,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
}

/** The chart as XState takes it: each action knows its state, and each event is guarded by the state's decision. */
export function toConfig(state: State<Names>, path: readonly string[] = []): AnyStateNodeConfig {
  const { rules, asks, tags = [], entry = [], always, on = {}, states = {}, ...plain } = state;
  const here: Place = { state: path.join('.') || (state.id ?? '') };
  const unless = always?.flatMap((branch) => guardName(branch) ?? []);
  const placed = (names: readonly string[]) => names.map((type) => ({ type, params: here }));
  const waiting = asks === undefined ? [] : [{ type: 'takeOnlyAnswer', params: { ...here, asks, unless } }];
  const transition = ({ target, reenter, actions = [] }: Transition<Names>) => ({
    target,
    reenter,
    actions: target === undefined ? [...placed(actions), ...waiting] : placed(actions),
  });
  const meta: StateMeta = { rules, asks };
  return {
    ...plain,
    meta,
    tags: [...tags],
    entry: [...placed(entry), ...waiting],
    always: always?.map((branch) => ({ ...transition(branch), guard: guardName(branch) })),
    on: mapValues(on, (step) => ({
      ...transition(step),
      guard: { type: 'isLegal', params: { ...here, asks } },
    })),
    states: mapValues(states, (child, key) => toConfig(child, [...path, key])),
  };
}
