// The claims and invariants of a search: each is judged in every state, and shown by a shortest game.
import { type Claim, claimFormula, claimsOf } from '../../model/claims.js';
import type { Choice } from '../../model/decision.js';
import { DEFAULT_SEED, type Game, type Scenario } from '../../model/game.js';
import { copyJson } from '../../model/json.js';
import { claimHolds } from '../../play/claims.js';
import type { RuleSet } from '../../play/rule-set.js';
import { Grammar } from '../../play/sentences/grammar.js';
import { finding } from '../../play/sentences/values.js';
import { type ClaimStatus, claimsApply, isOk } from '../claims.js';
import type { Invariant } from '../property.js';
import type { Counterexample, Witness } from '../report.js';
import { PartError } from '../running/judge.js';
import { following } from '../running/player.js';
import { counterexampleOf } from '../running/tally.js';
import { messageOf, play } from '../running/trial.js';
import type { Node } from './graph.js';
import type { WayFinder } from './shortest.js';

/** What a search has found of one claim or invariant. */
export interface Proof {
  readonly name: string;
  readonly kind: 'always' | 'possible' | 'invariant';
  readonly rules: readonly string[];
  /** A claim's formula, or what an invariant says. */
  readonly claim?: string;
  readonly ok: boolean;
  readonly status: Exclude<ClaimStatus, 'held' | 'not-seen'>;
  readonly counterexample?: Counterexample;
  readonly witness?: Witness;
  /** Whether the game that is given is known to have the fewest decisions. A die counts as one. */
  readonly shortest?: boolean;
}

/** Something that one state can settle: by breaking it, or if it is a `possible`, by meeting it. */
export interface Conjecture extends Pick<Proof, 'name' | 'kind' | 'rules' | 'claim'> {
  isSettledBy(game: Game): boolean;
  complaint(game: Game): string;
}

function ofClaim(ruleSet: RuleSet, claim: Claim): Conjecture {
  const isPossible = claim.possible !== undefined;
  return {
    name: claim.name,
    kind: isPossible ? 'possible' : 'always',
    rules: [],
    claim: claimFormula(claim),
    isSettledBy: (game) => claimsApply(game) && claimHolds(ruleSet, game, claim) === isPossible,
    complaint: (game) => finding(new Grammar(ruleSet, 'en'), game, claimFormula(claim)).text,
  };
}

/** One that throws is broken, so a user's may use any assertion library. */
function whyBroken(invariant: Invariant, game: Game): string | undefined {
  let verdict: unknown;
  try {
    verdict = invariant.holds(game);
  } catch (error) {
    return `checking it threw an error: ${messageOf(error)}`;
  }
  if (!(verdict instanceof Promise)) return verdict ? undefined : 'it does not hold here';
  verdict.catch(() => {});
  throw new PartError(`the property "${invariant.name}" returned a promise; it must not be async`);
}

function ofInvariant(invariant: Invariant, shown: (game: Game) => Game): Conjecture {
  const { name, rules = [], claim } = invariant;
  return {
    name,
    kind: 'invariant',
    rules,
    ...(claim !== undefined && { claim }),
    isSettledBy: (game) => whyBroken(invariant, shown(game)) !== undefined,
    complaint: (game) => whyBroken(invariant, shown(game)) ?? 'it did not hold here at first',
  };
}

/** States share their parts, so an invariant that sorted a list in place would change other games. */
const copyOf = ({ scenario, ...rest }: Game): Game => ({ ...copyJson(rest), scenario });

export function conjecturesOf(
  ruleSet: RuleSet,
  scenario: Scenario,
  stock: readonly Invariant[],
  own: readonly Invariant[],
): Conjecture[] {
  return [
    ...claimsOf(scenario).map((claim) => ofClaim(ruleSet, claim)),
    ...own.map((invariant) => ofInvariant(invariant, copyOf)),
    ...stock.map((invariant) => ofInvariant(invariant, (game) => game)),
  ];
}

/** The game is played again on the machine itself, as `replay` will play it. */
function gameOf(ruleSet: RuleSet, scenario: Scenario, events: readonly Choice[], { complaint }: Conjecture) {
  const trial = play(ruleSet, { scenario, seed: DEFAULT_SEED, dice: 'manual' }, following(events));
  const state = trial.states[events.length] ?? trial.final;
  return counterexampleOf(trial, { complaint: complaint(state), at: trial.decisions[events.length] });
}

export interface Prover {
  see(node: Node, game: Game): void;
  proofs(wayTo: WayFinder, isComplete: boolean): Proof[];
}

export function createProver(ruleSet: RuleSet, scenario: Scenario, all: readonly Conjecture[]): Prover {
  // A bit to a state. The first that the walk meets need not be the nearest, so all are kept.
  const watched = all.map((conjecture) => ({ conjecture, settling: [] as number[] }));
  return {
    see({ index }, game) {
      for (const { conjecture, settling } of watched)
        if (conjecture.isSettledBy(game))
          settling[index >> 5] = (settling[index >> 5] ?? 0) | (1 << (index & 31));
    },
    proofs: (wayTo, isComplete) =>
      watched.map(({ conjecture, settling }) => {
        const { isSettledBy: _, complaint: __, ...about } = conjecture;
        const judged = (status: Proof['status']): Proof => ({ ...about, ok: isOk(status), status });
        const isPossible = about.kind === 'possible';
        const way =
          settling.length > 0 &&
          wayTo(({ index }) => ((settling[index >> 5] ?? 0) & (1 << (index & 31))) !== 0);
        if (!way) return judged(!isComplete ? 'cut-short' : isPossible ? 'ruled-out' : 'proved');
        const { complaint, ...game } = gameOf(ruleSet, scenario, way.events, conjecture);
        return isPossible
          ? { ...judged('met'), witness: { values: complaint, ...game }, shortest: way.isShortest }
          : { ...judged('failed'), counterexample: { complaint, ...game }, shortest: way.isShortest };
      }),
  };
}
