import type { Choice, Question, Refusal } from '../model/decision.js';
import { draw, seedRandom } from '../model/dice.js';
import { DEFAULT_SEED, type Game, type Scenario } from '../model/game.js';
import { isObject, must, own } from '../model/json.js';
import { hint, quote } from '../scenario/words.js';
import { BOT_NAMES, type BotName } from './bot-names.js';
import { type BotOptions, botOf, createPlayer, type TypedBot } from './bots.js';
import { whyNot } from './choices.js';
import { scrambled } from './luck.js';
import { askOwnBot, isOwnBot, type OwnBot } from './own-bot.js';
import type { RuleSet } from './rule-set.js';
import type { Standpoint } from './search/searcher.js';
import { sidesOf } from './sides.js';

export type AnyBot = BotName | OwnBot;

/** A bot for each side that it names. The bot under `*`, or else `greedy`, plays the other sides. */
export type Seating = Readonly<Record<string, AnyBot>>;

/** One bot for all sides, or a table of them. */
export type Bots = AnyBot | Seating;

export const OTHER_SIDES = '*';
const DEFAULT_BOT = 'greedy';

export const nameOfBot = (bot: AnyBot): string => (typeof bot === 'string' ? bot : bot.name);

export const botFor = (seating: Seating, side: string): AnyBot =>
  own(seating, side) ?? own(seating, OTHER_SIDES) ?? DEFAULT_BOT;

export const namedSides = (seating: Seating): string[] =>
  Object.keys(seating).filter((side) => side !== OTHER_SIDES);

export function asSeating(bots: Bots = DEFAULT_BOT): Seating {
  const seating =
    typeof bots === 'string' || isOwnBot(bots) || !isObject(bots) ? { [OTHER_SIDES]: bots } : bots;
  if (Object.values(seating).every((bot) => isOwnBot(bot) || BOT_NAMES.includes(bot))) return seating;
  throw new RangeError(`A bot is one of: ${BOT_NAMES.join(', ')}; or { name, choose }, for one of your own`);
}

export function checkSide(side: string, sides: readonly string[]): void {
  if (!sides.includes(side)) throw new RangeError(`There is no side ${quote(side)}; ${hint(side, sides)}`);
}

/** One form for all the tables that give these players the same bots. */
export function seatingOf(players: readonly string[], seating: Seating): Seating {
  const [only = botFor(seating, OTHER_SIDES), another] = new Set(
    players.map((side) => botFor(seating, side)),
  );
  if (another === undefined) return { [OTHER_SIDES]: only };
  return Object.fromEntries(players.map((side) => [side, botFor(seating, side)]));
}

/** Who plays each side of this scenario. A bot or a side that does not exist is thrown. */
export function seat(ruleSet: RuleSet, scenario: Scenario, bots?: Bots): Seating {
  const seating = asSeating(bots);
  const named = namedSides(seating);
  if (named.length === 0) return seatingOf([], seating);
  const { all, teams } = sidesOf(ruleSet, scenario);
  for (const side of named) checkSide(side, all);
  return seatingOf(teams.flat(), seating);
}

/** A `Player` that can also have an event judged before it answers with it. */
export type SeatedPlayer = (
  question: Question,
  seen: (side: string) => Game,
  standpoint: Standpoint,
  whyNot: (event: Choice) => Refusal | undefined,
) => Choice;

const DRAWS = 2 ** 32;

function ownPlayer(bot: OwnBot, ruleSet: RuleSet, seed: number): SeatedPlayer {
  const dice = createPlayer('random', ruleSet, seed);
  let luck = seedRandom(scrambled(scrambled(seed)));
  function random(): number {
    const [lot, next] = draw(luck, DRAWS);
    luck = next;
    return lot / DRAWS;
  }
  return (question, seen, standpoint, whyNot) =>
    question.chance || question.kind === 'start'
      ? dice(question, seen, standpoint)
      : askOwnBot(bot, ruleSet, { question, seen: seen(question.by), whyNot }, random);
}

/** Far apart, so that two bots of one game do not draw the same luck. */
const SEED_STEP = 0x9e3779b9;

/** For one game. Sides with the same bot share it, and the first bot answers for the table. */
export function createSeatedPlayer(
  seating: Seating,
  ruleSet: RuleSet,
  seed: number,
  effort?: number,
): SeatedPlayer {
  const bots = [...new Set(Object.values(seating))];
  const players = bots.map((bot, place): SeatedPlayer => {
    const itsSeed = place === 0 ? seed : (seed + place * SEED_STEP) >>> 0;
    return isOwnBot(bot) ? ownPlayer(bot, ruleSet, itsSeed) : createPlayer(bot, ruleSet, itsSeed, effort);
  });
  const first = must(players[0], 'a bot');
  if (players.length === 1) return first;
  const bySide = new Map(Object.entries(seating).map(([side, bot]) => [side, players[bots.indexOf(bot)]]));
  return (question, ...rest) => (bySide.get(question.by) ?? first)(question, ...rest);
}

/** As `createBot`, but it also takes a bot of your own, or a table by side. It serves one game. */
export function createBots(
  bots: Bots,
  ruleSet: RuleSet,
  seed = DEFAULT_SEED,
  { effort }: BotOptions = {},
): TypedBot {
  const seating = asSeating(bots);
  let seated: SeatedPlayer | undefined;
  return (snapshot) => {
    seated ??= createSeatedPlayer(seat(ruleSet, snapshot.context.scenario, seating), ruleSet, seed, effort);
    const player = seated;
    return botOf((...asked) => player(...asked, (event) => whyNot(snapshot, event)))(snapshot);
  };
}
