/** The mutants on either side of one that count as its neighbours. Stryker numbers them in reading order. */
const NEAR = 30;

/**
 * The likeliest killers of a mutant first. Those are the tests that killed its neighbours, and then one test
 * for each way through the code around it before a second for any. `killers` is by mutant.
 */
export function likeliestFirst(mutant, tests, reached, killers) {
  const neighbours = Array.from({ length: 2 * NEAR + 1 }, (_, i) => mutant + (i % 2 ? -(i + 1) : i) / 2);
  const proven = [...new Set(neighbours.flatMap((one) => killers.get(one) ?? []))];
  const ways = new Map();
  for (const test of tests.toSorted((a, b) => a.timeSpentMs - b.timeSpentMs)) {
    const hits = reached[test.id] ?? {};
    let way = '';
    for (const one of neighbours) if (hits[one]) way += `${one} `;
    ways
      .set(way, ways.get(way) ?? [])
      .get(way)
      .push(test);
  }
  const ranked = [...ways].flatMap(([way, alike]) =>
    alike.map((test, place) => {
      const price = (10 + test.timeSpentMs) * (way === '' ? 1e6 : 1);
      const chance = proven.includes(test.id)
        ? 20 / (1 + proven.indexOf(test.id))
        : 1 / (1 + 3 * place) / Math.log2(1 + alike.length);
      return { test, rank: price / chance };
    }),
  );
  return ranked.sort((a, b) => a.rank - b.rank).map(({ test }) => test);
}
