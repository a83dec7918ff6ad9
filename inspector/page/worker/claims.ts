import type { ClaimStatus } from '../../../analysis/claims.js';
import { type SearchResult, searchExhaustively } from '../../../analysis/exhaustive/search.js';
import type { Report } from '../../../analysis/report.js';
import { addVerifyParts } from '../../../analysis/running/parts.js';
import { Sampler } from '../../../analysis/running/sampler.js';
import { isSettled } from '../../../analysis/running/tally.js';
import type { Game, Scenario } from '../../../model/game.js';
import type { GameRecord } from '../../../play/record.js';
import { replay } from '../../../play/replay.js';
import type { RuleSet } from '../../../play/rule-set.js';

/** What sampling or a search has found of one claim. */
export interface ClaimFinding {
  readonly name: string;
  readonly status: ClaimStatus;
  /** The sampled games in which it was judged, and those of them that broke or met it. */
  readonly games?: number;
  readonly foundIn?: number;
  /** The game that breaks or meets it, and its last position. */
  readonly shown?: { readonly record: GameRecord; readonly game: Game; readonly isShortest: boolean };
}

export interface ClaimsNews extends Partial<Pick<SearchResult, 'cutBy' | 'faults'>> {
  /** Games played, or positions searched. */
  readonly done: number;
  /** A search has none until it ends. */
  readonly findings: readonly ClaimFinding[];
}

type Tell = (news: ClaimsNews) => void;

const NEWS_MS = 250;

function shownBy(ruleSet: RuleSet, found: { record: GameRecord } | undefined, isShortest = false) {
  if (!found) return undefined;
  const { record } = found;
  return { record, game: replay(ruleSet, record).session.getSnapshot().context, isShortest };
}

function newsOf(ruleSet: RuleSet, { games: done, properties }: Report): ClaimsNews {
  const findings = properties.flatMap(({ name, kind, status, games, foundIn, counterexample, witness }) =>
    kind && status !== 'never-exercised'
      ? [{ name, status, games, foundIn, shown: shownBy(ruleSet, counterexample ?? witness) }]
      : [],
  );
  return { done, findings };
}

/** The games that it finds are shrunk only at the end, since that takes long. */
export function sampleClaims(
  ruleSet: RuleSet,
  { scenario, only, runs }: { scenario: Scenario; only: readonly string[]; runs: number },
  tell: Tell,
): ClaimsNews {
  const sampler = new Sampler(ruleSet, { scenario, only });
  let part = sampler.play(0, 0);
  while (part.runs < runs && !isSettled(part.tally)) {
    const until = performance.now() + NEWS_MS;
    do part = addVerifyParts(part, sampler.play(part.runs, 1));
    while (part.runs < runs && !isSettled(part.tally) && performance.now() < until);
    tell(newsOf(ruleSet, sampler.report(part, [...sampler.findings(part, () => false)])));
  }
  return newsOf(ruleSet, sampler.report(part));
}

export function searchClaims(
  ruleSet: RuleSet,
  { scenario, maxStates }: { scenario: Scenario; maxStates: number },
  tell: Tell,
): ClaimsNews {
  let due = 0;
  const { states, cutBy, faults, properties } = searchExhaustively(ruleSet, scenario, {
    maxStates,
    stop(done) {
      if (performance.now() < due) return false;
      due = performance.now() + NEWS_MS;
      tell({ done, findings: [] });
      return false;
    },
  });
  const findings = properties
    .filter(({ kind }) => kind !== 'invariant')
    .map(({ name, status, counterexample, witness, shortest }) => ({
      name,
      status,
      shown: shownBy(ruleSet, counterexample ?? witness, shortest),
    }));
  return { done: states, cutBy, faults, findings };
}
