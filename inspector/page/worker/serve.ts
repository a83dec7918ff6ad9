// What the page does off its own thread: simulations, and the decisions of a bot that is slow.
import { addTotals, NO_TOTALS, simulate } from '../../../analysis/simulation/index.js';
import { FIRST_RUN } from '../../../analysis/simulation/runs.js';
import type { Scenario } from '../../../model/game.js';
import { must } from '../../../model/json.js';
import type { BotName } from '../../../play/bot-names.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { answersTo, type Puzzle } from './puzzle.js';

export interface Order {
  readonly scenario: Scenario;
  readonly runs: number;
  readonly bot: BotName;
}

const REPORT_MS = 200;

/** Posts the totals as they grow, and so after each game if games are slow. */
function playOrder(ruleSet: RuleSet, { scenario, runs, bot }: Order): void {
  let totals = NO_TOTALS;
  while (totals.runs < runs) {
    const until = performance.now() + REPORT_MS;
    do
      totals = addTotals(
        totals,
        simulate(ruleSet, scenario, { runs: 1, from: FIRST_RUN + totals.runs, bot }),
      );
    while (totals.runs < runs && performance.now() < until);
    postMessage(totals);
  }
}

export function serve(ruleSets: readonly RuleSet[]): void {
  const ruleSetOf = ({ rules }: Scenario): RuleSet =>
    must(
      ruleSets.find(({ id }) => id === rules),
      'the rule set of the scenario',
    );
  addEventListener('message', ({ data }: MessageEvent<Order | Puzzle>) => {
    if (!('record' in data)) return playOrder(ruleSetOf(data.scenario), data);
    for (const answer of answersTo(ruleSetOf(data.record.scenario), data)) postMessage(answer);
  });
}
