import type { Difference, Summary } from '../../analysis/simulation/index.js';
import { columns, percent, type StyledLine, signedPercent } from './columns.js';

function nameOf({ measure, name = '' }: Difference): string {
  return { outcome: name, winner: `${name} wins`, fatigue: 'reach fatigue', rounds: 'mean rounds' }[measure];
}

function figureOf({ outcomes, winners, fatigue, rounds }: Summary, { measure, name }: Difference): string {
  if (measure === 'rounds') return rounds.mean.toFixed(2);
  const shares = {
    outcome: outcomes.find(({ outcome }) => outcome === name),
    winner: winners.find(({ winner }) => winner === name),
    fatigue,
  };
  return percent(shares[measure]?.share ?? 0);
}

function signed({ measure }: Difference, value: number): string {
  return measure === 'rounds'
    ? `${value < 0 ? '-' : '+'}${Math.abs(value).toFixed(2)}`
    : signedPercent(value);
}

export function comparisonLines(
  first: Summary,
  second: Summary,
  differences: readonly Difference[],
): StyledLine[] {
  if (differences.length === 0) return [];
  const rows = differences.map((row) => [
    nameOf(row),
    figureOf(first, row),
    figureOf(second, row),
    signed(row, row.difference),
    [row.low, row.high].flatMap((end) => (end === undefined ? [] : signed(row, end))).join(' to '),
    row.withinNoise ? 'within noise' : `${row.difference > 0 ? 'higher' : 'lower'} in B`,
  ]);
  const verdict = differences.every(({ withinNoise }) => withinNoise)
    ? 'Every difference is within noise: these games do not tell A from B. More --runs would narrow the intervals.'
    : 'A difference is within noise when its interval holds 0.';
  return [...columns('<>>>><', ['', 'A', 'B', 'B - A', '95% interval', ''], rows), [], [verdict]];
}
