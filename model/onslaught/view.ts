import { changed, copiedBy } from '../copying.js';
import { WAVE_COPIERS } from './copiers.js';
import { backOf, type OnslaughtScenario } from './scenario.js';
import type { Wave } from './wave.js';

// A board is kept for each scenario object, so the same landmarks hidden must give the same object.
const masks = new WeakMap<OnslaughtScenario, Map<string, OnslaughtScenario>>();

/** explore.landmark: the wave without the faces of the landmarks that this faction has not seen. */
export function viewOf(game: Wave, side: string): Wave {
  const hidden = game.units
    .filter(({ faceDown, seenBy }) => faceDown && !seenBy.includes(side))
    .map(({ id }) => id);
  if (hidden.length === 0) return game;
  const known = masks.get(game.scenario) ?? new Map<string, OnslaughtScenario>();
  const key = hidden.join('\n');
  const masked = known.get(key);
  if (masked) return changed(game, { scenario: masked });
  const scenario = {
    ...game.scenario,
    landmarks: game.scenario.landmarks.map((sheet) => (hidden.includes(sheet.id) ? backOf(sheet) : sheet)),
  };
  masks.set(game.scenario, known.set(key, scenario));
  // The search bot plays on from a view.
  return copiedBy(WAVE_COPIERS, changed(game, { scenario }));
}
