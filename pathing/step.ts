import type { Cell } from './board.js';
import type { Reason } from './refusal.js';
import type { Surroundings } from './surroundings.js';
import { isBarred } from './terrain.js';

/** move.rift: whoever steps here jumps on. A lone rift is an ordinary hex. */
export function forcesJump({ rifts }: Surroundings, cell: Cell): boolean {
  return rifts.size > 1 && rifts.has(cell.hex);
}

/** move.rift: any terrain will do, but the rift must be empty and lead somewhere. */
function whyNotOntoRift(surroundings: Surroundings, rift: Cell): Reason | undefined {
  if (surroundings.knowsNoRifts) return 'obstacle-in-the-way';
  if (surroundings.mover.noRifts) return 'uses-no-rifts';
  if (surroundings.units.has(rift.hex)) return 'rift-occupied';
  return surroundings.rifts.size === 2 && surroundings.rifts.has(surroundings.start.hex)
    ? 'no-far-rift'
    : undefined;
}

/** move.occupied */
function whyOccupied(surroundings: Surroundings, cell: Cell): Reason | undefined {
  const { hex } = cell;
  if (whyNotStop(surroundings, cell)) return undefined;
  if (surroundings.obstacles.has(hex)) return 'obstacle-in-the-way';
  const unit = surroundings.units.get(hex);
  return unit && !unit.displaceable ? 'unit-in-the-way' : undefined;
}

/** What closes a hex to every step, from wherever it comes. */
export function whyNotEnter(surroundings: Surroundings, cell: Cell): Reason | undefined {
  if (cell.hex === surroundings.home) return undefined;
  if (surroundings.rifts.has(cell.hex)) return whyNotOntoRift(surroundings, cell);
  return (
    whyOccupied(surroundings, cell) ??
    (isBarred(cell, surroundings.mover.terrain) ? 'barred-terrain' : undefined)
  );
}

/** Whether a step into a hex that it may enter displaces a unit. */
export function displacesOn({ mayDisplace, units, passed }: Surroundings, { hex }: Cell): boolean {
  return mayDisplace && units.has(hex) && !passed.has(hex);
}

/** move.pass */
export function whyNotStop({ passed }: Surroundings, { hex }: Cell): Reason | undefined {
  return passed.size > 0 && passed.has(hex) ? 'only-passes' : undefined;
}

/** move.displace, for a step into the hex of a displaceable unit. */
export function whyNotDisplace(surroundings: Surroundings, from: Cell, to: Cell): Reason | undefined {
  if (surroundings.rifts.has(from.hex)) return 'displaces-from-rift';
  if (surroundings.passed.has(from.hex)) return 'displaces-in-passing';
  const leavesGate = surroundings.mover.stacked && from === surroundings.start;
  return leavesGate && !surroundings.units.get(to.hex)?.ownHero ? 'displaces-from-gate' : undefined;
}
