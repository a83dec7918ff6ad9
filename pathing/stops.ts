import { type Cell, cellAt } from './board.js';
import type { Outcome } from './follow.js';
import type { Scene } from './scene.js';
import { forcesJump, whyNotDisplace, whyNotEnter } from './step.js';

/**
 * Routes with the same outcome are legal or illegal together, so one stop stands for them all: thousands
 * of stops for millions of routes. Stops are laid out as if a route could repeat a hex, so a stop may have
 * no route at all; trace.ts finds out, for the few that matter.
 */
export interface Stop extends Outcome {
  /** The stops that a route can come here from. */
  readonly from: readonly Stop[];
  /** What the latest search for a straightest route has noted here. A map of its own would be several times slower. */
  notes: Notes | undefined;
  /** Learnt by tracing: sets of hexes, of each of which every route to here needs at least one. */
  needs: (readonly Cell[])[] | undefined;
}

/** While a route holds all of `cells`, its way from the start to a stop costs at least `least`. */
export interface Bound {
  readonly least: number;
  readonly cells: readonly Cell[];
  /** The bound that was learnt next at the same stop. */
  next: Bound | undefined;
}

export interface Notes {
  readonly stop: Stop;
  /** The search that the rest belongs to. */
  readonly search: object;
  readonly cost: number;
  /** Cheapest first. */
  from: Notes[] | undefined;
  bounds: Bound | undefined;
}

type OpenStop = Stop & { readonly from: Stop[] };

function stopAt(cell: Cell, steps: number, displaces: boolean, jumps: boolean, from: Stop[]): OpenStop {
  return { cell, steps, displaces, jumps, from, notes: undefined, needs: undefined };
}

/** From 0 to 3, plainest first: a jump weighs more than displacing. */
export function mannerOf(displaces: boolean, jumps: boolean): number {
  return Number(displaces) + 2 * Number(jumps);
}

/** A hex as the search meets it, with the rules of a step worked out once. */
interface Site {
  readonly cell: Cell;
  readonly closed: boolean;
  readonly occupied: boolean;
  readonly forcesJump: boolean;
  exits: readonly Site[] | undefined;
  /** Its newest stop of each manner. */
  readonly newest: (OpenStop | undefined)[];
}

function exitFinder(scene: Scene): (cell: Cell) => readonly Site[] {
  const sites = new Map<number, Site>();

  function siteAt(cell: Cell): Site {
    let site = sites.get(cell.index);
    if (!site) {
      site = {
        cell,
        closed: cell === scene.start || whyNotEnter(scene, cell) !== undefined,
        occupied: scene.units.has(cell.hex),
        forcesJump: forcesJump(scene, cell),
        exits: cell.hex === scene.home ? [] : undefined,
        newest: new Array(4),
      };
      sites.set(cell.index, site);
    }
    return site;
  }

  return (cell) => {
    const site = siteAt(cell);
    site.exits ??= cell.around
      .map(siteAt)
      .filter((to) => !to.closed && !(to.occupied && whyNotDisplace(scene, cell, to.cell)));
    return site.exits;
  };
}

/** move.rift: from any of the rifts just stepped onto, at no cost, to any other. */
function jumpsFrom({ mover, rifts }: Scene, nearRifts: readonly Stop[], steps: number): Stop[] {
  return [false, true].flatMap((displaces) => {
    const from = nearRifts.filter((near) => near.displaces === displaces);
    const farRifts = from.length > 0 ? [...rifts].filter((hex) => hex !== mover.from) : [];
    return farRifts.map((hex) => stopAt(cellAt(mover.board, hex), steps, displaces, true, from));
  });
}

/** The stops of all routes of up to `move` steps, staying included, shortest first. */
export function everyStop(scene: Scene): Stop[] {
  const exitsOf = exitFinder(scene);
  const most = Math.min(scene.mover.move, scene.mover.board.hexes.length);
  const stops: Stop[] = [stopAt(scene.start, 0, false, false, [])];
  let done = 0;
  for (let steps = 1; steps <= most; steps++) {
    const nearRifts: Stop[] = [];
    const previous = stops.slice(done);
    done = stops.length;
    for (const last of previous) {
      for (const to of exitsOf(last.cell)) {
        if (to.forcesJump && last.jumps) continue;
        const displaces = last.displaces || to.occupied;
        const manner = mannerOf(displaces, last.jumps);
        const known = to.newest[manner];
        if (known?.steps === steps) known.from.push(last);
        else {
          const stop = stopAt(to.cell, steps, displaces, last.jumps, [last]);
          to.newest[manner] = stop;
          (to.forcesJump ? nearRifts : stops).push(stop);
        }
      }
    }
    if (nearRifts.length > 0) for (const jump of jumpsFrom(scene, nearRifts, steps)) stops.push(jump);
  }
  return stops;
}

/** One stop for each hex, by its shortest routes over free hexes, nearest first, while `goesOn` from them. */
export function shortestStops(scene: Scene, goesOn: (stop: Stop) => boolean): Stop[] {
  const start = stopAt(scene.start, 0, false, false, []);
  const stops = [start];
  const reached = new Map([[scene.start.index, start]]);
  for (const last of stops) {
    if (!goesOn(last)) continue;
    for (const cell of last.cell.around) {
      const known = reached.get(cell.index);
      if (known) {
        if (known.steps > last.steps) known.from.push(last);
      } else if (!whyNotEnter(scene, cell)) {
        const stop = stopAt(cell, last.steps + 1, false, false, [last]);
        reached.set(cell.index, stop);
        stops.push(stop);
      }
    }
  }
  return stops;
}
