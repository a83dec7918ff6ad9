// What sampling and exhaustive search agree on: where a claim is judged, and the words for what was found.
import type { Game } from '../model/game.js';

/**
 * Of the states in which a game waits or has ended, those at which its claims are judged. A die that is entered
 * by hand is a wait like any other. A seeded game passes it by, so it shows only some of these states.
 */
export function claimsApply({ round }: Game): boolean {
  return round >= 1;
}

/**
 * - `proved`: true in every state of a complete search.
 * - `held`: true in the games that were sampled, which says nothing of the others.
 * - `failed`: false in a game, which is its counterexample.
 * - `met`: a `possible` is true in a game, which is its witness.
 * - `not-seen`: a `possible` was true in none of the games that were sampled.
 * - `ruled-out`: a `possible` is true in no state of a complete search.
 * - `cut-short`: a search that could not take every game has found no game that settles it.
 */
export type ClaimStatus = 'proved' | 'held' | 'failed' | 'met' | 'not-seen' | 'ruled-out' | 'cut-short';

/** Only what is known to be wrong fails. */
export function isOk(status: ClaimStatus): boolean {
  return status !== 'failed' && status !== 'ruled-out';
}

export const CLAIM_WORDS: Readonly<Record<ClaimStatus, string>> = {
  proved: 'proved',
  held: 'held',
  failed: 'FAILED',
  met: 'met',
  'not-seen': 'not seen',
  'ruled-out': 'RULED OUT',
  'cut-short': 'cut short',
};
