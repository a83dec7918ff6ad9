import { scrambled } from '../luck.js';

/** Gives a number from 0 up to 1 for the next die that a unit rolls in a round. */
export type Lots = (round: number, unit?: string) => number;

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash, 31) + text.charCodeAt(at);
  return hash;
}

/**
 * The dice of one imagined game. Rival choices are tried on the same ones, so that luck drops out of their
 * difference. Each unit has its own for each round, or one die more would shift all that follow.
 */
export function imaginedDice(seed: number, trial: number): Lots {
  const start = scrambled(scrambled(seed) + trial);
  const rolled = new Map<number, number>();
  return (round, unit = '') => {
    const roller = scrambled(start + round) ^ hashOf(unit);
    const count = rolled.get(roller) ?? 0;
    rolled.set(roller, count + 1);
    return (scrambled(scrambled(roller) + count) >>> 0) / 2 ** 32;
  };
}
