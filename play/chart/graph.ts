import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { guardParts } from '../../machines/outline.js';
import { transitionsOf } from '../../machines/xstate/internals.js';
import { isList, isObject, must } from '../../model/json.js';

export interface ChartState {
  /** Its place in the order of the chart. A user's names could be anything, so no id is made of them. */
  readonly id: number;
  readonly key: string;
  readonly path: readonly string[];
  readonly parent?: ChartState;
  readonly children: ChartState[];
  readonly description: string;
  readonly rules: readonly string[];
  /** It waits for a decision. */
  readonly asks: boolean;
  readonly isInitial: boolean;
  readonly isFinal: boolean;
  readonly isPhase: boolean;
  readonly isResolving: boolean;
  readonly entry: readonly string[];
  /** Those that take themselves, in the order in which they are tried, and then those of events. */
  readonly transitions: ChartTransition[];
}

export interface ChartTransition {
  readonly source: ChartState;
  /** Without one the state is not left. */
  readonly target?: ChartState;
  /** Without one it is taken as soon as its guards hold. */
  readonly event?: string;
  /** All must hold. */
  readonly guards: readonly string[];
  readonly actions: readonly string[];
}

export interface Graph {
  readonly root: ChartState;
  /** Parents come before their children. */
  readonly states: readonly ChartState[];
  readonly transitions: readonly ChartTransition[];
}

// `defineMachine` adds these to every state that asks, and the badge of such a state stands for them.
const OF_EVERY_DECISION = ['isLegal', 'takeOnlyAnswer'];

function namesOf(items: readonly unknown[]): string[] {
  return items
    .map((item) => (isObject(item) ? item.type : item))
    .flatMap((name) => (typeof name === 'string' && !OF_EVERY_DECISION.includes(name) ? name : []));
}

function walk(machine: AnyStateMachine): Graph {
  const states = new Map<AnyStateNode, ChartState>();
  const visit = (node: AnyStateNode, parent?: ChartState): ChartState => {
    const meta = isObject(node.meta) ? node.meta : {};
    const state: ChartState = {
      id: states.size,
      key: node.key,
      path: node.path,
      parent,
      children: [],
      description: node.description ?? '',
      rules: isList(meta.rules) ? meta.rules.map(String) : [],
      asks: meta.asks !== undefined,
      isInitial: node.parent?.config.initial === node.key,
      isFinal: node.type === 'final',
      isPhase: node.tags.includes('phase'),
      isResolving: node.tags.includes('resolving'),
      entry: namesOf(node.entry),
      transitions: [],
    };
    states.set(node, state);
    for (const child of Object.values(node.states)) state.children.push(visit(child, state));
    return state;
  };
  const root = visit(machine.root);
  for (const [node, source] of states) {
    for (const { target, eventType, guard, actions } of transitionsOf(node)) {
      source.transitions.push({
        source,
        target: target?.[0] && must(states.get(target[0]), 'a target within the machine'),
        event: eventType || undefined,
        guards: namesOf([guard]).flatMap(guardParts),
        actions: namesOf(actions),
      });
    }
  }
  const all = [...states.values()];
  return { root, states: all, transitions: all.flatMap(({ transitions }) => transitions) };
}

const graphs = new WeakMap<AnyStateMachine, Graph>();

/** One graph to a machine, so that a state stays the same object when the language changes. */
export function readGraph(machine: AnyStateMachine): Graph {
  const graph = graphs.get(machine) ?? walk(machine);
  graphs.set(machine, graph);
  return graph;
}

/** Outermost first, ending with the state itself. */
export function pathFromRoot(state: ChartState): ChartState[] {
  return state.parent ? [...pathFromRoot(state.parent), state] : [state];
}

export function isWithin(state: ChartState | undefined, outer: ChartState): boolean {
  return state !== undefined && (state === outer || isWithin(state.parent, outer));
}

/** It is drawn as a group of states. One that resolves effects is drawn as a plain state until it is unfolded. */
export function isGroup({ children, isResolving }: ChartState): boolean {
  return children.length > 0 && !isResolving;
}

/** What an overview leaves unfolded. */
export function holdsPhases({ parent, children }: ChartState): boolean {
  return !parent || children.some((child) => child.isPhase || holdsPhases(child));
}

/** Found by place, since `provide()` gives a machine new nodes. */
export function findTransition(graph: Graph, taken: AnyTransitionDefinition): ChartTransition | undefined {
  const source = taken.source.path.reduce<ChartState | undefined>(
    (state, key) => state?.children.find((child) => child.key === key),
    graph.root,
  );
  return source?.transitions[transitionsOf(taken.source).indexOf(taken)];
}
