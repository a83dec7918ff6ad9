import type { Choice, Question } from '../model/decision.js';
import { draw, seedRandom } from '../model/dice.js';
import type { Game } from '../model/game.js';
import { must } from '../model/json.js';
import { most } from '../model/lists.js';
import { BOT_NAMES, type BotName, DEFAULT_EFFORT, MOST_EFFORT } from './bot-names.js';
import { type GameSnapshot, type Listed, machineOf, sharedView, waitingQuestion } from './choices.js';
import { pathOf } from './engine/on-actor.js';
import { lend } from './lend.js';
import { scrambled } from './luck.js';
import type { RuleSet } from './rule-set.js';
import { createSearcher, type Standpoint } from './search/searcher.js';

/** Answers the decision that a game waits for. Nothing once the game is over. */
export type Bot = (snapshot: GameSnapshot) => Choice | undefined;

/** A bot whose answer has the type of the events of the machine that it is shown. */
export type TypedBot = <E extends Choice>(snapshot: GameSnapshot<Game, E>) => Listed<E> | undefined;

export interface BotOptions {
  /** How much `search` looks ahead at each decision. It is a count of work, and not a time. Default 100. */
  readonly effort?: number;
}

/** Answers a question. `seen` gives the game as a side may see it. */
export type Player = (question: Question, seen: (side: string) => Game, standpoint: Standpoint) => Choice;

/**
 * `greedy` takes what the rule set rates highest, `random` any choice, `passive` declines what it can, and
 * `search` plays ahead. Each of them rolls a die that is left to it fairly.
 */
export function createPlayer(name: BotName, ruleSet: RuleSet, seed: number, effort = DEFAULT_EFFORT): Player {
  if (!BOT_NAMES.includes(name)) throw new RangeError(`A bot is one of: ${BOT_NAMES.join(', ')}`);
  if (!Number.isInteger(effort) || effort < 1 || effort > MOST_EFFORT)
    throw new RangeError(`effort must be a whole number from 1 to ${MOST_EFFORT}`);
  const search = name === 'search' && createSearcher(ruleSet, seed, effort);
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

  return (question, seen, standpoint) => {
    const { events, pass, chance, by } = question;
    if (search && !chance) return search(question, seen(by), standpoint);
    if (name === 'passive' && !chance) return must(pass ?? events[0], 'a choice');
    if (name !== 'greedy' || chance || !ruleSet.rate) return must(events[byLuck(question)], 'a choice');
    // A rule set's `rate` may sort the list that it is given.
    const rated = { ...question, events: events.slice() };
    const ratings = ruleSet.rate(seen(by), rated);
    return must(rated.events[ratings.indexOf(most(ratings))], 'a choice');
  };
}

/** A player that answers the decision of an actor's snapshot. */
export function createBot(name: BotName, ruleSet: RuleSet, seed = 1, { effort }: BotOptions = {}): TypedBot {
  return botOf(createPlayer(name, ruleSet, seed, effort));
}

/** A player answers with an event that is legal, and so with one of the machine's own. */
export function botOf(player: Player): TypedBot;
export function botOf(player: Player): Bot {
  return (snapshot) => {
    const question = waitingQuestion(snapshot);
    const standpoint = { machine: machineOf(snapshot), state: pathOf(snapshot.value) };
    return question && lend(player(question, (side) => sharedView(snapshot, side), standpoint));
  };
}
