import type fc from 'fast-check';
import type { AnyStateMachine } from 'xstate';
import type { Correction, Game } from '../model/game.js';
import { own } from '../model/json.js';
import { SCENARIO_FORMAT } from '../model/limits.js';
import { ruleSetFor } from '../scenario/format.js';
import type { ScriptedCorrection } from './arbitraries/scripts.js';
import { battleCorrection } from './battle/corrections.js';
import { battleChecks } from './battle/index.js';
import { battleInvariants } from './battle/invariants.js';
import { battleScenarios } from './battle/scenarios.js';
import { generalChecks } from './general/index.js';
import { anyMovement } from './movement/properties.js';
import { waveCorrection } from './onslaught/corrections.js';
import { onslaughtChecks } from './onslaught/index.js';
import { onslaughtInvariants } from './onslaught/invariants.js';
import { onslaughtScenarios } from './onslaught/scenarios.js';
import type { Invariant, Verifiable } from './property.js';
import { OWN_PHASE } from './running/coverage.js';
import { asCheck, type Check } from './running/judge.js';

interface StockAnalysis {
  readonly checks: readonly Check[];
  /** For exhaustive search. Sampled games are held to more, by `checks`. */
  readonly invariants: readonly Invariant[];
  scenarios(ownRules: boolean): fc.Arbitrary<object>;
  /** The phases that its generated flows have beside the stock ones. */
  readonly addedPhases: readonly string[];
  correction(game: Game, planned: ScriptedCorrection): Correction;
}

// They are attached here, and not to the rule sets, to keep fast-check and all this out of the main entry.
const STOCK: Readonly<Record<string, StockAnalysis>> = {
  battle: {
    checks: battleChecks,
    invariants: battleInvariants,
    scenarios: battleScenarios,
    addedPhases: ['turns', OWN_PHASE],
    correction: battleCorrection,
  },
  onslaught: {
    checks: onslaughtChecks,
    invariants: onslaughtInvariants,
    scenarios: onslaughtScenarios,
    addedPhases: [OWN_PHASE],
    correction: waveCorrection,
  },
};

/** The machine's id alone would not do, since another game may have taken it. */
function stockAnalysis({ verifiedAs, machine }: Verifiable): StockAnalysis | undefined {
  return verifiedAs === machine.id ? own(STOCK, machine.id) : undefined;
}

export function checksOf(ruleSet: Verifiable): Check[] {
  const ours = stockAnalysis(ruleSet)?.checks ?? anyMovement(ruleSet);
  return [...generalChecks, ...ours, ...(ruleSet.properties ?? []).map(asCheck)];
}

export function stockInvariantsOf(ruleSet: Verifiable): readonly Invariant[] {
  return stockAnalysis(ruleSet)?.invariants ?? [];
}

export function ownCorrection(
  ruleSet: Verifiable,
  game: Game,
  planned: ScriptedCorrection,
): Correction | undefined {
  return stockAnalysis(ruleSet)?.correction(game, planned);
}

export function generatorOf(ruleSet: Verifiable, ownRules: boolean): Verifiable['scenarios'] {
  const ours = stockAnalysis(ruleSet)?.scenarios;
  // A copy of one of ours may go by another id.
  return (
    ruleSet.scenarios?.bind(ruleSet) ??
    (ours && (() => ours(ownRules).map((draft) => ({ ...draft, rules: ruleSet.id }))))
  );
}

/** A machine with each phase that our generator adds to this rule set's chart. */
export function widestMachineOf(ruleSet: Verifiable): AnyStateMachine | undefined {
  const flow = stockAnalysis(ruleSet)?.addedPhases.map((phase) => ({ phase }));
  if (!flow || ruleSet.scenarios) return undefined;
  const bare = { format: SCENARIO_FORMAT, rules: ruleSet.id, map: '', options: {}, flow };
  return ruleSetFor(ruleSet, bare).machine;
}
