import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { evaluateGuard } from 'xstate/guards';
import type { Choice } from '../../model/decision.js';
import type { Game } from '../../model/game.js';
import type { Following, Rulebook } from '../chart.js';
import { bindActions } from './actions.js';

type Implementations = AnyStateMachine['implementations'];

type Replacements = Partial<Readonly<Record<'guards' | 'actions', object>>>;

/** XState would take a misspelt name, and never use it. */
export function checkNames({ id, implementations }: AnyStateMachine, given: Replacements): void {
  for (const kind of ['guards', 'actions'] as const) {
    const unknown = Object.keys(given[kind] ?? {}).find(
      (name) => !Object.hasOwn(implementations[kind], name),
    );
    if (unknown !== undefined)
      throw new RangeError(`provide() was given "${unknown}", which is not one of the ${kind} of ${id}`);
  }
}

/** XState hands the snapshot to a guard's `check`, as it does for its own `and`, and so its parts can be looked up. */
function madeOfOthers<G extends Game>(guard: Following<G>['guards'][string]): () => boolean {
  const check = (snapshot: AnyMachineSnapshot, { context, event }: { context: G; event: Choice }): boolean =>
    guard(context, (part) => evaluateGuard(part, context, event, snapshot));
  return Object.assign(() => false, { check });
}

/** The guards and actions that follow replaced guards. The stock ones are faster, so only `provide()` uses these. */
export function followers<G extends Game>(
  rulebook: Rulebook<G>,
): Pick<Implementations, 'guards' | 'actions'> {
  const { following } = rulebook;
  const guards = Object.entries(following?.guards ?? {}).map(([name, guard]) => [name, madeOfOthers(guard)]);
  return { guards: Object.fromEntries(guards), actions: bindActions(rulebook, following) };
}
