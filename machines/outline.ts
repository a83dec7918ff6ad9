import type { Branch, Names, State } from './chart.js';

/** A state, with its place in the chart. */
export interface Node {
  readonly state: State<Names>;
  /** The keys from the top of the chart, joined by dots. Empty for the chart itself. */
  readonly path: string;
  /** The path that the journal gives. The steps of resolving an effect go by the state that they are in. */
  readonly cited: string;
  readonly phase?: string;
  readonly parent?: Node;
  readonly children: ReadonlyMap<string, Node>;
}

export function outline(chart: State<Names>, id: string): Node {
  function nodeOf(state: State<Names>, path: string, parent?: Node): Node {
    const children = new Map<string, Node>();
    const cited = parent?.state.tags?.includes('resolving') ? parent.cited : path || id;
    const phase = state.phase ?? (state.tags?.includes('phase') ? path.split('.').at(-1) : parent?.phase);
    const node = { state, path, cited, phase, parent, children };
    for (const [key, child] of Object.entries(state.states ?? {}))
      children.set(key, nodeOf(child, path ? `${path}.${key}` : key, node));
    return node;
  }
  return nodeOf({ ...chart, id }, '');
}

/** Parents come before their children. */
export function nodesOf(node: Node): Node[] {
  return [node, ...[...node.children.values()].flatMap(nodesOf)];
}

/** The node, and then those that hold it, innermost first. */
export function ancestry(node: Node): Node[] {
  return node.parent ? [node, ...ancestry(node.parent)] : [node];
}

/** A target is a sibling's key, `.child` or `#id`, and more keys may follow after dots. */
export function findTarget(nodes: readonly Node[], source: Node, target: string): Node | undefined {
  const [first = '', ...keys] = target.split('.');
  const start = first.startsWith('#')
    ? nodes.find(({ state }) => state.id === first.slice(1))
    : first === ''
      ? source
      : source.parent?.children.get(first);
  return keys.reduce<Node | undefined>((node, key) => node?.children.get(key), start);
}

export function guardsOf({ guard = [] }: Branch<Names>): readonly string[] {
  return typeof guard === 'string' ? [guard] : guard;
}

const AND = ' and ';

/** Several guards are bound and drawn as one, named for its parts. */
export function guardName(branch: Branch<Names>): string | undefined {
  return guardsOf(branch).join(AND) || undefined;
}

export function guardParts(name: string): string[] {
  return name.split(AND);
}
