import type { HouseEnding } from '../../model/house-rules.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { waveAbilities } from './in-force.js';

/** wave.own-end: the first of the scenario's own endings that holds. */
export function endingMet(game: Wave): HouseEnding | undefined {
  return game.scenario.endings?.find((ending) => waveAbilities.endingHolds(game, ending));
}

export function ownEndingHolds(game: Wave): boolean {
  return endingMet(game) !== undefined;
}
