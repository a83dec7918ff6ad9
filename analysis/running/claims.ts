// A scenario's claims, as checks of sampled games.
import type fc from 'fast-check';
import { type Claim, claimFormula } from '../../model/claims.js';
import { claimHolds } from '../../play/claims.js';
import { Grammar } from '../../play/sentences/grammar.js';
import { finding } from '../../play/sentences/values.js';
import type { Case } from '../arbitraries/games.js';
import { claimsApply } from '../claims.js';
import { type Check, wasCorrected } from './judge.js';

/** The breach of a `possible` is a state in which it is true, so its witness is found and shrunk as a failure is. */
export function claimAsCheck(claim: Claim): Check {
  const [kind, formula] = [claim.always === undefined ? 'possible' : 'always', claimFormula(claim)] as const;
  return {
    name: claim.name,
    claim: formula,
    kind,
    judges: 'broken games too',
    check(trial, expect) {
      if (wasCorrected(trial)) return;
      const { ruleSet, states, decisions } = trial;
      for (const [step, state] of states.entries()) {
        if (!claimsApply(state)) continue;
        if (claimHolds(ruleSet, state, claim) === (kind === 'always')) expect(true, '');
        else return expect(false, finding(new Grammar(ruleSet, 'en'), state, formula).text, decisions[step]);
      }
    },
  };
}

/** Claims are judged at the wait for a die too, which only a game with manual dice has. */
export function halfByHand(cases: fc.Arbitrary<Case>): fc.Arbitrary<Case> {
  return cases.map((one) =>
    one.script.seed % 2 === 0 ? one : { ...one, script: { ...one.script, dice: 'manual' } },
  );
}
