import { legalMoves, type Mover, type RouteRefusal, whyNotRoute } from '../../pathing/index.js';

/** The deciding rule and the legal end hexes in a line, such as `move.lateral: stay B2`. */
export function ends(mover: Mover): string {
  const { rule, mayStay, moves } = legalMoves(mover);
  return [`${rule}:`, ...(mayStay ? ['stay'] : []), ...new Set(moves.map(({ to }) => to))].join(' ');
}

export function paths(mover: Mover): string[] {
  return legalMoves(mover).moves.map(({ path }) => path.join(' '));
}

export function why(mover: Mover, path: string): RouteRefusal | undefined {
  return whyNotRoute(mover, path.split(' ').filter(Boolean));
}

/** A refusal in a line, such as `move.occupied unit-in-the-way C1`. */
export function verdict(mover: Mover, path: string): string {
  const refusal = why(mover, path);
  return refusal ? `${refusal.rule} ${refusal.reason} ${refusal.hex}` : 'legal';
}
