import type { Choice } from '../model/decision.js';
import type { Game } from '../model/game.js';
import { FURTHER_MOVEMENT_PHRASES } from '../texts/index.js';
import { bound, machineFrom } from './bind.js';
import type { Rulebook } from './chart.js';
import { checkChart } from './dialect.js';
import { withEndingByEffect } from './effect-steps.js';
import type { RulesMachine } from './xstate/rules-machine.js';

/** Binds a chart to its guards, actions and decisions, by name. The result is an ordinary XState machine. */
export function defineMachine<
  G extends Game,
  E extends Choice,
  GuardName extends string,
  ActionName extends string,
  DecisionName extends string,
>(written: Rulebook<G, E, GuardName, ActionName, DecisionName>): RulesMachine<G, E> {
  // A game of one's own may use any of the movement rules.
  const rulebook = withEndingByEffect(bound<G, E>(written, FURTHER_MOVEMENT_PHRASES));
  checkChart(rulebook);
  return machineFrom(rulebook, false);
}
