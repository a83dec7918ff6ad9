import { keepScenario, readEvent } from '../machines/intake.js';
import type { Choice, Question, Refusal } from '../model/decision.js';
import type { Game } from '../model/game.js';
import { copyJson, isObject } from '../model/json.js';
import { quote } from '../scenario/words.js';
import type { RuleSet } from './rule-set.js';
import { tell } from './tell.js';

/** A bot of your own. It should keep nothing between calls, so that a seed always gives the same game. */
export interface OwnBot<G extends Game = Game> {
  readonly name: string;
  /**
   * Gives one of the question's events, or any other that is legal. `game` is a copy of what the deciding
   * side may see, and `random` gives a number from 0 up to 1 that follows from the game's seed.
   */
  choose(game: G, question: Question, random: () => number): Choice | undefined;
}

/** A bot of the user's own has thrown, or has made no legal choice. */
export class BotError extends Error {
  override readonly name = 'BotError';
}

export function isOwnBot(value: unknown): value is OwnBot {
  return isObject(value) && typeof value.name === 'string' && typeof value.choose === 'function';
}

/** A waiting decision, as either runner can give it. */
export interface Asking {
  readonly question: Question;
  readonly seen: Game;
  whyNot(event: Choice): Refusal | undefined;
}

const LONGEST_EVENT_SHOWN = 200;

/** The bot is given only copies, and its answer is copied and judged, so that it cannot change the game. */
export function askOwnBot(bot: OwnBot, ruleSet: RuleSet, asking: Asking, random: () => number): Choice {
  const { question, seen } = asking;
  const fault = (what: string, cause?: unknown): BotError =>
    new BotError(`The bot ${quote(bot.name)}, asked ${quote(question.kind)} for ${question.by}, ${what}`, {
      cause,
    });
  const { scenario, ...rest } = seen;
  const events = copyJson(question.events);
  const pass = question.pass && (events[question.events.indexOf(question.pass)] ?? copyJson(question.pass));
  const asked = { ...copyJson({ ...question, events: [] }), events, ...(pass && { pass }) };
  let answer: Choice | undefined;
  try {
    answer = bot.choose({ ...copyJson(rest), scenario: keepScenario(scenario) }, asked, random);
  } catch (error) {
    throw fault(`threw ${String(error)}`, error);
  }
  if (answer instanceof Promise) {
    answer.catch(() => {});
    throw fault('gave a promise; choose cannot be async');
  }
  const event = answer && readEvent(answer);
  if (!event) throw fault(`gave ${answer === undefined ? 'nothing' : quote(answer)}, and not an event`);
  const chose = (): string => `chose ${JSON.stringify(event).slice(0, LONGEST_EVENT_SHOWN)}`;
  // A session would take it, as the table's own word.
  if (event.type === 'correct') throw fault(`${chose()}, but a bot may not correct the game`);
  const refused = asking.whyNot(event);
  if (refused) throw fault(`${chose()}, which ${refused.rule} refuses: ${tell(ruleSet, refused)}`);
  return event;
}
