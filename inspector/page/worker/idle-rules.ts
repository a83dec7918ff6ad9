import type { DeadRule } from '../../../analysis/dead-rules/dead-rules.js';
import { searchExhaustively } from '../../../analysis/exhaustive/search.js';
import { addVerifyParts } from '../../../analysis/running/parts.js';
import { Sampler } from '../../../analysis/running/sampler.js';
import type { Scenario } from '../../../model/game.js';
import type { RuleSet } from '../../../play/rule-set.js';

/** The scenario's own rules that never applied. */
export interface IdleRules {
  readonly rules: readonly DeadRule[];
  /** In so many games. Without it, a complete search has shown that they never can. */
  readonly games?: number;
}

const MOST_GAMES = 100;
const MOST_STATES = 2000;

/** Games are played until every rule has applied. For any that are left, a small scenario is searched whole. */
export function idleRules(ruleSet: RuleSet, scenario: Scenario, tell: (soFar: IdleRules) => void): IdleRules {
  const sampler = new Sampler(ruleSet, { scenario, only: [] });
  let part = sampler.play(0, 1);
  while (part.uncorrected < MOST_GAMES && part.progress.some(({ stage }) => stage !== 'applied')) {
    part = addVerifyParts(part, sampler.play(part.runs, 1));
    // Rules that crash as they start would never give a game that counts.
    if (part.runs > 10 * MOST_GAMES) break;
  }
  const sampled = { rules: sampler.report(part).deadRules ?? [], games: part.uncorrected };
  if (sampled.rules.length === 0) return sampled;
  tell(sampled);
  const { complete, deadEnds, deadRules } = searchExhaustively(ruleSet, scenario, { maxStates: MOST_STATES });
  return complete && deadEnds === 0 ? { rules: deadRules } : sampled;
}
