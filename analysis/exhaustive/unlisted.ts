// The legal events that a question does not list, which in our games are other routes to a listed hex.
import type { StateValue } from 'xstate';
import type { Choice, Decision, Question } from '../../model/decision.js';
import type { Game } from '../../model/game.js';
import { isRulesMachine } from '../../play/choices.js';
import type { Position } from '../../play/engine/engine.js';
import type { RuleSet } from '../../play/rule-set.js';

export const MOST_ROUTES_OF_A_MOVE = 10_000;

/** The bound on states alone would not bound the time, since thousands of routes may lead to one state. */
export function mostRoutes(maxStates: number): number {
  return Math.max(2 * maxStates, 100_000);
}

/** Why some legal event may have been left out: there were too many, or a decision does not say what they are. */
export type Gap = 'routes' | 'unlisted';

export interface Unlisted {
  /** Those that might lead where no listed event does. The rules may refuse some of them. */
  readonly events: readonly Choice[];
  readonly gap?: Gap;
}

export type UnlistedFinder = (position: Position, question: Question) => Unlisted;

const NONE: Unlisted = { events: [] };

function stateValueOf(path: string): StateValue {
  const dot = path.indexOf('.');
  return dot < 0 ? path : { [path.slice(0, dot)]: stateValueOf(path.slice(dot + 1)) };
}

function decisionFinder({ machine }: RuleSet): (position: Position) => Decision<Game> | undefined {
  const known = new Map<string, Decision<Game> | undefined>();
  return ({ state, game }) => {
    if (!known.has(state) && isRulesMachine(machine))
      known.set(state, machine.decisionAt({ status: 'active', value: stateValueOf(state), context: game }));
    return known.get(state);
  };
}

/** A proof does not take the word of anyone's code but ours that a route makes no difference. */
export function unlistedFinder(ruleSet: RuleSet, maxStates: number, isProof: boolean): UnlistedFinder {
  const { machine, verifiedAs } = ruleSet;
  const decisionAt = decisionFinder(ruleSet);
  // Where a decision of ours has a `judge` and no `unlisted`, it only explains refusals.
  const hasOurDecisions = verifiedAs === machine.id;
  const hasOurActions = hasOurDecisions && isRulesMachine(machine) && machine.provided.length === 0;
  let left = mostRoutes(maxStates);

  function upToTheBound(all: Iterable<Choice>, question: Question): Unlisted {
    const listed = new Set(question.events.map((event) => JSON.stringify(event)));
    const events: Choice[] = [];
    for (const event of all) {
      if (listed.has(JSON.stringify(event))) continue;
      if (left === 0 || events.length === MOST_ROUTES_OF_A_MOVE) {
        // Nothing can be proved now, so the time is better spent on the listed choices.
        left = 0;
        return { events, gap: 'routes' };
      }
      events.push(event);
      left -= 1;
    }
    return { events };
  }

  return (position, question) => {
    const decision = decisionAt(position);
    if (!decision?.judge) return NONE;
    if (!decision.unlisted) return isProof && !hasOurDecisions ? { events: [], gap: 'unlisted' } : NONE;
    if ((hasOurActions || !isProof) && decision.listsEveryResult?.(position.game)) return NONE;
    return upToTheBound(decision.unlisted(position.game), question);
  };
}
