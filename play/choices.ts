import type { Rulebook } from '../machines/chart.js';
import { keepScenario, readEvent } from '../machines/intake.js';
import type { RulesMachine, Standing } from '../machines/xstate/rules-machine.js';
import { changed } from '../model/copying.js';

import type { Choice, Question, Refusal } from '../model/decision.js';
import type { Correction, Game } from '../model/game.js';
import { copyJson, isObject } from '../model/json.js';
import { lend } from './lend.js';

/** A snapshot of a machine from this package, or from `defineMachine`. */
export interface GameSnapshot<G extends Game = Game, E = Choice> extends Standing<G> {
  readonly machine: object;
  can(event: E): boolean;
}

/** An event that a machine lists. Any of its fields may be read, as of a plain `Choice`. */
export type Listed<E> = Exclude<E, Correction> & Choice;

// Not `instanceof`: a module of a user's own may bring a second copy of this package.
export function isRulesMachine<G extends Game, E extends Choice>(
  machine: unknown,
): machine is RulesMachine<G, E> {
  return isObject(machine) && 'rulebook' in machine;
}

export function machineOf<G extends Game, E extends Choice>({
  machine,
}: {
  machine: object;
}): RulesMachine<G, E> {
  if (isRulesMachine<G, E>(machine)) return machine;
  throw new TypeError(
    'Expected actor.getSnapshot() of a Battlechart machine; a persisted snapshot needs an actor first',
  );
}

/** The very question that the machine checks events against. It must not reach a caller. */
export function waitingQuestion<G extends Game, E extends Choice>(
  snapshot: GameSnapshot<G, E>,
): Question<Exclude<E, Correction>> | undefined {
  return machineOf<G, Exclude<E, Correction>>(snapshot).decisionAt(snapshot)?.ask(snapshot.context);
}

/** Who decides what, and the legal events, as a copy. Nothing once the game is over. */
export function choices<G extends Game, E extends Choice>(
  snapshot: GameSnapshot<G, E>,
): Question<Exclude<E, Correction>> | undefined {
  const question = waitingQuestion(snapshot);
  if (!question) return undefined;
  const { events, pass } = question;
  const about = copyJson({ ...question, events: [] });
  return { ...about, events: events.map(lend), ...(pass && { pass: lend(pass) }) };
}

/** Nothing if the event would be accepted, or else the rule that refuses it. The event may be any junk. */
export function whyNot<G extends Game>(
  snapshot: GameSnapshot<G, never>,
  event: unknown,
): Refusal | undefined {
  return copyJson(machineOf<G, Choice>(snapshot).whyNot(snapshot, readEvent(event)));
}

export function seenBy<G extends Game>(rulebook: Rulebook<G>, game: G, side: string): G {
  return changed(rulebook.view?.(game, side) ?? game, { random: [] });
}

/** As `view`, but it shares its parts with the game. */
export function sharedView<G extends Game>(snapshot: GameSnapshot<G, never>, side: string): G {
  return seenBy(machineOf<G, Choice>(snapshot).rulebook, snapshot.context, side);
}

/** The game as one side may see it: without the dice to come, and whatever the rule set hides. */
export function view<G extends Game>(snapshot: GameSnapshot<G, never>, side: string): G {
  const seen = sharedView(snapshot, side);
  // A board is kept for each scenario object, so that one part is read-only and not a copy.
  const { scenario, ...rest } = seen;
  return { ...seen, ...copyJson(rest), scenario: keepScenario(scenario) };
}
