import type { Choice, Question } from '../../model/decision.js';
import type { Game } from '../../model/game.js';
import type { RuleSet } from '../rule-set.js';

export interface Ranked {
  readonly event: Choice;
  readonly weight: number;
}

/**
 * The choices with the share of attention that each deserves, `greedy`'s own first. The best of each type comes
 * early, since a rating that is wrong about a plan is wrong about all of its moves.
 */
export function rank(ruleSet: RuleSet, game: Game, question: Question): Ranked[] {
  // A rule set's `rate` may sort the list that it is given.
  const rated = { ...question, events: question.events.slice() };
  const ratings = ruleSet.rate?.(game, rated) ?? question.weights ?? [];
  const ahead = new Map<string, number>();
  return rated.events
    .map((event, place) => ({ event, rating: ratings[place] ?? 0 }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ event }, place) => {
      const ofItsType = ahead.get(event.type) ?? 0;
      ahead.set(event.type, ofItsType + 1);
      const rivalsAhead = ofItsType + 0.3 * Math.min(place - ofItsType, 3);
      return { event, weight: place === 0 ? 1 : 1 / (1.7 + rivalsAhead) };
    })
    .sort((a, b) => b.weight - a.weight);
}
