import { type Cell, cellAt } from './board.js';
import type { Hex } from './hex.js';
import type { Mover, Occupant } from './mover.js';

/** A mover's position, indexed for a search. */
export interface Surroundings {
  readonly mover: Mover;
  readonly start: Cell;
  readonly units: ReadonlyMap<Hex, Occupant>;
  readonly obstacles: ReadonlySet<Hex>;
  readonly rifts: ReadonlySet<Hex>;
  /** It neither displaces nor enters a rift. */
  readonly keepsToFreeHexes: boolean;
  /** The gate that its last step may enter (move.hero). */
  readonly home: Hex | undefined;
}

const NONE: ReadonlySet<Hex> = new Set();

function setOf(hexes: readonly Hex[] | undefined): ReadonlySet<Hex> {
  return hexes?.length ? new Set(hexes) : NONE;
}

export function surroundingsOf(mover: Mover): Surroundings {
  const units = new Map<Hex, Occupant>();
  for (const unit of mover.units ?? []) units.set(unit.at, unit);
  return {
    mover,
    start: cellAt(mover.board, mover.from),
    units,
    obstacles: setOf(mover.obstacles),
    rifts: setOf(mover.rifts),
    keepsToFreeHexes: mover.kind === 'walker' || mover.kind === 'hunter',
    home: mover.kind === 'hero' && !mover.stacked ? mover.gate : undefined,
  };
}
