import type { Ending, Graph, Node } from './graph.js';

/** What a side wants of each ending, most important first: the first that differs settles its choice. */
export type Aims = readonly (readonly number[])[];

/** Below this, two chances differ only by rounding. */
const EPSILON = 1e-13;

/** Only a graph with cycles needs more than two passes. */
const MOST_PASSES = 10_000;

/** Each state after those that it leads to, as far as cycles allow. */
export function backwards({ nodes }: Graph): Node[] {
  const order: Node[] = [];
  const seen = new Uint8Array(nodes.length).fill(1, 0, 1);
  const stack = nodes.slice(0, 1).map((node) => ({ node, walked: 0 }));
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const next = top.node.next[top.walked++];
    if (!next) {
      order.push(top.node);
      stack.pop();
    } else if (!seen[next.index]) {
      seen[next.index] = 1;
      stack.push({ node: next, walked: 0 });
    }
  }
  return order;
}

/** The states from which no choices and no dice lead to an ending, or to a fault that is reported anyway. */
export function traps(order: readonly Node[]): Node[] {
  const hasWayOut = new Uint8Array(order.length);
  for (let left = [...order]; ; ) {
    const still = left.filter(({ index, next, isOpen }) => {
      hasWayOut[index] = Number(isOpen || next.length === 0 || next.some((node) => hasWayOut[node.index]));
      return !hasWayOut[index];
    });
    if (still.length === left.length) return still;
    left = still;
  }
}

/** The chance, from a state, of the ending at that place in the graph's list. */
export type Chances = (from: Node, ending: number) => number;

/**
 * The chance of each ending from each state. A side with aims takes its best choice; every other state is
 * left by the odds of its listed choices. Nothing if the figures do not settle, which takes a cycle.
 */
export function chancesOf(
  order: readonly Node[],
  endings: readonly Ending[],
  aimsOf: (side: string) => Aims | undefined,
): Chances | undefined {
  const width = endings.length;
  const table = new Float64Array(order.length * width);
  const chance: Chances = ({ index }, ending) => table[index * width + ending] ?? 0;

  function isBetter(aims: Aims, node: Node, than: Node): boolean {
    const gains = aims.map((aim) =>
      aim.reduce((sum, worth, ending) => sum + worth * (chance(node, ending) - chance(than, ending)), 0),
    );
    return (gains.find((gain) => Math.abs(gain) > EPSILON) ?? 0) > 0;
  }

  function chancesAt({ ending, next, unlisted, weights, by }: Node): number[] {
    if (next.length === 0) return endings.map((one) => Number(one === ending));
    const aims = by === undefined ? undefined : aimsOf(by);
    if (aims) {
      const best = next.reduce((kept, node) => (isBetter(aims, node, kept) ? node : kept));
      return endings.map((_, i) => chance(best, i));
    }
    const listed = unlisted ? next.slice(0, -unlisted.length) : next;
    const total = weights?.reduce((sum, weight) => sum + weight) ?? listed.length;
    return endings.map(
      (_, i) => listed.reduce((sum, node, k) => sum + (weights?.[k] ?? 1) * chance(node, i), 0) / total,
    );
  }

  for (let pass = 0; pass < MOST_PASSES; pass++) {
    let hasMoved = false;
    for (const node of order) {
      const now = chancesAt(node);
      hasMoved ||= now.some((value, i) => Math.abs(value - chance(node, i)) > EPSILON);
      table.set(now, node.index * width);
    }
    if (!hasMoved) return chance;
  }
  return undefined;
}
