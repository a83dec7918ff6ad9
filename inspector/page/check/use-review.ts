import { useLayoutEffect } from 'react';
import { must } from '../../../model/json.js';
import { useLasting } from '../frame/lasting.js';
import type { TextFile } from '../page-data.js';
import { useWords } from '../words/words.js';
import type { DeskState } from '../work/desk-state.js';
import { workerRunner } from '../worker/runner.js';
import { type Review, Reviewer } from './review.js';

const PAUSE_MS = 400;

const shippedFiles = (): TextFile[] =>
  JSON.parse(must(document.getElementById('rulings')?.textContent, 'the rulings in the page'));

const reviewer = new Reviewer(workerRunner(), shippedFiles, PAUSE_MS);

/** The review of the scenario on the desk. */
export function useReview(): Review {
  return useLasting(reviewer.review)[0];
}

/** Once it is wanted, it follows every change. It is done before the page is painted, so no old review is seen. */
export function useReviewing({ work, id }: DeskState, isWanted: boolean): void {
  const { language } = useWords();
  const { scenario } = work.timeline;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a move in the game makes new work, and changes no rule
  useLayoutEffect(() => {
    if (isWanted || reviewer.review.get().scenario) reviewer.follow(work, language, id);
  }, [scenario, id, language, isWanted]);
}
