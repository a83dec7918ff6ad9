import { type Refusal, refusal } from '../model/decision.js';
import type { CommonFields, Removal } from '../model/entries.js';
import type { Values } from '../model/json.js';
import { least } from '../model/lists.js';

/** A rule that removes candidates. Shown all that are still in, it tells which of them lose. */
export interface Criterion<T> {
  readonly rule: string;
  /** A keyword: its phrases are `word.<reason>`, `removed.<reason>` and `refused.<reason>`. */
  readonly reason: string;
  losers(rivals: readonly T[]): readonly T[];
}

/** An automatic choice, with its workings. */
export interface Ranking<T> {
  readonly candidates: readonly T[];
  readonly removed: readonly Removal[];
  readonly kept: readonly T[];
}

type Candidate = { readonly id: string };

/** Removes whatever fails the test, even if nothing is left. */
export function requiring<T>(rule: string, reason: string, passes: (candidate: T) => boolean): Criterion<T> {
  return { rule, reason, losers: (rivals) => rivals.filter((candidate) => !passes(candidate)) };
}

/** Keeps those with the lowest score. */
export function preferring<T>(rule: string, reason: string, score: (candidate: T) => number): Criterion<T> {
  return {
    rule,
    reason,
    losers(rivals) {
      const scores = rivals.map(score);
      const best = least(scores);
      return rivals.filter((_, i) => scores[i] !== best);
    },
  };
}

export function rank<T extends Candidate>(
  candidates: readonly T[],
  criteria: readonly Criterion<T>[],
): Ranking<T> {
  const removed: Removal[] = [];
  let kept = candidates;
  for (const { rule, reason, losers } of criteria) {
    const losing = losers(kept);
    if (losing.length === 0) continue;
    const lost = new Set(losing);
    for (const { id } of lost) removed.push({ id, rule, reason });
    kept = kept.filter((candidate) => !lost.has(candidate));
  }
  return { candidates, removed, kept };
}

/** The rule that removed this candidate, as a refusal with these values. */
export function whyRemoved<T>({ removed }: Ranking<T>, id: string, values: Values): Refusal | undefined {
  const removal = removed.find((other) => other.id === id);
  return removal && refusal(removal.rule, removal.reason, values);
}

/** The journal entry that explains an automatic choice. */
export function ranked<const About>(
  { candidates, removed, kept }: Ranking<Candidate>,
  rule: string,
  about: About,
): { type: 'ranked'; rule: string } & About & CommonFields['ranked'] {
  const ids = (list: readonly Candidate[]): string[] => list.map(({ id }) => id);
  return { type: 'ranked', rule, ...about, candidates: ids(candidates), removed, kept: ids(kept) };
}
