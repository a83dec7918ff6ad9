import type { Cell } from './board.js';
import type { Hex } from './hex.js';
import type { RouteRefusal } from './mover.js';
import { type Reason, refusal } from './refusal.js';
import type { Scene } from './scene.js';
import { forcesJump, whyNotDisplace, whyNotEnter } from './step.js';

/** All that the rules ask about a route, once its steps are possible. Staying has no steps. */
export interface Outcome {
  readonly cell: Cell;
  readonly steps: number;
  readonly displaces: boolean;
  readonly jumps: boolean;
}

function whyNotStep(scene: Scene, { cell: from, jumps }: Outcome, to: Cell): Reason | undefined {
  if (from.hex === scene.home) return 'past-own-gate';
  if (!from.around.includes(to)) return 'not-adjacent';
  if (jumps && forcesJump(scene, to)) return 'second-jump';
  return whyNotEnter(scene, to) ?? (scene.units.has(to.hex) ? whyNotDisplace(scene, from, to) : undefined);
}

/** move.no-repeat */
function repeatsHex(scene: Scene, path: readonly Hex[], hex: Hex, place: number): boolean {
  return hex === scene.start.hex || path.indexOf(hex) < place;
}

/** Takes a path hex by hex, to its end or to the first thing that makes it impossible. */
export function follow(scene: Scene, path: readonly Hex[]): Outcome | RouteRefusal {
  const { board, move } = scene.mover;
  let sofar: Outcome = { cell: scene.start, steps: 0, displaces: false, jumps: false };
  let mustJump = false;
  for (const [place, hex] of path.entries()) {
    const cell = board.cells.get(hex);
    if (!cell) return refusal('off-map', { hex });
    if (repeatsHex(scene, path, hex, place)) return refusal('repeated-hex', { hex });
    if (mustJump) {
      if (!scene.rifts.has(hex)) break;
      sofar = { ...sofar, cell, jumps: true };
      mustJump = false;
    } else {
      const reason = whyNotStep(scene, sofar, cell);
      if (reason) return refusal(reason, { hex });
      const displaces = sofar.displaces || scene.units.has(hex);
      sofar = { cell, steps: sofar.steps + 1, displaces, jumps: sofar.jumps };
      mustJump = forcesJump(scene, cell);
    }
  }
  if (mustJump) return refusal('must-jump', { hex: sofar.cell.hex });
  return sofar.steps > move ? refusal('too-many-steps', { steps: sofar.steps, move }) : sofar;
}
