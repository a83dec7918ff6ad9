import { own } from '../model/json.js';
import { battleChecks } from './battle/index.js';
import { battleScenarios } from './battle/scenarios.js';
import { generalChecks } from './general/index.js';
import { anyMovement } from './movement/properties.js';
import { onslaughtChecks } from './onslaught/index.js';
import { onslaughtScenarios } from './onslaught/scenarios.js';
import type { Verifiable } from './property.js';
import { asCheck, type Check } from './running/judge.js';

interface StockAnalysis {
  readonly checks: readonly Check[];
  readonly scenarios: Verifiable['scenarios'];
}

// They are attached here, and not to the rule sets, to keep fast-check and all this out of the main entry.
const STOCK: Readonly<Record<string, StockAnalysis>> = {
  battle: { checks: battleChecks, scenarios: battleScenarios },
  onslaught: { checks: onslaughtChecks, scenarios: onslaughtScenarios },
};

/** The machine's id alone would not do, since another game may have taken it. */
function stockAnalysis({ verifiedAs, machine }: Verifiable): StockAnalysis | undefined {
  return verifiedAs === machine.id ? own(STOCK, machine.id) : undefined;
}

export function checksOf(ruleSet: Verifiable): Check[] {
  const ours = stockAnalysis(ruleSet)?.checks ?? anyMovement(ruleSet);
  return [...generalChecks, ...ours, ...(ruleSet.properties ?? []).map(asCheck)];
}

export function generatorOf(ruleSet: Verifiable): Verifiable['scenarios'] {
  const ours = stockAnalysis(ruleSet)?.scenarios;
  // A copy of one of ours may go by another id.
  return (
    ruleSet.scenarios?.bind(ruleSet) ??
    (ours && ((tools) => ours(tools).map((draft) => ({ ...draft, rules: ruleSet.id }))))
  );
}
