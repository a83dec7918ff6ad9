import type { Cell } from './board.js';
import { pointsMark } from './cost.js';
import type { Hex } from './hex.js';
import type { RouteRefusal } from './mover.js';
import { type Reason, refusal } from './refusal.js';
import { displacesOn, forcesJump, whyNotDisplace, whyNotEnter, whyNotStop } from './step.js';
import type { Surroundings } from './surroundings.js';

/** All that the rules ask about a route, once its steps are possible. Staying has no steps. */
export interface Outcome {
  readonly cell: Cell;
  /** The points spent, which are its steps where each costs 1 (move.cost). */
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
    (displacesOn(surroundings, to) ? whyNotDisplace(surroundings, from, to) : undefined)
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
      const displaces = sofar.displaces || displacesOn(surroundings, cell);
      sofar = { cell, steps: sofar.steps + surroundings.costOf(cell), displaces, jumps: sofar.jumps };
      mustJump = forcesJump(surroundings, cell);
    }
  }
  if (mustJump) return refusal('must-jump', { hex: sofar.cell.hex });
  const points = pointsMark(surroundings.costOf);
  if (sofar.steps > move)
    return refusal(points ? 'too-many-points' : 'too-many-steps', { steps: sofar.steps, move, ...points });
  const reason = whyNotStop(surroundings, sofar.cell);
  return reason ? refusal(reason, { hex: sofar.cell.hex }) : sofar;
}
