import { type Cell, cellAt } from './board.js';
import { type CostOf, costsOf } from './cost.js';
import type { Hex } from './hex.js';
import type { Mover, Occupant } from './mover.js';

/** A mover's position, indexed for a search. */
export interface Surroundings {
  readonly mover: Mover;
  readonly start: Cell;
  readonly units: ReadonlyMap<Hex, Occupant>;
  readonly obstacles: ReadonlySet<Hex>;
  readonly rifts: ReadonlySet<Hex>;
  /** The hexes that it may go through, but not end on (move.pass). */
  readonly passed: ReadonlySet<Hex>;
  /** Some unit gives way to it. */
  readonly mayDisplace: boolean;
  readonly costOf: CostOf;
  /** To it a rift is an obstacle like any other. */
  readonly knowsNoRifts: boolean;
  /** The gate that its last step may enter (move.hero). */
  readonly home: Hex | undefined;
}

const NONE: ReadonlySet<Hex> = new Set();

function setOf(hexes: readonly Hex[] | undefined): ReadonlySet<Hex> {
  return hexes?.length ? new Set(hexes) : NONE;
}

export function surroundingsOf(mover: Mover): Surroundings {
  const units = new Map<Hex, Occupant>();
  let mayDisplace = false;
  const displacesNobody = (mover.kind === 'walker' || mover.kind === 'hunter') && !mover.displaces;
  for (const unit of mover.units ?? []) {
    units.set(unit.at, displacesNobody && unit.displaceable ? { at: unit.at } : unit);
    if (unit.displaceable && !displacesNobody) mayDisplace = true;
  }
  const obstacles = setOf(mover.obstacles);
  const rifts = setOf(mover.rifts);
  const home = mover.kind === 'hero' && !mover.stacked ? mover.gate : undefined;
  const passed = mover.passable?.filter((hex) => {
    const isClosed = obstacles.has(hex) || (units.has(hex) && !units.get(hex)?.displaceable);
    return isClosed && !rifts.has(hex) && hex !== mover.from && hex !== home;
  });
  return {
    mover,
    start: cellAt(mover.board, mover.from),
    units,
    obstacles,
    rifts,
    passed: setOf(passed),
    mayDisplace,
    costOf: costsOf(mover),
    knowsNoRifts: mover.kind === 'walker' || mover.kind === 'hunter',
    home,
  };
}
