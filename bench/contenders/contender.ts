import { type AnyStateMachine, createActor } from 'xstate';
import type { Rulebook } from '../../machines/chart.js';
import type { Choice, Question } from '../../model/decision.js';
import type { Game, GameInput } from '../../model/game.js';
import type { Entry } from '../../model/journal.js';
import { choices } from '../../play/choices.js';
import { bareLoop } from './bare-loop.js';

/** One way to run a rule set: it starts a game, which tells `hear` of each journal entry. */
export type Contender = (
  input: GameInput,
  hear: (entry: Entry) => void,
) => {
  choices(): Question | undefined;
  send(event: Choice): void;
  finish(): Game;
};

export function actorOf(machine: AnyStateMachine): Contender {
  return (input, hear) => {
    const actor = createActor(machine, { input });
    actor.on('*', hear);
    actor.start();
    return {
      choices: () => choices(actor.getSnapshot()),
      send: (event) => actor.send(event),
      finish: () => actor.getSnapshot().context,
    };
  };
}

export function loopOf<G extends Game>(rulebook: Rulebook<G>): Contender {
  const { setUp, stopAt, answer, advance } = bareLoop(rulebook);
  return (input, hear) => {
    let position = setUp(input);
    return {
      choices: () => stopAt(position.state).decision?.ask(position.game),
      send(event) {
        for (let next = answer(position, event, hear); next; next = advance(next, hear)) position = next;
      },
      finish: () => position.game,
    };
  };
}
