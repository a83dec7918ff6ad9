import { expect } from 'vitest';
import { verify } from '../../../analysis/index.js';
import { createBoard } from '../../../pathing/index.js';
import { replay } from '../../../play/replay.js';

function sizeOf({ scenario, steps }) {
  const { adventurers = [], companions = [], enemies = [], factions = [], landmarks = [] } = scenario;
  const figures = [
    adventurers,
    companions,
    enemies,
    landmarks,
    ...factions.flatMap(({ units, spires }) => [units, spires]),
  ];
  return {
    figures: figures.flat().length,
    hexes: createBoard(scenario.map).hexes.length,
    decisions: steps.length,
  };
}

/** The property fails on generated games, with a small game that replays. */
export function expectCaught(buggy, property) {
  const [{ status, counterexample }] = verify(buggy, { only: [property], runs: 1500 }).properties;
  expect(status).toBe('failed');
  expect(counterexample.complaint).not.toMatch(/threw/);
  const { figures, hexes, decisions } = sizeOf(counterexample.record);
  expect(figures).toBeLessThanOrEqual(5);
  expect(hexes).toBeLessThanOrEqual(14);
  expect(decisions).toBeLessThanOrEqual(8);
  expect(replay(buggy, counterexample.record).divergence).toBeUndefined();
}
