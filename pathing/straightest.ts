import type { Cell } from './board.js';
import { type Line, lineBetween, straying } from './line.js';
import type { Stop } from './stops.js';
import { enters } from './trace.js';

/**
 * A route that winds to use up its steps can run into itself, and the ways to wind grow exponentially. After
 * this many such dead ends the search settles for the best so far.
 */
const MOST_DEAD_ENDS = 64;

/** While a route holds all of `cells`, its way from the start to a stop costs at least `least`. */
interface Bound {
  readonly least: number;
  readonly cells: readonly Cell[];
}

/** A stop as one search meets it. */
interface Node {
  readonly stop: Stop;
  readonly cost: number;
  /** Cheapest first. */
  from: Node[] | undefined;
  readonly bounds: Bound[];
}

interface Search {
  /** To the end, or to the near rift of a jump. */
  readonly line: Line;
  /** From the far rift to the end. */
  readonly afterJump: Line | undefined;
  readonly nodes: Map<Stop, Node>;
  readonly route: Stop[];
  best: Stop[];
  lowest: number;
  deadEnds: number;
}

/** Each leg is scaled by the other's length, which keeps the costs whole and the legs equal in weight. */
function costOf({ line, afterJump }: Search, { cell, jumps }: Stop): number {
  return afterJump && jumps
    ? straying(afterJump, cell) * line.squaredLength
    : straying(line, cell) * (afterJump?.squaredLength || 1);
}

function nodeOf(search: Search, stop: Stop): Node {
  let node = search.nodes.get(stop);
  if (!node) {
    node = { stop, cost: costOf(search, stop), from: undefined, bounds: [] };
    search.nodes.set(stop, node);
  }
  return node;
}

function nodesBefore(search: Search, stop: Stop): Node[] {
  const nodes: Node[] = [];
  for (const previous of stop.from) {
    const isJump = stop.jumps && !previous.jumps;
    if (isJump && (previous.cell !== search.line.to || stop.cell !== search.afterJump?.from)) continue;
    const node = nodeOf(search, previous);
    let place = nodes.length;
    for (let last = nodes.at(-1); last && last.cost > node.cost; last = nodes[--place - 1])
      nodes[place] = last;
    nodes[place] = node;
  }
  return nodes;
}

function holdsAll(route: readonly Stop[], cells: readonly Cell[]): boolean {
  for (const cell of cells) if (!enters(route, cell)) return false;
  return true;
}

const FREE: Bound = { least: 0, cells: [] };

/** Extends the route backwards through a stop, and drops whatever cannot beat the best so far. */
function extend(search: Search, node: Node, spent: number): Bound {
  const { route } = search;
  const { stop, bounds } = node;
  if (stop.steps === 0) {
    search.best = [...route, stop];
    search.lowest = spent;
    return FREE;
  }
  for (const bound of bounds) {
    if (spent + bound.least >= search.lowest && holdsAll(route, bound.cells)) return bound;
  }
  route.push(stop);
  let least = Infinity;
  const cells: Cell[] = [];
  node.from ??= nodesBefore(search, stop);
  for (const previous of node.from) {
    if (spent + previous.cost >= search.lowest || search.deadEnds > MOST_DEAD_ENDS) {
      least = Math.min(least, previous.cost);
      break;
    }
    if (enters(route, previous.stop.cell)) {
      search.deadEnds += 1;
      if (!cells.includes(previous.stop.cell)) cells.push(previous.stop.cell);
      continue;
    }
    const rest = extend(search, previous, spent + previous.cost);
    least = Math.min(least, previous.cost + rest.least);
    for (const cell of rest.cells) if (cell !== stop.cell && !cells.includes(cell)) cells.push(cell);
  }
  route.pop();
  const bound = { least, cells };
  bounds.push(bound);
  return bound;
}

/**
 * Of the routes to the same stop as `found`, one with the least sum of its hexes' squared distances from the
 * straight line. A route with a jump keeps its rifts, and has a line to the one and a line from the other.
 * Routes run from the end back to the start.
 */
export function straightest(found: Stop[]): Stop[] {
  const end = found[0];
  const start = found.at(-1);
  if (!end || !start || found.every(({ from }) => from.length < 2)) return found;
  const jump = found.findIndex(({ jumps }) => !jumps);
  const farRift = end.jumps ? found[jump - 1] : undefined;
  const search: Search = {
    line: lineBetween(start.cell, (found[jump] ?? end).cell),
    afterJump: farRift && lineBetween(farRift.cell, end.cell),
    nodes: new Map(),
    route: [],
    best: found,
    lowest: 0,
    deadEnds: 0,
  };
  for (const stop of found) search.lowest += costOf(search, stop);
  if (search.lowest > 0) extend(search, nodeOf(search, end), 0);
  return search.best;
}
