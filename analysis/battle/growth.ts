import { FEUD } from '../arbitraries/abilities.js';
import { NAMES, type Sketch } from './sketches.js';

/** More units, with the health and the dice for a long fight, and rounds enough for fatigue to decide it. */
export function grown(sketch: Sketch): Sketch {
  const { growth } = sketch;
  if (!growth) return sketch;
  const hardy = (one: Sketch['first']): Sketch['first'] => ({
    ...one,
    health: one.health + growth.partyHealth,
    dice: ['combat', ...one.dice],
  });
  return {
    ...sketch,
    board: growth.board,
    roundLimit: sketch.roundLimit + growth.rounds,
    first: hardy(sketch.first),
    others: [...growth.adventurers, ...(sketch.others ?? [])]
      .slice(0, NAMES.adventurers.length - 1)
      .map(hardy),
    enemies: [...growth.enemies, ...sketch.enemies].slice(0, NAMES.enemies.length).map((one) => ({
      ...one,
      health: one.health + growth.enemyHealth,
      mark: growth.keepsMarks && one.mark,
    })),
    common: sketch.common ?? (growth.isFeud && [...FEUD]),
  };
}
