import type { Cell } from './board.js';
import type { Bound, Landing, Notes } from './landings.js';
import { lineBetween, type StraightLine, straying } from './line.js';
import { enters } from './trace.js';

/**
 * A route that winds to use up its steps can run into itself, and the ways to wind grow exponentially. After
 * this many such dead ends the search settles for the best so far.
 */
const MOST_DEAD_ENDS = 64;

interface Search {
  /** To the end, or to the near rift of a jump. */
  readonly line: StraightLine;
  /** From the far rift to the end. */
  readonly afterJump: StraightLine | undefined;
  readonly route: Landing[];
  best: Landing[];
  lowest: number;
  deadEnds: number;
}

/** Each leg is scaled by the other's length, which keeps the costs whole and the legs equal in weight. */
function costOf({ line, afterJump }: Search, { cell, jumps }: Landing): number {
  return afterJump && jumps
    ? straying(afterJump, cell) * line.squaredLength
    : straying(line, cell) * (afterJump?.squaredLength || 1);
}

function notesOn(search: Search, landing: Landing): Notes {
  if (landing.notes?.search !== search)
    landing.notes = { landing, search, cost: costOf(search, landing), from: undefined, bounds: undefined };
  return landing.notes;
}

function notesBefore(search: Search, landing: Landing): Notes[] {
  const sorted: Notes[] = [];
  for (const previous of landing.from) {
    const isJump = landing.jumps && !previous.jumps;
    if (isJump && (previous.cell !== search.line.to || landing.cell !== search.afterJump?.from)) continue;
    const notes = notesOn(search, previous);
    let place = sorted.length;
    for (; place > 0; place--) {
      const last = sorted[place - 1];
      if (!last || last.cost <= notes.cost) break;
      sorted[place] = last;
    }
    sorted[place] = notes;
  }
  return sorted;
}

function holdsAll(route: readonly Landing[], cells: readonly Cell[]): boolean {
  for (const cell of cells) if (!enters(route, cell)) return false;
  return true;
}

const NO_CELLS: readonly Cell[] = [];
const FREE: Bound = { least: 0, cells: NO_CELLS, next: undefined };

function including(cells: readonly Cell[], cell: Cell): readonly Cell[] {
  return cells.includes(cell) ? cells : [...cells, cell];
}

/** Extends the route backwards through a landing, and drops whatever cannot beat the best so far. */
function extend(search: Search, notes: Notes, spent: number): Bound {
  const { route } = search;
  const { landing } = notes;
  if (landing.steps === 0) {
    search.best = [...route, landing];
    search.lowest = spent;
    return FREE;
  }
  let last: Bound | undefined;
  for (let bound = notes.bounds; bound; bound = bound.next) {
    if (spent + bound.least >= search.lowest && holdsAll(route, bound.cells)) return bound;
    last = bound;
  }
  route.push(landing);
  let least = Infinity;
  let cells = NO_CELLS;
  notes.from ??= notesBefore(search, landing);
  for (const previous of notes.from) {
    if (spent + previous.cost >= search.lowest || search.deadEnds > MOST_DEAD_ENDS) {
      least = Math.min(least, previous.cost);
      break;
    }
    if (enters(route, previous.landing.cell)) {
      search.deadEnds += 1;
      cells = including(cells, previous.landing.cell);
      continue;
    }
    const rest = extend(search, previous, spent + previous.cost);
    least = Math.min(least, previous.cost + rest.least);
    for (const cell of rest.cells) if (cell !== landing.cell) cells = including(cells, cell);
  }
  route.pop();
  const bound = { least, cells, next: undefined };
  if (last) last.next = bound;
  else notes.bounds = bound;
  return bound;
}

/**
 * Of the routes to the same landing as `found`, one with the least sum of its hexes' squared distances from the
 * straight line. A route with a jump keeps its rifts, and has a line to the one and a line from the other.
 * Routes run from the end back to the start.
 */
export function straightest(found: Landing[]): Landing[] {
  const end = found[0];
  const start = found.at(-1);
  if (!end || !start || found.every(({ from }) => from.length < 2)) return found;
  const jump = found.findIndex(({ jumps }) => !jumps);
  const farRift = end.jumps ? found[jump - 1] : undefined;
  const search: Search = {
    line: lineBetween(start.cell, (found[jump] ?? end).cell),
    afterJump: farRift && lineBetween(farRift.cell, end.cell),
    route: [],
    best: found,
    lowest: 0,
    deadEnds: 0,
  };
  for (const landing of found) search.lowest += costOf(search, landing);
  if (search.lowest > 0) extend(search, notesOn(search, end), 0);
  return search.best;
}
