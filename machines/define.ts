import { type AnyStateMachine, and } from 'xstate';
import { remembered, whyNotAnswer } from '../guards/legality.js';
import type { Choice, Decision, Unchecked } from '../model/decision.js';
import type { Game, GameInput } from '../model/game.js';
import { learnPhrases } from '../model/phrasebook.js';
import { bindActions, decisionAt } from './actions.js';
import type { Guard, Rulebook } from './chart.js';
import { guardNames, guardParts, type Place, toConfig } from './config.js';
import { withLimits } from './limits.js';
import { type Config, RulesMachine } from './rules-machine.js';

type Implementations = AnyStateMachine['implementations'];

/** More steps than any valid scenario runs between decisions: it only stops a cycle of `always`. */
const MAX_MICROSTEPS = 5_000_000;

function bindGuards<G extends Game>(rulebook: Rulebook<G>): Implementations['guards'] {
  const plain = Object.entries<Guard<G>>(rulebook.guards).map(([name, guard]) => [
    name,
    ({ context }: { context: G }) => guard(context),
  ]);
  const joined = guardNames(rulebook.chart).map((name) => [name, and(guardParts(name))]);
  return {
    ...Object.fromEntries([...joined, ...plain]),
    isLegal: ({ context, event }: { context: G; event: Unchecked }, place: Place) =>
      whyNotAnswer(decisionAt(rulebook, place), context, event) === undefined,
  };
}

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
  const rulebook: Rulebook<G, E> = withLimits<G, E>({ ...written, decisions: Object.fromEntries(decisions) });
  if (rulebook.phrases) learnPhrases(rulebook.id, rulebook.phrases);
  const config: Config<G> = {
    ...toConfig({ ...rulebook.chart, id: rulebook.id }),
    id: rulebook.id,
    context: ({ input }: { input: GameInput }) => rulebook.setUp(input),
    on: { correct: { actions: { type: 'applyCorrection', params: { state: rulebook.id } } } },
    output: ({ context }: { context: G }) => ({ outcome: context.outcome }),
    options: { maxIterations: MAX_MICROSTEPS },
  };
  const implementations = {
    guards: bindGuards(rulebook),
    actions: bindActions(rulebook),
    actors: {},
    delays: {},
  };
  return new RulesMachine(rulebook, config, implementations);
}
