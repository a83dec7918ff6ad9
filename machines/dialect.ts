// The part of XState's language that a chart may use. Both runners honour all of it, and the rest is refused.
import { isList, isObject } from '../model/json.js';
import type { Branch, Names, Rulebook } from './chart.js';
import { findTarget, guardsOf, type Node, nodesOf, outline } from './outline.js';

const STATE_KEYS = [
  'id',
  'description',
  'rules',
  'tags',
  'phase',
  'type',
  'initial',
  'states',
  'entry',
  'always',
  'asks',
  'on',
];
const EVENT_KEYS = ['target', 'reenter', 'actions'];
const BRANCH_KEYS = [...EVENT_KEYS, 'guard'];
const LIST_KEYS = ['rules', 'tags', 'entry', 'always', 'actions'];
/** `move`, `effect.*` or `*`. */
const EVENT = /^([^*]+|([^*]+\.)?\*)$/;

type Parts = Pick<Rulebook<never>, 'id' | 'chart'> &
  Readonly<Record<'guards' | 'actions' | 'decisions', object>>;

/** A chart in JavaScript may hold anything, whatever its type says. */
function* formFaults(part: unknown, keys: readonly string[]): Generator<string> {
  if (!isObject(part)) return yield `must be an object, with keys such as ${keys[0]}`;
  for (const [key, value] of Object.entries(part)) {
    if (value === undefined) continue;
    if (!keys.includes(key)) yield `has "${key}", but may have only ${keys.join(', ')}`;
    else if (LIST_KEYS.includes(key) && !isList(value)) yield `must have a list as "${key}"`;
  }
}

function* nameFaults(
  names: readonly unknown[] | undefined,
  parts: Parts,
  kind: 'guards' | 'actions' | 'decisions',
): Generator<string> {
  for (const name of names ?? []) {
    if (typeof name !== 'string') yield `must give the name of one of the ${kind}, not a ${typeof name}`;
    else if (!Object.hasOwn(parts[kind], name)) yield `names "${name}", which is not one of the ${kind}`;
  }
}

function* branchFaults(
  parts: Parts,
  nodes: readonly Node[],
  node: Node,
  branch: Branch<Names>,
): Generator<string> {
  const { guard, target, reenter, actions } = branch;
  yield* nameFaults(guard === undefined || isList(guard) ? guardsOf(branch) : [guard], parts, 'guards');
  yield* nameFaults(actions, parts, 'actions');
  if (target === undefined) return;
  const goal = typeof target === 'string' ? findTarget(nodes, node, target) : undefined;
  if (!goal) yield `has the target "${target}", which is not a state`;
  else if (!goal.parent || (reenter && !node.parent)) yield 'would enter the whole chart again';
}

function* stateFaults(parts: Parts, nodes: readonly Node[], node: Node): Generator<string> {
  const { state, children, parent } = node;
  yield* formFaults(state, STATE_KEYS);
  const { id, type, initial, entry, always = [], asks, on } = state;
  if (type !== undefined && type !== 'final') yield `has the type "${type}", but the only type is "final"`;
  if (type && (children.size > 0 || always.length > 0 || asks))
    yield 'is final, so it cannot have "states", "always" or "asks"';
  if (id !== undefined && nodes.find((other) => other.state.id === id) !== node)
    yield `has the id "${id}" of another state`;
  for (const key of children.keys())
    if (/^#|\./.test(key)) yield `has the state "${key}", but a key has no dot and does not start with #`;
  if ((!parent || children.size > 0 || initial !== undefined) && !children.has(initial ?? ''))
    yield 'must have "states", and the key of one of them as "initial"';
  if (children.size > 0 && (asks || on)) yield 'has "states", so "asks" and "on" belong in one of those';
  if (on && asks === undefined) yield 'has "on", so it needs "asks" to say which events are legal';
  yield* nameFaults(entry, parts, 'actions');
  yield* nameFaults(asks === undefined ? [] : [asks], parts, 'decisions');
  const branches = [
    ...always.map((branch, i) => [`always[${i}]`, branch, BRANCH_KEYS] as const),
    ...Object.entries(on ?? {}).map(([event, branch]) => [`on.${event}`, branch, EVENT_KEYS] as const),
  ];
  for (const [name, branch, keys] of branches) {
    for (const fault of formFaults(branch, keys)) yield `(${name}) ${fault}`;
    for (const fault of branchFaults(parts, nodes, node, branch)) yield `(${name}) ${fault}`;
  }
  for (const event of Object.keys(on ?? {}))
    if (!EVENT.test(event) || /^(correct$|xstate\.)/.test(event)) yield `cannot take "${event}" as an event`;
}

/** Throws at the first thing in the chart that is outside the dialect. */
export function checkChart(parts: Parts): void {
  const nodes = nodesOf(outline(parts.chart, parts.id));
  for (const node of nodes) {
    const [fault] = stateFaults(parts, nodes, node);
    if (fault)
      throw new TypeError(
        `In the chart of ${parts.id}, ${node.path ? `the state ${node.path}` : 'the top'} ${fault}`,
      );
  }
}
