import type { Choice, Question } from '../model/decision.js';
import { draw, seedRandom } from '../model/dice.js';
import { must } from '../model/json.js';
import { choices, type GameSnapshot, view } from './choices.js';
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

/**
 * `greedy` takes what the rule set rates highest, `random` any choice, and `passive` declines what it can.
 * Each of them rolls a die that is left to it fairly.
 */
export function createBot(name: BotName, ruleSet: RuleSet, seed = 1): Bot {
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

  return (snapshot) => {
    const question = choices(snapshot);
    if (!question) return undefined;
    const { events, pass, chance, by } = question;
    if (name === 'passive' && !chance) return pass ?? events[0];
    const ratings = name === 'greedy' && !chance ? ruleSet.rate?.(view(snapshot, by), question) : undefined;
    return must(events[ratings ? ratings.indexOf(Math.max(...ratings)) : byLuck(question)], 'a choice');
  };
}
