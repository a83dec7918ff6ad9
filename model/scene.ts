import type { Hex } from '../pathing/hex.js';

/** A unit, spire, gate or landmark. Keywords in it are looked up as `word.<keyword>`. */
export interface Piece {
  readonly id: string;
  /** A keyword such as `adventurer`, `minion` or `spire`. */
  readonly kind: string;
  /** Null for a piece that belongs to nobody. */
  readonly side: string | null;
  /** Null while it is off the map: waiting, in a stack, or defeated. */
  readonly at: Hex | null;
  readonly hp?: number;
  readonly health?: number;
  readonly mark?: Hex;
  /** Figures by keyword, such as `stamina`. */
  readonly stats?: Readonly<Record<string, number>>;
  /** Those of its stats that modifiers make different, as they stand now. */
  readonly modified?: Readonly<Record<string, number>>;
  /** Keywords: skills, talents, statuses, `waiting`, `defeated`, `face-down`. */
  readonly tags?: readonly string[];
  /** Ordered rows of keywords, such as a cooldown track or a spire's upgrades. `size` counts empty places too. */
  readonly rows?: readonly {
    readonly name: string;
    readonly items: readonly string[];
    readonly size?: number;
  }[];
}

/** The outlines that a piece can be drawn with, besides a circle. */
export type Shape = 'shield' | 'tower' | 'arch' | 'diamond';

/** What to draw of a game, for any rule set. The hexes themselves are those of the scenario's map. */
export interface Scene {
  /** What the map's words are. */
  readonly ground: 'tiles' | 'terrain';
  readonly sides: readonly string[];
  readonly pieces: readonly Piece[];
  /** The outline of each kind of piece. Any other kind is round. */
  readonly shapes?: Readonly<Record<string, Shape>>;
  /** Keywords on hexes, such as `entrance` or `token`. */
  readonly markers?: readonly { readonly at: Hex; readonly name: string }[];
  /** The ids in each deployment stack, top first. */
  readonly stacks?: readonly { readonly side: string; readonly at: Hex; readonly units: readonly string[] }[];
  /** A round counter whose last face is fatigue. */
  readonly counter?: { readonly value: number; readonly fatigueFace: number };
  /** The piece, or else the side, whose turn it is. */
  readonly active?: string;
}
