import { asText, type Span } from '../terminal.js';

export type StyledLine = readonly Span[];

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const signedPercent = (share: number): string => `${share < 0 ? '-' : '+'}${percent(Math.abs(share))}`;

export const shareRange = ({ low, high }: { readonly low: number; readonly high: number }): string =>
  `${percent(low)} to ${percent(high)}`;

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A table under a blank line and a bold heading. `align` has a `<` or a `>` for each column. */
export function columns(
  align: string,
  heading: readonly string[],
  rows: readonly (readonly string[])[],
): StyledLine[] {
  if (rows.length === 0) return [];
  const all = [heading, ...rows].map((row) => row.map(asText));
  const widths = heading.map((_, column) =>
    all.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const lines = all.map((row) =>
    widths
      .map((width, column) => (row[column] ?? '')[align[column] === '>' ? 'padStart' : 'padEnd'](width))
      .join('  ')
      .trimEnd(),
  );
  return [[], ...lines.map((line, index): StyledLine => (index === 0 ? [['bold', line]] : [line]))];
}
