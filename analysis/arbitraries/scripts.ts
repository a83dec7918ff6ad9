import fc from 'fast-check';
import type { DiceMode } from '../../model/dice.js';
import { anyNumber, between, several, sometimes } from './common.js';
import { Picks } from './picks.js';

/** A correction, in numbers that fit any game. */
export interface ScriptedCorrection {
  /** The decision that it comes before. */
  readonly step: number;
  readonly form: 'hp' | 'at' | 'both' | 'counter' | 'dice';
  readonly unit: number;
  readonly hex: number;
  readonly value: number;
}

/** All that makes a game of a scenario. */
export interface Script {
  readonly picks: readonly number[];
  readonly seed: number;
  readonly dice: DiceMode;
  readonly corrections?: readonly ScriptedCorrection[];
  /** Says which decisions the costly checks look at. */
  readonly probe: number;
}

const correction = fc.record<ScriptedCorrection>({
  step: between(0, 30),
  form: fc.constantFrom('hp', 'at', 'both', 'counter', 'dice'),
  unit: anyNumber,
  hex: anyNumber,
  value: between(-1, 4),
});

/** After `decisions` answers, the players decline what they can. */
export function scripts(decisions: number, hasCorrections: boolean): fc.Arbitrary<Script> {
  return fc.record({
    picks: new Picks(decisions),
    seed: anyNumber,
    dice: sometimes(fc.constant('manual'), 6).map((dice) => dice ?? 'seeded'),
    corrections: hasCorrections ? sometimes(several(correction, 1, 10), 8) : fc.constant(undefined),
    probe: anyNumber,
  });
}
