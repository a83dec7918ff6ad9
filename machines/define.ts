import { remembered } from '../guards/legality.js';
import type { Choice, Decision } from '../model/decision.js';
import type { Game } from '../model/game.js';
import { learnPhrases } from '../model/phrasebook.js';
import type { Rulebook } from './chart.js';
import { checkChart } from './dialect.js';
import { withEffectSteps } from './effect-steps.js';
import { createMachine } from './xstate/create.js';
import type { RulesMachine } from './xstate/rules-machine.js';

/** Binds a chart to its guards, actions and decisions, by name. The result is an ordinary XState machine. */
export function defineMachine<
  G extends Game,
  E extends Choice,
  GuardName extends string,
  ActionName extends string,
  DecisionName extends string,
>(written: Rulebook<G, E, GuardName, ActionName, DecisionName>): RulesMachine<G, E> {
  const decisions = Object.entries<Decision<G, E>>(written.decisions).map(([name, one]) => [
    name,
    remembered(one),
  ]);
  const rulebook = withEffectSteps<G, E>({ ...written, decisions: Object.fromEntries(decisions) });
  checkChart(rulebook);
  if (rulebook.phrases) learnPhrases(rulebook.id, rulebook.phrases);
  return createMachine(rulebook);
}
