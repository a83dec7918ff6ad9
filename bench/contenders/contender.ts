import { type AnyStateMachine, createActor } from 'xstate';
import type { Choice, Question } from '../../model/decision.js';
import type { Game, GameInput } from '../../model/game.js';
import type { Entry, Fact } from '../../model/journal.js';
import { choices } from '../../play/choices.js';
import { engineOf } from '../../play/engine/index.js';

export type Hear = (fact: Fact, state: string) => void;

/** One way to run a rule set: it starts a game, which tells `hear` of each journal entry. */
export type Contender = (
  input: GameInput,
  hear: Hear,
) => {
  choices(): Question | undefined;
  send(event: Choice): void;
  finish(): Game;
};

export function actorOf(machine: AnyStateMachine, list = choices): Contender {
  return (input, hear) => {
    const actor = createActor(machine, { input });
    actor.on('*', (entry: Entry) => hear(entry, entry.state));
    actor.start();
    return {
      choices: () => list(actor.getSnapshot()),
      send: (event) => actor.send(event),
      finish: () => actor.getSnapshot().context,
    };
  };
}

export function engineFor(machine: AnyStateMachine): Contender {
  const engine = engineOf(machine);
  return (input, hear) => {
    const listener = { hear };
    let position = engine.start(input, listener);
    return {
      choices: () => engine.ask(position),
      send(event) {
        position = engine.take(position, event, listener);
      },
      finish: () => position.game,
    };
  };
}
