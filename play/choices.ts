import type { RulesMachine, Standing } from '../machines/rules-machine.js';
import type { Choice, Question, Refusal } from '../model/decision.js';
import type { Correction, Game } from '../model/game.js';

import { isObject } from '../model/json.js';

/** A snapshot of a machine from this package, or from `defineMachine`. */
export interface GameSnapshot<G extends Game = Game, E = Choice> extends Standing<G> {
  readonly machine: object;
  can(event: E): boolean;
}

// Not `instanceof`: a module of a user's own may bring a second copy of this package.
function isRulesMachine<G extends Game, E extends Choice>(machine: unknown): machine is RulesMachine<G, E> {
  return isObject(machine) && 'rulebook' in machine;
}

function machineOf<G extends Game, E extends Choice>({ machine }: { machine: object }): RulesMachine<G, E> {
  if (isRulesMachine<G, E>(machine)) return machine;
  throw new TypeError(
    'Expected actor.getSnapshot() of a Battlechart machine; a persisted snapshot needs an actor first',
  );
}

/** Who decides what, and the legal events. Nothing once the game is over. */
export function choices<G extends Game, E extends Choice>(
  snapshot: GameSnapshot<G, E>,
): Question<Exclude<E, Correction>> | undefined {
  const question = machineOf<G, Exclude<E, Correction>>(snapshot).decisionAt(snapshot)?.ask(snapshot.context);
  // The machine checks events against this very list, so a caller who sorts it gets a copy.
  return question && { ...question, events: [...question.events] };
}

/** Nothing if the event would be accepted, or else the rule that refuses it. The event may be any junk. */
export function whyNot<G extends Game>(
  snapshot: GameSnapshot<G, never>,
  event: unknown,
): Refusal | undefined {
  return machineOf<G, Choice>(snapshot).whyNot(snapshot, event);
}

/** The game as one side may see it: without the dice to come, and whatever the rule set hides. */
export function view<G extends Game>(snapshot: GameSnapshot<G, never>, side: string): G {
  const { context } = snapshot;
  return { ...(machineOf<G, Choice>(snapshot).rulebook.view?.(context, side) ?? context), random: [] };
}
