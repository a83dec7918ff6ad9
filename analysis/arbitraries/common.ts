import fc from 'fast-check';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { seedRandom } from '../../model/dice.js';
import { seedOfRun } from '../simulation/runs.js';

/** Shrinks towards `min`. */
export const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

class Extra extends fc.Arbitrary<number> {
  private readonly drawn: fc.Arbitrary<number>;
  private readonly shrunk: fc.Arbitrary<number>;

  constructor(min: number, max: number) {
    super();
    this.drawn = between(min, max);
    this.shrunk = between(0, max);
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<number> {
    return new fc.Value(this.drawn.generate(random, bias).value, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is number {
    return this.shrunk.canShrinkWithoutContext(value);
  }

  shrink(value: number, context: unknown): fc.Stream<fc.Value<number>> {
    return this.shrunk.shrink(value, context);
  }
}

/** Drawn as by `between`, but it shrinks to 0. */
export const extra = (min: number, max: number): fc.Arbitrary<number> => new Extra(min, max);

/** fast-check offers the first of several kinds only once, though a part may become needless later. */
class Droppable<T> extends fc.Arbitrary<T | undefined> {
  private readonly inner: fc.Arbitrary<T | undefined>;

  constructor(inner: fc.Arbitrary<T | undefined>) {
    super();
    this.inner = inner;
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<T | undefined> {
    return this.inner.generate(random, bias);
  }

  canShrinkWithoutContext(value: unknown): value is T | undefined {
    return this.inner.canShrinkWithoutContext(value);
  }

  shrink(value: T | undefined, context: unknown): fc.Stream<fc.Value<T | undefined>> {
    if (value === undefined) return fc.Stream.nil();
    return fc.Stream.of(new fc.Value<T | undefined>(undefined, undefined)).join(
      this.inner.shrink(value, context),
    );
  }
}

/** Present one time in `odds`, and shrinks to absent. */
export function sometimes<T>(value: fc.Arbitrary<T>, odds = 3): fc.Arbitrary<T | undefined> {
  return new Droppable(
    fc.oneof({ arbitrary: fc.constant(undefined), weight: odds - 1 }, { arbitrary: value, weight: 1 }),
  );
}

/** Absent one time in `odds`, and shrinks to absent. */
export function mostly<T>(value: fc.Arbitrary<T>, odds: number): fc.Arbitrary<T | undefined> {
  return new Droppable(
    fc.oneof({ arbitrary: fc.constant(undefined), weight: 1 }, { arbitrary: value, weight: odds - 1 }),
  );
}

export const flag = (odds = 3): fc.Arbitrary<true | undefined> => sometimes(fc.constant(true), odds);

export function several<T>(item: fc.Arbitrary<T>, minLength: number, maxLength: number): fc.Arbitrary<T[]> {
  return fc.array(item, { minLength, maxLength, size: 'max' });
}

/** Where one value is no simpler than another, as with a seed: it shrinks to 0 or not at all. */
export const anyNumber: fc.Arbitrary<number> = fc.oneof(
  { withCrossShrink: true },
  { arbitrary: fc.constant(0), weight: 0 },
  { arbitrary: fc.noShrink(fc.noBias(fc.nat())), weight: 1 },
);

/** Any whole number picks an item. */
export function nth<T>(items: readonly T[], index: number): T | undefined {
  return items[index % items.length];
}

/** Each game has a stream of its own, so any part of a run can be repeated alone. */
export function randomFor(seed: number, game: number): fc.Random {
  return new fc.Random(xoroshiro128plusFromState(seedRandom(seedOfRun(Math.imul(seed, 0x9e3779b1) + game))));
}

/** One value in three is changed by one of the twists. It shrinks to none. */
export function twisted<T>(values: fc.Arbitrary<T>, twists: readonly ((value: T) => T)[]): fc.Arbitrary<T> {
  return fc
    .tuple(sometimes(fc.constantFrom(...twists)), values)
    .map(([twist, value]) => twist?.(value) ?? value);
}
