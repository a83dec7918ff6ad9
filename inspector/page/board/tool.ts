import type { Piece, Scene } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';

/** What the mouse, a finger and the keyboard do on the board. Without a tool they only point. */
export interface BoardTool {
  /** A click, a tap or Enter. */
  pick?(hex: Hex): void;
  /** With this, pieces can be carried. It is called only for another hex than the piece's own. */
  drop?(piece: Piece, to: Hex): void;
  /**
   * With this the tool is a brush and nothing else, and the board has a spare row and column.
   * It is called for each hex under a stroke. `stroke` is one object throughout, so that it can be one undo.
   */
  paint?(hex: Hex, stroke: object): void;
  /** Escape. */
  cancel?(): void;
}

/** Figures laid over the board in place of the pieces. */
export interface Heat {
  /** What the figures are. */
  readonly legend: string;
  readonly values: ReadonlyMap<Hex, number>;
}

/** Of the pieces on a hex, the one on top comes first: a unit, and not the rift under it. */
export function piecesOn({ pieces }: Scene, hex: Hex | undefined): Piece[] {
  return pieces
    .filter(({ at }) => at === hex)
    .sort((a, b) => Number(a.side === null) - Number(b.side === null));
}
