import type { Entry } from '../../model/journal.js';
import type { RuleSet } from '../../play/rule-set.js';
import { type Line, story } from '../../play/story.js';

/** A line of the story, and where it stands among the entries. A phase's heading stands at its first entry. */
export interface Row extends Line {
  readonly index: number;
  readonly kind: 'round' | 'phase' | 'turn' | 'event';
}

interface Told {
  readonly entries: readonly Entry[];
  readonly start: number;
  readonly rows: readonly Row[];
}

function kindOf({ entry }: Line): Row['kind'] {
  if (!entry) return 'phase';
  if (entry.type === 'round-started' || entry.type === 'ended') return 'round';
  return entry.type === 'turn-started' ? 'turn' : 'event';
}

/** Gives the rows of a journal as it grows or changes. Only the rounds that differ from last time are told again. */
export function createTeller(ruleSet: RuleSet, language: string): (entries: readonly Entry[]) => Row[] {
  const rounds: Told[] = [];
  const tell = (entries: readonly Entry[], start: number): Told => {
    let at = 0;
    const rows = story(ruleSet, entries, language).map((line, i, lines) => {
      const entry = line.entry ?? lines.slice(i).find((later) => later.entry)?.entry;
      if (entry) at = Math.max(at, entries.indexOf(entry, at));
      return { ...line, index: start + at, kind: kindOf(line) };
    });
    return { entries, start, rows };
  };
  return (entries) => {
    const starts = [0];
    for (const [i, { type }] of entries.entries()) if (i > 0 && type === 'round-started') starts.push(i);
    return starts.flatMap((start, round) => {
      const part = entries.slice(start, starts[round + 1]);
      const before = rounds[round];
      const isSame =
        before?.start === start &&
        before.entries.length === part.length &&
        part.every((entry, i) => entry === before.entries[i]);
      const told = isSame ? before : tell(part, start);
      rounds[round] = told;
      return told.rows;
    });
  };
}
