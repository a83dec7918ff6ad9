import { type Cell, TERRAIN_WORDS, TERRAINS, type Terrain } from './board.js';

const RANKS = new Map(
  Object.entries(TERRAIN_WORDS).map(([word, terrain]) => [word, TERRAINS.indexOf(terrain)]),
);

/** move.terrain. A word that is no terrain counts as path. */
export function isBarred(cell: Cell, allowance: Terrain | undefined): boolean {
  return allowance !== undefined && (RANKS.get(cell.ground) ?? 0) > TERRAINS.indexOf(allowance);
}
