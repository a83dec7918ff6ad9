/**
 * Movement on a hex map: which moves are legal, and which rule refuses the others. It takes plain data and
 * has no dependencies. A route may be any junk; a position whose `from`, `mark`, prey or rifts are off
 * the map, or with a step cost outside 1 to 10, is a bug in the caller, and may throw a RangeError.
 */

export type { Terrain } from './board.js';
export { type Board, createBoard, groundAt, neighbours } from './board.js';
export { distancesToMark } from './distance.js';
export { type Hex, hexName, parseHex, straightDistance } from './hex.js';
export type {
  AiHero,
  AiMinion,
  Hero,
  Hunter,
  Minion,
  Move,
  Mover,
  Moves,
  Occupant,
  Position,
  RouteRefusal,
  Walker,
} from './mover.js';
export { legalMoves, whyNotEnd, whyNotRoute } from './moves.js';
export { stepsBetween } from './range.js';
