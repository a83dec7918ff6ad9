import type { Outcome } from './follow.js';
import { everyLanding } from './landings.js';
import type { Ruling } from './ruling.js';
import type { Surroundings } from './surroundings.js';

/** onslaught.movement.swap, where the mover has a unit to change places with. */
export function swapRuling(surroundings: Surroundings): Ruling | undefined {
  if (!surroundings.mover.units?.some(({ swaps }) => swaps)) return undefined;
  const landings = everyLanding(surroundings);
  const isSwap = ({ cell, steps, jumps }: Outcome): boolean =>
    steps === surroundings.costOf(cell) && !jumps && surroundings.units.get(cell.hex)?.swaps === true;
  if (!landings.some(isSwap)) return undefined;
  return { rule: 'movement.swap', landings, objection: (route) => (isSwap(route) ? undefined : 'must-swap') };
}
