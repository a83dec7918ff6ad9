import type { Cell } from './board.js';
import type { Hex } from './hex.js';
import type { RouteRefusal } from './mover.js';
import { type Reason, refusal } from './refusal.js';
import { forcesJump, whyNotDisplace, whyNotEnter } from './step.js';
import type { Surroundings } from './surroundings.js';

/** All that the rules ask about a route, once its steps are possible. Staying has no steps. */
export interface Outcome {
  readonly cell: Cell;
  readonly steps: number;
  readonly displaces: boolean;
  readonly jumps: boolean;
}

function whyNotStep(
  surroundings: Surroundings,
  { cell: from, jumps }: Outcome,
  to: Cell,
): Reason | undefined {
  if (from.hex === surroundings.home) return 'past-own-gate';
  if (!from.around.includes(to)) return 'not-adjacent';
  if (jumps && forcesJump(surroundings, to)) return 'second-jump';
  return (
    whyNotEnter(surroundings, to) ??
    (surroundings.units.has(to.hex) ? whyNotDisplace(surroundings, from, to) : undefined)
  );
}

/** move.no-repeat */
function repeatsHex(surroundings: Surroundings, path: readonly Hex[], hex: Hex, place: number): boolean {
  return hex === surroundings.start.hex || path.indexOf(hex) < place;
}

/** Takes a path hex by hex, to its end or to the first thing that makes it impossible. */
export function follow(surroundings: Surroundings, path: readonly Hex[]): Outcome | RouteRefusal {
  const { board, move } = surroundings.mover;
  let sofar: Outcome = { cell: surroundings.start, steps: 0, displaces: false, jumps: false };
  let mustJump = false;
  for (const [place, hex] of path.entries()) {
    const cell = board.cells.get(hex);
    if (!cell) return refusal('off-map', { hex });
    if (repeatsHex(surroundings, path, hex, place)) return refusal('repeated-hex', { hex });
    if (mustJump) {
      if (!surroundings.rifts.has(hex)) break;
      sofar = { ...sofar, cell, jumps: true };
      mustJump = false;
    } else {
      const reason = whyNotStep(surroundings, sofar, cell);
      if (reason) return refusal(reason, { hex });
      const displaces = sofar.displaces || surroundings.units.has(hex);
      sofar = { cell, steps: sofar.steps + 1, displaces, jumps: sofar.jumps };
      mustJump = forcesJump(surroundings, cell);
    }
  }
  if (mustJump) return refusal('must-jump', { hex: sofar.cell.hex });
  return sofar.steps > move ? refusal('too-many-steps', { steps: sofar.steps, move }) : sofar;
}
