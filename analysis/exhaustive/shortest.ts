import type { Choice } from '../../model/decision.js';
import { must } from '../../model/json.js';
import type { Graph, Node } from './graph.js';
import type { Stepper } from './stepper.js';

/** The start of a game, as far as some state. */
export interface Way {
  readonly to: Node;
  /** For a game with manual dice. */
  readonly events: readonly Choice[];
  /** No game comes to a state that is wanted in fewer events. In a graph that was cut short, one might. */
  readonly isShortest: boolean;
}

/** The way of fewest events in the graph to any state that is wanted. */
export type WayFinder = (isWanted: (node: Node) => boolean) => Way | undefined;

function nearestFirst({ nodes }: Graph) {
  const order = nodes.slice(0, 1);
  const cameFrom = new Array<Node | undefined>(nodes.length);
  for (const node of order) {
    for (const next of node.next) {
      if (next.index === 0 || cameFrom[next.index]) continue;
      cameFrom[next.index] = node;
      order.push(next);
    }
  }
  function pathTo(node: Node): Node[] {
    const path = [node];
    for (let at = cameFrom[node.index]; at; at = cameFrom[at.index]) path.push(at);
    return path.reverse();
  }
  return { order, pathTo };
}

function eventsAlong(stepper: Stepper, path: readonly Node[]): Choice[] {
  let position = stepper.start;
  return path.slice(1).map((to, place) => {
    const { next, unlisted = [] } = must(path[place], 'the state before');
    const events = [...(stepper.ask(position)?.events ?? []), ...unlisted];
    const event = must(events[next.indexOf(to)], 'the same choices as before');
    const stepped = stepper.step(position, event);
    if ('position' in stepped) position = stepped.position;
    return event;
  });
}

export function wayFinder(stepper: Stepper, graph: Graph): WayFinder {
  // Most searches find nothing to show, and are spared this.
  let known: ReturnType<typeof nearestFirst> | undefined;
  return (isWanted) => {
    known ??= nearestFirst(graph);
    const { order, pathTo } = known;
    const to = order.find(isWanted);
    if (!to) return undefined;
    const path = pathTo(to);
    // A state that the graph lacks is at least one event beyond the nearest open one.
    const open = order.find(({ isOpen }) => isOpen);
    const isShortest = !open || path.length <= pathTo(open).length + 1;
    return { to, events: eventsAlong(stepper, path), isShortest };
  };
}
