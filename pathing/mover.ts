import type { Board, Terrain } from './board.js';
import type { Hex } from './hex.js';

/** Another unit on the board, as the mover sees it. */
export interface Occupant {
  readonly at: Hex;
  /** The mover may displace it (move.displace). */
  readonly displaceable?: boolean;
  /** A hero of the mover's own faction: the only unit that a step off a gate displaces. */
  readonly ownHero?: boolean;
  /** It is displaceable, and a minion's whole move must be to change places with it or with another such unit. */
  readonly swaps?: boolean;
}

/** What every mover knows of the board. */
export interface Position {
  readonly board: Board;
  /** A hex of the board. */
  readonly from: Hex;
  /** The most points it may spend. A step costs 1, unless `stepCosts` says otherwise. */
  readonly move: number;
  /** What it costs to enter a hex, by the map's word: a whole number from 1 to 10. Other words cost 1 (move.cost). */
  readonly stepCosts?: Readonly<Record<string, number>>;
  /** Its allowance. Left out, the map's words are not terrain, and every hex is path. */
  readonly terrain?: Terrain;
  /** Every unit but the mover. */
  readonly units?: readonly Occupant[];
  /** Spires, gates, and landmarks that are not rifts. */
  readonly obstacles?: readonly Hex[];
  /**
   * The hexes of units and obstacles that a route may go through, but not end on (move.pass).
   * It changes nothing for a rift, or for a displaceable unit, which is still displaced.
   */
  readonly passable?: readonly Hex[];
  readonly rifts?: readonly Hex[];
  /** It cannot enter a rift. */
  readonly noRifts?: boolean;
  /** It is on top of a deployment stack, and `from` is its gate. */
  readonly stacked?: boolean;
  /**
   * Which of several like routes to a hex `legalMoves` lists. Default `straightest`: the one that keeps
   * nearest the straight line. `first-found` is quicker, and may bow out. It never changes what is legal.
   */
  readonly listedRoute?: 'straightest' | 'first-found';
}

/** Stays, or takes any route that enters no rift. */
export interface Walker extends Position {
  readonly kind: 'walker';
  /** Without this it displaces nobody, whatever the occupants say. */
  readonly displaces?: boolean;
}

/** Closes in on its prey: enemy.approach and enemy.blocked. The map's words are tiles, which bound its sight. */
export interface Hunter extends Position {
  readonly kind: 'hunter';
  /** As for a walker. */
  readonly displaces?: boolean;
  readonly range: number;
  /** It can attack prey that it cannot see. */
  readonly needsNoSight?: boolean;
  /** Each is also among `units`. The lowest `rank` fits the hunter's priority best. */
  readonly prey: readonly { readonly at: Hex; readonly rank: number }[];
}

/** A player's minion: move.full and move.displace-duty. */
export interface Minion extends Position {
  readonly kind: 'minion';
  readonly mark: Hex;
  /** Default `closer`. */
  readonly displacement?: 'closer' | 'full-move' | 'last-resort';
  /** Of its routes with progress, only those that end nearest the mark are legal. */
  readonly endsNearest?: boolean;
}

/** move.ai-nearest and move.rift-ai. */
export interface AiMinion extends Position {
  readonly kind: 'ai-minion';
  readonly mark: Hex;
  /** Default `steps`. */
  readonly aiPriority?: 'steps' | 'progress';
  /** It displaces whenever that ends no farther from the mark, and not only when that ends nearer. */
  readonly seeksToDisplace?: boolean;
  /** Of its routes with progress, only those that end nearest the mark are legal. */
  readonly endsNearest?: boolean;
}

/** A player's hero: move.hero. */
export interface Hero extends Position {
  readonly kind: 'hero';
  /** Its own gate, which its last step may enter (move.hero). */
  readonly gate: Hex;
}

/** move.ai-hero. */
export interface AiHero extends Position {
  readonly kind: 'ai-hero';
  readonly mark: Hex;
  readonly range: number;
  /** The hexes from which it would have a target. Left out, only the mark stops it. */
  readonly targetsFrom?: readonly Hex[];
  /** Default `steps`. */
  readonly aiPriority?: 'steps' | 'progress';
  /** It displaces whenever that ends no farther from the mark, and not only when that ends nearer. */
  readonly seeksToDisplace?: boolean;
  /** Of its routes with progress, only those that end nearest the mark are legal. */
  readonly endsNearest?: boolean;
}

/** A unit about to move, with all that its rules need to know. */
export type Mover = Walker | Hunter | Minion | AiMinion | Hero | AiHero;

/** One legal route. */
export interface Move {
  readonly to: Hex;
  /** The hexes entered, without the start. A jump lists both rifts. */
  readonly path: readonly Hex[];
}

/** What a mover may do. */
export interface Moves {
  /** The rule that settled the answer. */
  readonly rule: string;
  readonly mayStay: boolean;
  /** One for each end hex, and more where it is reached both with and without displacing or jumping. */
  readonly moves: readonly Move[];
}

/** Why a route, an end hex or staying is not legal. */
export interface RouteRefusal {
  readonly rule: string;
  /** Which clause of the rule. */
  readonly reason: string;
  /** The hex at fault. */
  readonly hex?: Hex;
  /** Distance to the mark before and after the route; null when there is no way. */
  readonly before?: number | null;
  readonly after?: number | null;
  /** Some steps cost more than 1, so every figure of steps or distance is in points (move.cost). */
  readonly inPoints?: true;
  /** The route's steps, and the most that the mover has. */
  readonly steps?: number;
  readonly move?: number;
  /** The steps of the longest route with progress; for an AI unit, of its best. */
  readonly longest?: number;
  /** The least distance at which a legal route of that length ends. */
  readonly nearest?: number;
  /** The steps that a hunter, or an AI hero with a hex in reach, has to take. */
  readonly needed?: number;
}
