import { type Cell, cellAt } from './board.js';
import type { Outcome } from './follow.js';
import { forcesJump, whyNotDisplace, whyNotEnter } from './step.js';
import type { Surroundings } from './surroundings.js';

/**
 * Routes with the same outcome are legal or illegal together, so one landing stands for them all:
 * thousands of landings for millions of routes. They are laid out as if a route could repeat a hex, so one may
 * have no route at all; trace.ts finds out, for the few that matter.
 */
export interface Landing extends Outcome {
  /** The landings that a route can come here from. */
  readonly from: readonly Landing[];
  /** What the latest search for a straightest route has noted here. A map of its own would be several times slower. */
  notes: Notes | undefined;
  /** Learnt by tracing: sets of hexes, of each of which every route to here needs at least one. */
  needs: (readonly Cell[])[] | undefined;
}

/** While a route holds all of `cells`, its way from the start to a landing costs at least `least`. */
export interface Bound {
  readonly least: number;
  readonly cells: readonly Cell[];
  /** The bound that was learnt next at the same landing. */
  next: Bound | undefined;
}

export interface Notes {
  readonly landing: Landing;
  /** The search that the rest belongs to. */
  readonly search: object;
  readonly cost: number;
  /** Cheapest first. */
  from: Notes[] | undefined;
  bounds: Bound | undefined;
}

type OpenLanding = Landing & { readonly from: Landing[] };

function landingAt(
  cell: Cell,
  steps: number,
  displaces: boolean,
  jumps: boolean,
  from: Landing[],
): OpenLanding {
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
  /** Its newest landing of each manner. */
  readonly newest: (OpenLanding | undefined)[];
}

function exitFinder(surroundings: Surroundings): (cell: Cell) => readonly Site[] {
  const sites = new Map<number, Site>();

  function siteAt(cell: Cell): Site {
    let site = sites.get(cell.index);
    if (!site) {
      site = {
        cell,
        closed: cell === surroundings.start || whyNotEnter(surroundings, cell) !== undefined,
        occupied: surroundings.units.has(cell.hex),
        forcesJump: forcesJump(surroundings, cell),
        exits: cell.hex === surroundings.home ? [] : undefined,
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
      .filter((to) => !to.closed && !(to.occupied && whyNotDisplace(surroundings, cell, to.cell)));
    return site.exits;
  };
}

/** move.rift: from any of the rifts just stepped onto, at no cost, to any other. */
function jumpsFrom({ mover, rifts }: Surroundings, nearRifts: readonly Landing[], steps: number): Landing[] {
  return [false, true].flatMap((displaces) => {
    const from = nearRifts.filter((near) => near.displaces === displaces);
    const farRifts = from.length > 0 ? [...rifts].filter((hex) => hex !== mover.from) : [];
    return farRifts.map((hex) => landingAt(cellAt(mover.board, hex), steps, displaces, true, from));
  });
}

/** The landings of all routes of up to `move` steps, staying included, shortest first. */
export function everyLanding(surroundings: Surroundings): Landing[] {
  const exitsOf = exitFinder(surroundings);
  const most = Math.min(surroundings.mover.move, surroundings.mover.board.hexes.length);
  const landings: Landing[] = [landingAt(surroundings.start, 0, false, false, [])];
  let done = 0;
  for (let steps = 1; steps <= most; steps++) {
    const nearRifts: Landing[] = [];
    const previous = landings.slice(done);
    done = landings.length;
    for (const last of previous) {
      for (const to of exitsOf(last.cell)) {
        if (to.forcesJump && last.jumps) continue;
        const displaces = last.displaces || to.occupied;
        const manner = mannerOf(displaces, last.jumps);
        const known = to.newest[manner];
        if (known?.steps === steps) known.from.push(last);
        else {
          const landing = landingAt(to.cell, steps, displaces, last.jumps, [last]);
          to.newest[manner] = landing;
          (to.forcesJump ? nearRifts : landings).push(landing);
        }
      }
    }
    if (nearRifts.length > 0)
      for (const jump of jumpsFrom(surroundings, nearRifts, steps)) landings.push(jump);
  }
  return landings;
}

/** One landing for each hex, by its shortest routes over free hexes, nearest first, while `goesOn` from them. */
export function shortestLandings(
  surroundings: Surroundings,
  goesOn: (landing: Landing) => boolean,
): Landing[] {
  const start = landingAt(surroundings.start, 0, false, false, []);
  const landings = [start];
  const reached = new Map([[surroundings.start.index, start]]);
  for (const last of landings) {
    if (!goesOn(last)) continue;
    for (const cell of last.cell.around) {
      const known = reached.get(cell.index);
      if (known) {
        if (known.steps > last.steps) known.from.push(last);
      } else if (!whyNotEnter(surroundings, cell)) {
        const landing = landingAt(cell, last.steps + 1, false, false, [last]);
        reached.set(cell.index, landing);
        landings.push(landing);
      }
    }
  }
  return landings;
}
