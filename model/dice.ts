import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A number, or the name of a face that does something else. */
export type Face = number | string;

export type Die = { readonly name: string; readonly faces: readonly Face[] };

export type Shown = { readonly die: Die; readonly face: Face };

export interface Roll {
  readonly unit: string;
  readonly rule: string;
  /** Dice whose face the table has yet to enter. */
  readonly waiting: readonly Die[];
  readonly shown: readonly Shown[];
  readonly isReroll: boolean;
}

/** With `manual`, each die is a decision. */
export type DiceMode = 'seeded' | 'manual';

export type RollEvent = { readonly type: 'roll'; readonly face: Face };

export const STANDARD_FACES: readonly number[] = [0, 1, 1, 1, 1, 2];

export const MAX_SEED = 2 ** 32 - 1;

export type RandomState = readonly number[];

export function seedRandom(seed: number): RandomState {
  const generator = xoroshiro128plus(seed);
  // Fresh from neighbouring seeds, the first draws would be neighbours too.
  generator.jump();
  return generator.getState();
}

/** A whole number from 0 up to, but not including, `bound`. */
export function draw(state: RandomState, bound: number): [number, RandomState] {
  const generator = xoroshiro128plusFromState(state);
  return [uniformInt(generator, 0, bound - 1), generator.getState()];
}

export function totalOf(shown: readonly Shown[]): number {
  return shown.reduce((sum, { face }) => sum + (typeof face === 'number' ? face : 0), 0);
}
