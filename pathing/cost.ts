import type { Cell } from './board.js';
import type { Position } from './mover.js';

/** The points that it takes to enter a hex. */
export type CostOf = (cell: Cell) => number;

export const DEAREST_STEP = 10;

export const onePoint: CostOf = () => 1;

/** Marks a refusal whose figures are points, and not steps. */
export function pointsMark(costOf: CostOf): { readonly inPoints: true } | undefined {
  return costOf === onePoint ? undefined : { inPoints: true };
}

/** move.cost. Where every step costs 1, it is `onePoint` itself. */
export function costsOf({ stepCosts }: Pick<Position, 'stepCosts'>): CostOf {
  if (!stepCosts) return onePoint;
  const dear = new Map(Object.entries(stepCosts).filter(([, cost]) => cost !== 1));
  for (const [word, cost] of dear) {
    if (!Number.isInteger(cost) || cost < 1 || cost > DEAREST_STEP)
      throw new RangeError(`The step cost of ${word} must be a whole number from 1 to ${DEAREST_STEP}`);
  }
  return dear.size > 0 ? ({ ground }) => dear.get(ground) ?? 1 : onePoint;
}
