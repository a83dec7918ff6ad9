// A chart as a table: for each innermost state, every way out of it as a list of plain calls. It holds no rule.
import type { Decision } from '../model/decision.js';
import { must } from '../model/json.js';
import type { Action, Branch, Guard, Names, Rulebook } from './chart.js';
import { ancestry, findTarget, guardsOf, type Node, nodesOf, outline } from './outline.js';

export interface Call<G> {
  readonly action: Action<G>;
  /** The state that the journal gives. */
  readonly cited: string;
}

/** A transition, as it goes from one innermost state. */
export interface Way<G> {
  readonly guards: readonly Guard<G>[];
  /** Its own actions, and then those of the states that it enters. */
  readonly calls: readonly Call<G>[];
  readonly to: Stop<G>;
  /** Whether it puts the decision of `to` anew, so that an only answer is taken. */
  readonly asks: boolean;
}

/** An innermost state. */
export interface Stop<G> {
  readonly path: string;
  readonly cited: string;
  /** Its own branches, and then those of the states that hold it. */
  readonly always: Way<G>[];
  readonly on: Map<string, Way<G>>;
  readonly decision?: Decision<G>;
  /** It is a final state at the top of the chart. */
  readonly isEnd: boolean;
}

export interface Table<G> {
  readonly start: Way<G>;
  readonly stops: ReadonlyMap<string, Stop<G>>;
}

function leafOf(node: Node): Node {
  const initial = node.children.get(node.state.initial ?? '');
  return initial ? leafOf(initial) : node;
}

/** The innermost state that a transition neither leaves nor enters. */
function domainOf(source: Node, goal: Node, reenter: boolean | undefined): Node | undefined {
  if (!reenter && ancestry(goal).includes(source)) return source;
  const outer = ancestry(source).slice(1);
  return ancestry(goal)
    .slice(1)
    .find((node) => outer.includes(node));
}

export function compile<G>({ id, chart, guards, actions, decisions }: Rulebook<G>): Table<G> {
  const root = outline(chart, id);
  const nodes = nodesOf(root);
  const leaves = nodes.filter(({ children }) => children.size === 0);
  const stops = new Map(
    leaves.map(({ path, cited, parent, state: { asks, type } }): [string, Stop<G>] => [
      path,
      {
        path,
        cited,
        always: [],
        on: new Map(),
        decision: asks === undefined ? undefined : decisions[asks],
        isEnd: type === 'final' && parent === root,
      },
    ]),
  );
  const stopAt = ({ path }: Node): Stop<G> => must(stops.get(path), 'an innermost state');
  const callsOf = ({ cited }: Node, names: readonly string[] = []): Call<G>[] =>
    names.map((name) => ({ action: must(actions[name], `the action ${name}`), cited }));

  function entering(leaf: Node, domain: Node | undefined): Call<G>[] {
    const down = ancestry(leaf).reverse();
    return down
      .slice(domain ? down.indexOf(domain) + 1 : 0)
      .flatMap((node) => callsOf(node, node.state.entry));
  }

  function wayOf(from: Node, source: Node, branch: Branch<Names>): Way<G> {
    const tests = guardsOf(branch).map((name) => must(guards[name], `the guard ${name}`));
    const own = callsOf(source, branch.actions);
    if (branch.target === undefined)
      return { guards: tests, calls: own, to: stopAt(from), asks: source === from };
    const goal = must(findTarget(nodes, source, branch.target), `the state ${branch.target}`);
    const [leaf, domain] = [leafOf(goal), domainOf(source, goal, branch.reenter)];
    return {
      guards: tests,
      calls: [...own, ...entering(leaf, domain)],
      to: stopAt(leaf),
      asks: domain !== leaf,
    };
  }

  for (const leaf of leaves) {
    const { always, on } = stopAt(leaf);
    for (const source of ancestry(leaf))
      for (const branch of source.state.always ?? []) always.push(wayOf(leaf, source, branch));
    for (const [event, branch] of Object.entries(leaf.state.on ?? {}))
      on.set(event, wayOf(leaf, leaf, branch));
  }
  const first = leafOf(root);
  return { start: { guards: [], calls: entering(first, undefined), to: stopAt(first), asks: true }, stops };
}

/** The way that takes an event: by its own type, or else by the longest pattern, such as `effect.*`, that fits it. */
export function wayFor<G>({ on }: Stop<G>, type: string): Way<G> | undefined {
  const exact = on.get(type);
  if (exact) return exact;
  const parts = type.split('.');
  for (let kept = parts.length; kept >= 0; kept--) {
    const way = on.get([...parts.slice(0, kept), '*'].join('.'));
    if (way) return way;
  }
  return undefined;
}
