import { describe, type Entry, type RuleSet } from 'battlechart';
import type { ReactElement } from 'react';

interface Props {
  readonly entries: readonly Entry[];
  readonly ruleSet: RuleSet;
}

export function Journal({ entries, ruleSet }: Props): ReactElement {
  const lines = entries
    .map((entry, place) => ({ entry, place }))
    .filter(({ entry }) => entry.type !== 'decided');
  return (
    <ol key={entries.length} aria-label="Journal, latest first">
      {lines
        .slice(-40)
        .reverse()
        .map(({ entry, place }) => (
          <li key={place}>{describe(entry, 'en', ruleSet)}</li>
        ))}
    </ol>
  );
}
