import type { Outcome } from './follow.js';
import type { Ruling } from './ruling.js';
import type { Scene } from './scene.js';
import { everyStop } from './stops.js';

/** onslaught.movement.swap, where the mover has a unit to change places with. */
export function swapRuling(scene: Scene): Ruling | undefined {
  if (!scene.mover.units?.some(({ swaps }) => swaps)) return undefined;
  const stops = everyStop(scene);
  const isSwap = ({ cell, steps, jumps }: Outcome): boolean =>
    steps === 1 && !jumps && scene.units.get(cell.hex)?.swaps === true;
  if (!stops.some(isSwap)) return undefined;
  return { rule: 'movement.swap', stops, objection: (route) => (isSwap(route) ? undefined : 'must-swap') };
}
