import fc from 'fast-check';
import type { DiceMode } from '../../model/dice.js';
import type { Correction } from '../../model/game.js';
import type { OwnTraits } from '../../model/house-rules.js';
import { anyNumber, between, mostly, several, sometimes } from './common.js';
import { Picks } from './picks.js';

/** A correction, in numbers that fit any game. */
export interface ScriptedCorrection {
  /** The decision that it comes before. */
  readonly step: number;
  /** `own` is one of the forms that only its rule set has. */
  readonly form: 'hp' | 'at' | 'both' | 'counter' | 'dice' | 'own';
  readonly unit: number;
  readonly hex: number;
  readonly value: number;
}

/** All that makes a game of a scenario. */
export interface Script {
  readonly picks: readonly number[];
  /** The players seldom decline while they have picks left. */
  readonly isEager?: true;
  readonly seed: number;
  readonly dice: DiceMode;
  readonly corrections?: readonly ScriptedCorrection[];
  /** Says which decisions the costly checks look at. */
  readonly probe: number;
}

const correction = fc.record<ScriptedCorrection>({
  step: between(0, 30),
  form: fc.constantFrom('hp', 'at', 'both', 'counter', 'dice', 'own', 'own', 'own', 'own', 'own'),
  unit: anyNumber,
  hex: anyNumber,
  value: between(-1, 4),
});

/** Up to `count` of the items, in an order that the lot gives. */
export function drawn<T>(items: readonly T[], lot: number, count: number): T[] {
  const left = [...items];
  return items.slice(0, Math.max(count, 0)).flatMap(() => left.splice(lot % left.length, 1));
}

/** A change to a unit's statuses, and one to each of its own stats. */
export function traitCorrections(
  statuses: readonly string[],
  { stats = {} }: OwnTraits,
  { hex: lot, value }: ScriptedCorrection,
): Pick<Correction, 'statuses' | 'stats'>[] {
  return [
    { statuses: drawn(statuses, lot, value) },
    ...Object.keys(stats).map((name) => ({ stats: { [name]: value } })),
  ];
}

/** After `decisions` answers, the players decline what they can. */
export function scripts(
  decisions: number,
  hasCorrections: boolean,
  mayBeEager: boolean,
): fc.Arbitrary<Script> {
  return fc.record({
    picks: new Picks(decisions),
    seed: anyNumber,
    dice: sometimes(fc.constant('manual'), 6).map((dice) => dice ?? 'seeded'),
    corrections: hasCorrections ? sometimes(several(correction, 1, 10), 8) : fc.constant(undefined),
    probe: anyNumber,
    isEager: mayBeEager ? mostly(fc.constant(true), 4) : fc.constant(undefined),
  });
}
