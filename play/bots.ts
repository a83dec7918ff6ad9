import type { Choice, Question } from '../model/decision.js';
import { draw, seedRandom } from '../model/dice.js';
import type { Game } from '../model/game.js';
import { must } from '../model/json.js';
import { most } from '../model/lists.js';
import { type GameSnapshot, sharedView, waitingQuestion } from './choices.js';
import { lend } from './lend.js';
import type { RuleSet } from './rule-set.js';

export const BOT_NAMES = ['greedy', 'random', 'passive'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Answers the decision that a game waits for. Nothing once the game is over. */
export type Bot = (snapshot: GameSnapshot) => Choice | undefined;

/**
 * Keeps a bot's luck apart from the dice of the same seed. The generator is linear, so a seed that is only
 * shifted or flipped would give draws that follow the dice; multiplying breaks that.
 */
function scrambled(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16) ^ 0x5bd1e995, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Answers a question. `seen` gives the game as a side may see it. */
export type Player = (question: Question, seen: (side: string) => Game) => Choice;

/**
 * `greedy` takes what the rule set rates highest, `random` any choice, and `passive` declines what it can.
 * Each of them rolls a die that is left to it fairly.
 */
export function createPlayer(name: BotName, ruleSet: RuleSet, seed: number): Player {
  if (!BOT_NAMES.includes(name)) throw new RangeError(`A bot is one of: ${BOT_NAMES.join(', ')}`);
  let random = seedRandom(scrambled(seed));

  function byLuck({ events, weights = events.map(() => 1) }: Question): number {
    const [lot, next] = draw(
      random,
      weights.reduce((sum, weight) => sum + weight),
    );
    random = next;
    let passed = 0;
    return weights.findIndex((weight) => {
      passed += weight;
      return lot < passed;
    });
  }

  return (question, seen) => {
    const { events, pass, chance, by } = question;
    if (name === 'passive' && !chance) return must(pass ?? events[0], 'a choice');
    if (name !== 'greedy' || chance || !ruleSet.rate) return must(events[byLuck(question)], 'a choice');
    // A rule set's `rate` may sort the list that it is given.
    const rated = { ...question, events: events.slice() };
    const ratings = ruleSet.rate(seen(by), rated);
    return must(rated.events[ratings.indexOf(most(ratings))], 'a choice');
  };
}

/** A player that answers the decision of an actor's snapshot. */
export function createBot(name: BotName, ruleSet: RuleSet, seed = 1): Bot {
  const player = createPlayer(name, ruleSet, seed);
  return (snapshot) => {
    const question = waitingQuestion(snapshot);
    return question && lend(player(question, (side) => sharedView(snapshot, side)));
  };
}
