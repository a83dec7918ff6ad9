// The work of Balance and Check that is done off the page's thread. All that goes either way is plain JSON.
import { type Plan, playPlan } from '../../../analysis/simulation/plan.js';
import type { Runs } from '../../../analysis/simulation/runs.js';
import type { Study } from '../../../analysis/simulation/study.js';
import type { Scenario } from '../../../model/game.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { type ClaimsNews, sampleClaims, searchClaims } from './claims.js';
import { type IdleRules, idleRules } from './idle-rules.js';
import {
  ownRulings,
  type RulingsOrder,
  type ShippedOrder,
  type ShippedRulings,
  underRules,
} from './rulings.js';
import { type SweepOrder, type Swept, sweptOf } from './swept.js';

export interface Orders {
  readonly study: { readonly plan: Plan; readonly range: Runs };
  readonly swept: SweepOrder;
  readonly sample: Parameters<typeof sampleClaims>[1];
  readonly search: Parameters<typeof searchClaims>[1];
  readonly idle: Scenario;
  readonly rulings: RulingsOrder;
  readonly shipped: ShippedOrder;
}

export interface Answers {
  readonly study: Study;
  readonly swept: Swept;
  readonly sample: ClaimsNews;
  readonly search: ClaimsNews;
  readonly idle: IdleRules;
  readonly rulings: ReturnType<typeof ownRulings>;
  readonly shipped: ShippedRulings;
}

export type JobName = keyof Orders;

export interface Job<K extends JobName = JobName> {
  readonly name: K;
  /** The id of the rule set. */
  readonly rules: string;
  readonly order: Orders[K];
}

/** A long job tells what it has so far, before it returns its last word. */
export type Tell<K extends JobName> = (soFar: Answers[K]) => void;

export type JobMessage<K extends JobName> =
  { readonly answer: Answers[K]; readonly isLast: boolean } | { readonly failure: string };

const JOBS: { readonly [K in JobName]: (ruleSet: RuleSet, order: Orders[K], tell: Tell<K>) => Answers[K] } = {
  study: (ruleSet, { plan, range }) => playPlan(ruleSet, plan, range),
  swept: sweptOf,
  sample: sampleClaims,
  search: searchClaims,
  idle: idleRules,
  rulings: ownRulings,
  shipped: underRules,
};

export function doJob<K extends JobName>(
  ruleSet: RuleSet,
  { name, order }: Job<K>,
  tell: Tell<K>,
): Answers[K] {
  return JOBS[name](ruleSet, order, tell);
}
