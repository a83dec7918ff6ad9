/**
 * Movement on a hex map: which moves are legal, and which rule refuses the others. It takes plain data and
 * has no dependencies. A route may be any junk; a position whose `from`, `mark`, prey or rifts are off
 * the map is a bug in the caller, and may throw a RangeError.
 */
export { type Board, createBoard, groundAt, neighbours, TERRAIN_WORDS } from './board.js';
export { distancesToMark, distanceToMark } from './distance.js';
export { type Hex, hexName, parseHex, straightDistance } from './hex.js';
export {
  type AiHero,
  type AiMinion,
  type Hero,
  type Hunter,
  type Minion,
  type Move,
  type Mover,
  type Moves,
  type Occupant,
  type Position,
  type RouteRefusal,
  TERRAINS,
  type Terrain,
  type Walker,
} from './mover.js';
export { hasOneRoute, legalMoves, whyNotEnd, whyNotRoute } from './moves.js';
export { inSight, stepsBetween } from './range.js';
