import { type ActionFunction, type AnyStateMachine, and, enqueueActions } from 'xstate';
import { applyCorrection } from '../actions/table.js';
import { onlyAnswer, remembered, whyNotAnswer } from '../guards/legality.js';
import type { Choice, Decision, Unchecked } from '../model/decision.js';
import type { Correction, Game, GameInput } from '../model/game.js';
import type { Entry, Note } from '../model/journal.js';
import { must } from '../model/json.js';
import { learnPhrases } from '../model/phrasebook.js';
import type { Action, Guard, Rulebook } from './chart.js';
import { guardNames, guardParts, type Place, toConfig } from './config.js';
import { type Config, RulesMachine } from './rules-machine.js';

type Implementations = AnyStateMachine['implementations'];
type BoundAction<G extends Game> = ActionFunction<
  G,
  Choice,
  Choice,
  Place,
  never,
  never,
  { type: string },
  never,
  Entry
>;

/** Above a whole game of the largest scenario that needs no decision; it only stops a cycle of `always`. */
const MAX_MICROSTEPS = 5_000_000;

function bindAction<G extends Game>(action: Action<G>): BoundAction<G> {
  return enqueueActions<G, Choice, Place, Choice, never, never, { type: string }, never, Entry>(
    ({ context, event, enqueue }, { state }) => {
      const next = action(context, (fact) => enqueue.emit({ ...fact, state }), event);
      if (next !== context) enqueue.assign(() => next);
    },
  );
}

/** table.only-answer */
function bindOnlyAnswer<G extends Game>(rulebook: Rulebook<G>): BoundAction<G> {
  return enqueueActions<G, Choice, Place, Choice, never, never, { type: string }, never, Entry>(
    ({ context, enqueue, check }, place) => {
      if (place.unless?.some((guard) => check(guard))) return;
      const question = decisionAt(rulebook, place).ask(context);
      const event = onlyAnswer(question);
      if (!event) return;
      const { kind, unit } = question;
      const about = unit === undefined ? {} : { unit };
      enqueue.emit({
        type: 'decided',
        rule: 'table.only-answer',
        question: kind,
        ...about,
        event,
        state: place.state,
      });
      enqueue.raise(event);
    },
  );
}

function bindActions<G extends Game>(rulebook: Rulebook<G>): Implementations['actions'] {
  const correct = (game: G, note: Note, event: Correction): G =>
    applyCorrection(game, note, event, rulebook.corrections?.apply);
  const actions = Object.entries<Action<G>>({ ...rulebook.actions, applyCorrection: correct });
  return Object.fromEntries([
    ...actions.map(([name, action]) => [name, bindAction(action)]),
    ['takeOnlyAnswer', bindOnlyAnswer(rulebook)],
  ]);
}

function decisionAt<G>({ decisions }: Rulebook<G>, { asks = '' }: Place): Decision<G> {
  return must(decisions[asks], 'a decision for each state that takes events');
}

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
  const rulebook: Rulebook<G, E> = { ...written, decisions: Object.fromEntries(decisions) };
  if (rulebook.phrases) learnPhrases(rulebook.id, rulebook.phrases);
  const config: Config<G> = {
    ...toConfig(rulebook.chart),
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
