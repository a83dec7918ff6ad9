import { type AnyStateMachine, and } from 'xstate';
import { whyNotAnswer } from '../../guards/legality.js';
import type { Choice, Unchecked } from '../../model/decision.js';
import type { Game, GameInput } from '../../model/game.js';
import { fitting, type Guard, MOST_STEPS, type Rulebook } from '../chart.js';
import { guardName, guardParts, type Node, nodesOf, outline } from '../outline.js';
import { bindActions, decisionAt } from './actions.js';
import { type Place, toConfig } from './config.js';
import { type Config, RulesMachine, type Typing } from './rules-machine.js';

function bindGuards<G extends Game>(
  rulebook: Rulebook<G>,
  root: Node,
): AnyStateMachine['implementations']['guards'] {
  const plain = Object.entries<Guard<G>>(rulebook.guards).map(([name, guard]) => [
    name,
    ({ context }: { context: G }) => guard(context),
  ]);
  const joined = nodesOf(root)
    .flatMap(({ state }) => state.always ?? [])
    .flatMap((branch) => guardName(branch) ?? [])
    .map((name) => [name, and(guardParts(name))]);
  return {
    ...Object.fromEntries([...joined, ...plain]),
    isLegal: ({ context, event }: { context: G; event: Unchecked }, place: Place) =>
      whyNotAnswer(decisionAt(rulebook, place), context, event) === undefined,
  };
}

export function createMachine<G extends Game, E extends Choice, T extends Typing = Typing>(
  rulebook: Rulebook<G, E>,
): RulesMachine<G, E, T> {
  const root = outline(rulebook.chart, rulebook.id);
  const config: Config<G> = {
    ...toConfig(root),
    context: ({ input }: { input: GameInput }) => fitting(rulebook, rulebook.setUp(input)),
    on: { correct: { actions: { type: 'applyCorrection', params: { state: rulebook.id } } } },
    output: ({ context }: { context: G }) => ({ outcome: context.outcome }),
    options: { maxIterations: MOST_STEPS },
  };
  const implementations = {
    guards: bindGuards(rulebook, root),
    actions: bindActions(rulebook),
    actors: {},
    delays: {},
  };
  return new RulesMachine(rulebook, config, implementations);
}
