/** A lead, for or against, as a chance. */
export function chanceFrom(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

/** The share of their weight that these pieces have left. One that is hurt still fights, so part of it stays until it falls. */
export function shareLeft<P extends { readonly hp: number; readonly health: number }>(
  pieces: readonly P[],
  weightOf: (piece: P) => number,
): number {
  let [left, whole] = [0, 0];
  for (const piece of pieces) {
    const weight = weightOf(piece);
    whole += weight;
    if (piece.hp > 0) left += weight * (0.3 + (0.7 * piece.hp) / Math.max(1, piece.health));
  }
  return left / (whole || 1);
}
