import type { Cell } from './board.js';
import type { Reason } from './refusal.js';
import type { Scene } from './scene.js';
import { isBarred } from './terrain.js';

/** move.rift: whoever steps here jumps on. A lone rift is an ordinary hex. */
export function forcesJump({ rifts }: Scene, cell: Cell): boolean {
  return rifts.size > 1 && rifts.has(cell.hex);
}

/** move.rift: any terrain will do, but the rift must be empty and lead somewhere. */
function whyNotOntoRift(scene: Scene, rift: Cell): Reason | undefined {
  if (scene.keepsToFreeHexes) return 'obstacle-in-the-way';
  if (scene.units.has(rift.hex)) return 'rift-occupied';
  return scene.rifts.size === 2 && scene.rifts.has(scene.start.hex) ? 'no-far-rift' : undefined;
}

/** move.occupied */
function whyOccupied(scene: Scene, { hex }: Cell): Reason | undefined {
  if (scene.obstacles.has(hex)) return 'obstacle-in-the-way';
  const unit = scene.units.get(hex);
  return unit && (scene.keepsToFreeHexes || !unit.displaceable) ? 'unit-in-the-way' : undefined;
}

/** What closes a hex to every step, from wherever it comes. */
export function whyNotEnter(scene: Scene, cell: Cell): Reason | undefined {
  if (cell.hex === scene.home) return undefined;
  if (scene.rifts.has(cell.hex)) return whyNotOntoRift(scene, cell);
  return whyOccupied(scene, cell) ?? (isBarred(cell, scene.mover.terrain) ? 'barred-terrain' : undefined);
}

/** move.displace, for a step into the hex of a displaceable unit. */
export function whyNotDisplace(scene: Scene, from: Cell, to: Cell): Reason | undefined {
  if (scene.rifts.has(from.hex)) return 'displaces-from-rift';
  const leavesGate = scene.mover.stacked && from === scene.start;
  return leavesGate && !scene.units.get(to.hex)?.ownHero ? 'displaces-from-gate' : undefined;
}
