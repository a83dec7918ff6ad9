import fc from 'fast-check';

/** Past this length, only long stretches are tried. */
const PIECES = 24;

function* simpler(picks: readonly number[]): Generator<number[]> {
  for (let cut = picks.length; cut > 0; cut >>= 1) yield picks.slice(0, picks.length - cut);
  const size = Math.ceil(picks.length / PIECES);
  for (let start = 0; start + size < picks.length; start += size) {
    yield picks.toSpliced(start, size);
    if (picks.slice(start, start + size).some((pick) => pick !== 0)) {
      yield picks.with(start, 0).fill(0, start, start + size);
    }
  }
}

/**
 * A number for each decision, where 0 declines. `fc.array` shrinks from the front, which would change
 * every later answer; this cuts from the end first.
 */
export class Picks extends fc.Arbitrary<readonly number[]> {
  private readonly most: number;

  constructor(most: number) {
    super();
    this.most = most;
  }

  generate(random: fc.Random): fc.Value<readonly number[]> {
    // Some games are left to go passive early: those are the ones that last.
    const length = random.nextInt(0, 3) === 0 ? random.nextInt(0, this.most >> 3) : this.most;
    return new fc.Value(
      Array.from({ length }, () => random.nextInt(0, 2 ** 31 - 1)),
      undefined,
    );
  }

  canShrinkWithoutContext(value: unknown): value is readonly number[] {
    return Array.isArray(value) && value.every(Number.isInteger);
  }

  shrink(picks: readonly number[]): fc.Stream<fc.Value<readonly number[]>> {
    return new fc.Stream(simpler(picks)).map((fewer) => new fc.Value<readonly number[]>(fewer, undefined));
  }
}
