import { type AnyMachineSnapshot, type AnyStateMachine, emit, raise } from 'xstate';
import { evaluateGuard } from 'xstate/guards';
import { applyCorrection, decided } from '../../actions/table.js';
import { onlyAnswer } from '../../guards/legality.js';
import { joined } from '../../model/copying.js';
import type { Choice, Decision } from '../../model/decision.js';
import type { Correction, Game } from '../../model/game.js';
import type { Entry, Fact, Note } from '../../model/journal.js';
import { copyJson, type Json, must } from '../../model/json.js';
import type { Action, Following, Holds, Rulebook } from '../chart.js';
import type { Place } from './config.js';

// The one place that leans on how XState 5 runs its built-in actions: it calls their `resolve`, and takes
// from it the next snapshot and further actions to run. `enqueueActions` with `assign` would do the same,
// but works the state value and the tags out again after every action, though no state has changed.

type Further = { readonly type: string; readonly params: Choice };

type Emission = Further & { readonly params: Entry };

type Resolve<G> = (
  scope: unknown,
  snapshot: AnyMachineSnapshot,
  args: { readonly context: G; readonly event: Choice },
  place: Place,
) => [next: AnyMachineSnapshot, params: undefined, further: readonly Further[] | undefined];

function builtIn<G>(resolve: Resolve<G>): () => never {
  const unresolved = (): never => {
    throw new Error('Battlechart needs XState 5, from 5.31 on');
  };
  return Object.assign(unresolved, { resolve });
}

function journalled(fact: Fact, { state, phase }: Place): Emission {
  const entry: Record<string, Json | undefined> & Entry = joined(fact, { state });
  if (phase !== undefined && entry.phase === undefined) Object.assign(entry, { phase });
  // A listener may change an entry, so it shares nothing with the game.
  for (const key in entry) if (typeof entry[key] === 'object') entry[key] = copyJson(entry[key]);
  return { type: 'emitEntry', params: entry };
}

function bindAction<G extends Game>(action: Action<G>, following?: Following<G>): () => never {
  return builtIn<G>((_, snapshot, { context, event }, place) => {
    let entries: Emission[] | undefined;
    const note: Note = (fact) => {
      entries ??= [];
      entries.push(journalled(fact, place));
    };
    const next = action(context, note, event);
    const after = next === context ? snapshot : joined(snapshot, { context: next });
    if (!following || !entries) return [after, undefined, entries];
    const holds: Holds = (guard) => evaluateGuard(guard, next, event, after);
    return [
      after,
      undefined,
      entries.map(({ params }) => journalled(following.retell(params, holds), place)),
    ];
  });
}

export function decisionAt<G>({ decisions }: Rulebook<G>, { asks = '' }: Place): Decision<G> {
  return must(decisions[asks], 'a decision for each state that takes events');
}

/** table.only-answer */
function bindOnlyAnswer<G extends Game>(rulebook: Rulebook<G>): () => never {
  return builtIn<G>((_, snapshot, { context, event: cause }, place) => {
    const movesOn = place.unless?.some((guard) => evaluateGuard(guard, context, cause, snapshot));
    const question = movesOn ? undefined : decisionAt(rulebook, place).ask(context);
    const event = question && onlyAnswer(question);
    if (!event) return [snapshot, undefined, undefined];
    return [
      snapshot,
      undefined,
      [journalled(decided(question, event), place), { type: 'raiseAnswer', params: copyJson(event) }],
    ];
  });
}

export function bindActions<G extends Game>(
  rulebook: Rulebook<G>,
  following?: Following<G>,
): AnyStateMachine['implementations']['actions'] {
  const correct = (game: G, note: Note, event: Correction): G =>
    applyCorrection(game, note, event, rulebook.corrections?.apply);
  const actions = Object.entries<Action<G>>({ ...rulebook.actions, applyCorrection: correct });
  return Object.fromEntries([
    ...actions.map(([name, action]) => [name, bindAction(action, following)]),
    ['takeOnlyAnswer', bindOnlyAnswer(rulebook)],
    ['emitEntry', emit((_, entry: Entry) => entry)],
    ['raiseAnswer', raise((_, answer: Choice) => answer)],
  ]);
}
