import type { RuleSet } from '../play/rule-set.js';
import { battle } from './battle/index.js';
import { onslaught } from './onslaught/index.js';

export const STOCK_RULE_SETS: readonly RuleSet[] = [battle, onslaught];

/** These rule sets, and those of ours whose ids they do not take over. */
export function withStock(own: readonly RuleSet[]): RuleSet[] {
  return [...own, ...STOCK_RULE_SETS.filter((stock) => own.every(({ id }) => id !== stock.id))];
}
