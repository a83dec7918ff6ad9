import type { Choice, Question } from '../../model/decision.js';
import type { Scenario } from '../../model/game.js';
import type { Engine, Listener, Position } from '../../play/engine/engine.js';
import { engineOf } from '../../play/engine/index.js';
import type { RuleSet } from '../../play/rule-set.js';

export type Stepped =
  | { readonly position: Position; readonly winner?: string }
  | { readonly error: string; readonly isRefusal?: true };

export interface Stepper {
  readonly start: Position;
  ask(position: Position): Question | undefined;
  step(from: Position, event: Choice): Stepped;
  /** The path of every innermost state that a step has come to, if only in passing. */
  readonly reached: ReadonlySet<string>;
}

/** The engine, with dice as choices, and with whatever goes wrong in the rules as a value. */
export function createStepper(
  { machine }: RuleSet,
  scenario: Scenario,
  engine: Engine = engineOf(machine),
): Stepper {
  const reached = new Set<string>();
  let winner: string | undefined;
  const listener: Listener = {
    hear(fact) {
      if (fact.type === 'ended') winner = fact.winner;
    },
    visit: (state) => reached.add(state),
  };
  return {
    start: engine.start({ scenario, dice: 'manual' }, listener),
    reached,
    ask: engine.ask,
    step(from, event) {
      winner = undefined;
      try {
        const position = engine.take(from, event, listener);
        const refused = position === from && engine.whyNot(from, event);
        return refused
          ? { error: `${refused.rule} refuses a listed choice`, isRefusal: true }
          : { position, winner };
      } catch (error) {
        return { error: String(error) };
      }
    },
  };
}
