import { FEUD } from '../arbitraries/abilities.js';
import type { Sketch } from './sketches.js';

/** The wave ends with its last minion, and a hero has the most to decide. */
const RECRUITS = ['hero', 'minion', 'minion'] as const;
const MOST_UNITS = 5;
/** Opposite ends of the map. */
const GATES = [7, 20];

/** Two armies that must fight their way to each other's gates, and rounds enough to get there. */
export function grown(sketch: Sketch): Sketch {
  const { growth } = sketch;
  if (!growth) return sketch;
  return {
    ...sketch,
    board: growth.board,
    roundLimit: sketch.roundLimit + growth.rounds,
    limits: growth.keepsLimits && sketch.limits,
    options: { ...sketch.options, turnLimit: growth.keepsLimits && sketch.options.turnLimit },
    common: sketch.common ?? (growth.isFeud && [...FEUD]),
    factions: sketch.factions.map((faction, side) => {
      const army = growth.armies[side];
      if (!army) return faction;
      const recruits = army.units.map((one, index) => ({
        ...one,
        kind: RECRUITS[index] ?? one.kind,
        attack: one.attack || 1,
        move: one.move || 1,
      }));
      return {
        ...faction,
        spot: GATES[side] ?? faction.spot,
        health: growth.gateHealth,
        control: army.isPlayers ? 'player' : faction.control,
        units: [...recruits, ...faction.units]
          .slice(0, MOST_UNITS)
          .map((one) => ({ ...one, health: one.health + growth.health })),
      };
    }),
  };
}
