import { addTotals, NO_TOTALS, simulate } from '../../../analysis/simulation/index.js';
import { FIRST_RUN } from '../../../analysis/simulation/runs.js';
import type { Scenario } from '../../../model/game.js';
import { must } from '../../../model/json.js';
import type { BotName } from '../../../play/bot-names.js';
import type { RuleSet } from '../../../play/rule-set.js';

export interface Order {
  readonly scenario: Scenario;
  readonly runs: number;
  readonly bot: BotName;
}

const BATCH = 5;
const REPORT_MS = 200;

/** In the worker: plays the games of an order, and posts the totals as they grow. */
export function serveSimulations(ruleSets: readonly RuleSet[]): void {
  addEventListener('message', ({ data: { scenario, runs, bot } }: MessageEvent<Order>) => {
    const ruleSet = must(
      ruleSets.find(({ id }) => id === scenario.rules),
      'the rule set of the scenario',
    );
    let totals = NO_TOTALS;
    while (totals.runs < runs) {
      const until = performance.now() + REPORT_MS;
      do {
        const batch = { runs: Math.min(BATCH, runs - totals.runs), from: FIRST_RUN + totals.runs, bot };
        totals = addTotals(totals, simulate(ruleSet, scenario, batch));
      } while (totals.runs < runs && performance.now() < until);
      postMessage(totals);
    }
  });
}
