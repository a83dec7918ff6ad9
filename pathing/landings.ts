import { type Cell, cellAt } from './board.js';
import { DEAREST_STEP, onePoint } from './cost.js';
import type { Outcome } from './follow.js';
import type { Hex } from './hex.js';
import { displacesOn, forcesJump, whyNotDisplace, whyNotEnter } from './step.js';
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
  readonly cost: number;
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
        cost: surroundings.costOf(cell),
        closed: cell === surroundings.start || whyNotEnter(surroundings, cell) !== undefined,
        occupied: displacesOn(surroundings, cell),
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

/** move.pass: the others live on only as the way to these. */
export function stopsAmong({ passed }: Surroundings, landings: Landing[]): Landing[] {
  return passed.size > 0 ? landings.filter(({ cell }) => !passed.has(cell.hex)) : landings;
}

/** The landings of all routes of up to `move` points, staying included, cheapest first. */
export function everyLanding(surroundings: Surroundings): Landing[] {
  const exitsOf = exitFinder(surroundings);
  const dearest = surroundings.costOf === onePoint ? 1 : DEAREST_STEP;
  const most = Math.min(surroundings.mover.move, surroundings.mover.board.hexes.length * dearest);
  const landings: Landing[] = [landingAt(surroundings.start, 0, false, false, [])];
  // Where the landings of each number of points begin.
  const firsts = [0];
  for (let steps = 1; steps <= most; steps++) {
    const nearRifts: Landing[] = [];
    const previous = landings.slice(firsts[Math.max(0, steps - dearest)]);
    firsts.push(landings.length);
    for (const last of previous) {
      for (const to of exitsOf(last.cell)) {
        if (last.steps + to.cost !== steps || (to.forcesJump && last.jumps)) continue;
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
  return stopsAmong(surroundings, landings);
}

/** Those of the landings that a route through one of the hexes comes to, each with only such routes. */
export function landingsThrough(landings: readonly Landing[], hexes: readonly Hex[]): Landing[] {
  const known = new Map<Landing, Landing[]>();

  function narrowed(landing: Landing): Landing[] {
    const { cell, steps, displaces, jumps } = landing;
    if (steps > 0 && hexes.includes(cell.hex)) return [landing];
    let kept = known.get(landing);
    if (!kept) {
      const from = landing.from.flatMap(narrowed);
      kept = from.length > 0 ? [landingAt(cell, steps, displaces, jumps, from)] : [];
      known.set(landing, kept);
    }
    return kept;
  }

  return landings.flatMap(narrowed);
}

/**
 * One landing for each hex, passed ones too, by its cheapest routes, nearest first, while `goesOn` from them.
 * It does not tell the routes that displace from the others.
 */
export function shortestLandings(
  surroundings: Surroundings,
  goesOn: (landing: Landing) => boolean,
): Landing[] {
  const start = landingAt(surroundings.start, 0, false, false, []);
  const landings: Landing[] = [];
  const reached = new Map([[surroundings.start.index, start]]);
  // By points spent. A step's cost depends only on the hex entered, so the first way to a hex is a cheapest.
  const rings: (Landing[] | undefined)[] = [[start]];
  for (const ring of rings) {
    for (const last of ring ?? []) {
      landings.push(last);
      if (!goesOn(last)) continue;
      for (const cell of last.cell.around) {
        const known = reached.get(cell.index);
        const steps = last.steps + surroundings.costOf(cell);
        if (known ? known.steps !== steps : whyNotEnter(surroundings, cell)) continue;
        if (displacesOn(surroundings, cell) && whyNotDisplace(surroundings, last.cell, cell)) continue;
        if (known) known.from.push(last);
        else {
          const landing = landingAt(cell, steps, false, false, [last]);
          reached.set(cell.index, landing);
          rings[steps] ??= [];
          rings[steps].push(landing);
        }
      }
    }
  }
  return landings;
}

/** Where a walker or a hunter can end, given its `shortestLandings`, which serve unless it might displace. */
export function walkedLandings(surroundings: Surroundings, shortest: readonly Landing[]): Landing[] {
  const { move } = surroundings.mover;
  if (surroundings.mayDisplace) return everyLanding(surroundings);
  return stopsAmong(
    surroundings,
    shortest.filter(({ steps }) => steps <= move),
  );
}
