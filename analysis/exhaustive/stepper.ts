import {
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateNode,
  createActor,
  fromTransition,
  type InspectionEvent,
} from 'xstate';
import type { Choice } from '../../model/decision.js';
import type { Scenario } from '../../model/game.js';
import type { Entry } from '../../model/journal.js';
import type { RuleSet } from '../../play/rule-set.js';
import { throwIfBroken } from '../../play/session.js';

export type Stepped =
  { readonly snapshot: AnyMachineSnapshot; readonly winner?: string } | { readonly error: string };

export interface Stepper {
  readonly start: AnyMachineSnapshot;
  step(from: AnyMachineSnapshot, event: Choice): Stepped;
  /** Every state of the chart that a step has entered, if only in passing. */
  readonly reached: ReadonlySet<AnyStateNode>;
}

type Step = { readonly type: 'step'; readonly from: AnyMachineSnapshot; readonly event: Choice };

/** Steps from any snapshot. XState's `transition()` would build an actor for each step; here one lends its scope to all. */
export function createStepper({ machine }: RuleSet, scenario: Scenario): Stepper {
  const reached = new Set<AnyStateNode>();
  const inspect = (inspected: InspectionEvent): void => {
    if (inspected.type !== '@xstate.microstep') return;
    for (const node of Reflect.get(inspected.snapshot, '_nodes')) reached.add(node);
  };
  const opening = createActor(machine, { input: { scenario, dice: 'manual' }, inspect });
  throwIfBroken(opening);
  const start: AnyMachineSnapshot = opening.getSnapshot();
  for (const node of start._nodes) reached.add(node);

  const logic = fromTransition(
    (_: Stepped, { from, event }: Step, scope: AnyActorScope): Stepped => {
      try {
        return { snapshot: machine.transition(from, event, scope) };
      } catch (error) {
        return { error: String(error) };
      }
    },
    { snapshot: start },
  );
  const lender = createActor(logic, { inspect }).start();
  let winner: string | undefined;
  lender.on('ended', (entry: Partial<Entry>) => {
    winner = entry.winner;
  });
  return {
    start,
    reached,
    step(from, event) {
      winner = undefined;
      lender.send({ type: 'step', from, event });
      const stepped = lender.getSnapshot().context;
      return winner === undefined ? stepped : { ...stepped, winner };
    },
  };
}
