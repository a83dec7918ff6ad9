import {
  type Choice,
  type Decision,
  type Question,
  type Refusal,
  refusal,
  type Unchecked,
} from '../model/decision.js';
import type { Game, StartEvent } from '../model/game.js';
import { isObject, sameJson } from '../model/json.js';

export function isEvent(value: unknown): value is Unchecked {
  return isObject(value) && typeof value.type === 'string';
}

export const startDecision: Decision<Game, StartEvent> = {
  ask: () => ({
    type: 'question',
    kind: 'start',
    by: 'table',
    rule: 'table.start',
    events: [{ type: 'start' }],
    waits: true,
  }),
};

/** The chart, the list and the guard all ask about one context in turn; the search is done once. */
export function remembered<G, E extends Choice>(decision: Decision<G, E>): Decision<G, E> {
  let last: { game: G; question: Question<E> } | undefined;
  return {
    ...decision,
    ask(game) {
      if (last?.game !== game) last = { game, question: decision.ask(game) };
      return last.question;
    },
  };
}

export function onlyAnswer<E extends Choice>({ events, waits }: Question<E>): E | undefined {
  return events.length === 1 && !waits ? events[0] : undefined;
}

/** Nothing if the event answers the decision, or else the rule that refuses it. */
export function whyNotAnswer<G>(decision: Decision<G>, game: G, event: Unchecked): Refusal | undefined {
  const question = decision.ask(game);
  const listedEvents: readonly Unchecked[] = question.events;
  if (listedEvents.includes(event) || question.events.some((listed) => sameJson(listed, event)))
    return undefined;
  const verdict = decision.judge?.(game, event);
  if (verdict) return verdict === 'legal' ? undefined : verdict;
  const isAsked = question.events.some(({ type }) => type === event.type);
  return refusal(question.rule, isAsked ? 'not-listed' : 'not-now');
}
