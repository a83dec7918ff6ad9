/** The bounds of a 95% confidence interval. */
export type Interval = { readonly low: number; readonly high: number };

/** Whole numbers, from which a mean and its interval follow. */
export type Sums = { readonly sum: number; readonly squares: number };

const Z = 1.959964;

/** Student's t where the series below is poor: for 1 to 5 degrees of freedom. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776, 2.571];

function studentT(freedom: number): number {
  const series = (Z ** 3 + Z) / (4 * freedom) + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * freedom ** 2);
  return SMALL_T[freedom - 1] ?? Z + series;
}

/** Wilson's score interval, which holds up at shares near 0 and 1. */
export function shareInterval(hits: number, games: number): Interval {
  if (games === 0) return { low: 0, high: 1 };
  const centre = (hits + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt((hits * (games - hits)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return { low: hits === 0 ? 0 : centre - reach, high: hits === games ? 1 : centre + reach };
}

/** Nothing for fewer than two games, which show no spread. */
export function meanInterval({ sum, squares }: Sums, games: number): Interval | undefined {
  if (games < 2) return undefined;
  const mean = sum / games;
  const variance = Math.max(0, squares - sum * mean) / (games - 1);
  const reach = studentT(games - 1) * Math.sqrt(variance / games);
  return { low: mean - reach, high: mean + reach };
}

/** For differences of −1, 0 or 1. One imagined pair each way (Bonett and Price) keeps it open when no pair differs. */
export function pairedShareInterval({ sum, squares }: Sums, pairs: number): Interval {
  const centre = sum / (pairs + 2);
  const reach = Z * Math.sqrt(((squares + 2) / (pairs + 2) - centre ** 2) / (pairs + 2));
  return { low: Math.max(-1, centre - reach), high: Math.min(1, centre + reach) };
}
