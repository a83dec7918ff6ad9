import { describe, type Entry } from 'battlechart';
import type { ReactElement } from 'react';

export function Journal({ entries }: { readonly entries: readonly Entry[] }): ReactElement {
  const lines = entries
    .map((entry, place) => ({ entry, place }))
    .filter(({ entry }) => entry.type !== 'decided');
  return (
    <ol aria-label="Journal, latest first">
      {lines
        .slice(-40)
        .reverse()
        .map(({ entry, place }) => (
          <li key={place}>{describe(entry)}</li>
        ))}
    </ol>
  );
}
