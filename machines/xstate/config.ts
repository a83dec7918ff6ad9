import type { AnyStateNodeConfig } from 'xstate';
import type { Names, StateMeta, Transition } from '../chart.js';
import { ancestry, guardName, type Node } from '../outline.js';

/** What a bound action or guard is told of its place in the chart. */
export type Place = {
  /** The state's path, for the journal. */
  readonly state: string;
  readonly phase?: string;
  readonly asks?: string;
  /** The guards of the `always` branches that can leave the state: while one holds, it is not waiting. */
  readonly unless?: readonly string[];
};

/** The chart as XState takes it: each action knows its state, and each event is guarded by the state's decision. */
export function toConfig(node: Node): AnyStateNodeConfig {
  const { rules, asks, tags = [], entry = [], always, on = {}, states: _, phase: __, ...plain } = node.state;
  const here: Place = { state: node.cited, phase: node.phase };
  const unless = ancestry(node)
    .flatMap(({ state }) => state.always ?? [])
    .map(guardName);
  const canWait = asks !== undefined && !unless.includes(undefined);
  const placed = (names: readonly string[]) => names.map((type) => ({ type, params: here }));
  const waiting = canWait ? [{ type: 'takeOnlyAnswer', params: { ...here, asks, unless } }] : [];
  const transition = ({ target, reenter, actions = [] }: Transition<Names>) => ({
    target,
    reenter,
    actions: target === undefined ? [...placed(actions), ...waiting] : placed(actions),
  });
  const meta: StateMeta = { rules, asks };
  const guard = { type: 'isLegal', params: { ...here, asks } };
  return {
    ...plain,
    meta,
    // Only an innermost state has it, since a phase may lie within a state of another.
    tags: node.phase === undefined || node.children.size > 0 ? [...tags] : [...tags, `phase:${node.phase}`],
    entry: [...placed(entry), ...waiting],
    always: always?.map((branch) => ({ ...transition(branch), guard: guardName(branch) })),
    on: Object.fromEntries(Object.entries(on).map(([event, way]) => [event, { ...transition(way), guard }])),
    states: Object.fromEntries([...node.children].map(([key, child]) => [key, toConfig(child)])),
  };
}
