import {
  type AnyActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  createActor,
  type InspectionEvent,
  isMachineSnapshot,
  pathToStateValue,
  type StateValue,
} from 'xstate';
import type { Entry } from '../../model/journal.js';
import { sharedView, waitingQuestion, whyNot } from '../choices.js';
import { throwIfBroken } from '../session.js';
import type { Engine, Listener, Position } from './engine.js';

export interface ActorPosition extends Position {
  readonly snapshot: AnyMachineSnapshot;
}

export function pathOf(value: StateValue | undefined): string {
  if (typeof value !== 'object') return value ?? '';
  return Object.entries(value)
    .map(([key, inner]) => `${key}.${pathOf(inner)}`)
    .join();
}

/** Runs the machine as a real actor. To go on from an earlier position, it starts another. */
export function onActor(
  machine: AnyStateMachine,
  watch?: (event: InspectionEvent) => void,
): Engine<ActorPosition> {
  let live: AnyActor | undefined;
  let listening: Listener | undefined;

  function inspect(event: InspectionEvent): void {
    watch?.(event);
    if (event.type === '@xstate.microstep' && isMachineSnapshot(event.snapshot))
      listening?.visit?.(pathOf(event.snapshot.value));
  }

  function spawn(options: object): AnyActor {
    const actor = createActor(machine, { ...options, inspect });
    throwIfBroken(actor);
    actor.on('*', ({ state, ...fact }: Entry) => listening?.hear?.(fact, state));
    // Heard here, an error is not thrown again out of a timer.
    actor.subscribe({ error: () => {} });
    live = actor.start();
    return actor;
  }

  function positionOf(actor: AnyActor): ActorPosition {
    throwIfBroken(actor);
    const snapshot: AnyMachineSnapshot = actor.getSnapshot();
    return {
      game: snapshot.context,
      state: pathOf(snapshot.value),
      isOver: snapshot.status === 'done',
      snapshot,
    };
  }

  return {
    start(input, listener) {
      listening = listener;
      const position = positionOf(spawn({ input }));
      listener?.visit?.(position.state);
      return position;
    },
    resume(state, game) {
      const value = pathToStateValue(state.split('.'));
      const snapshot: AnyMachineSnapshot = machine.resolveState({ value, context: game });
      return { game, state, isOver: snapshot.status === 'done', snapshot };
    },
    ask: ({ snapshot }) => waitingQuestion(snapshot),
    take(position, event, listener) {
      const { snapshot, game } = position;
      listening = undefined;
      const actor =
        live?.getSnapshot() === snapshot ? live : spawn({ snapshot, input: { scenario: game.scenario } });
      const before = actor.getSnapshot();
      listening = listener;
      actor.send(event);
      return actor.getSnapshot() === before && whyNot(snapshot, event) ? position : positionOf(actor);
    },
    whyNot: ({ snapshot }, event) => whyNot(snapshot, event),
    view: ({ snapshot }, side) => sharedView(snapshot, side),
  };
}
