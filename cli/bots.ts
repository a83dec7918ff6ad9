import { BOT_NAMES } from '../play/bot-names.js';
import { BotError, type OwnBot } from '../play/own-bot.js';
import { playOut } from '../play/play-out.js';
import { type AnyBot, createBots, nameOfBot, OTHER_SIDES, type Seating } from '../play/seating.js';
import type { Session } from '../play/session.js';
import { sidesOf } from '../play/sides.js';
import { hint, matchWord, nearestWord, quote } from '../scenario/words.js';
import type { BotFlags } from './bot-options.js';
import type { LoadedScenario } from './load.js';
import type { RulesOption } from './options.js';
import { loadOwnBots } from './rule-sets.js';
import { Failure, print, type Stream } from './terminal.js';

/** One `--bot`. It has no `side` if it is for all the others. */
export interface BotFlag {
  readonly label: string;
  readonly side?: string;
  readonly bot: AnyBot;
}

function readFlag(text: string, ownBots: readonly OwnBot[]): BotFlag {
  const label = `--bot ${text}`;
  const cut = text.lastIndexOf('=');
  const [side, name] = [cut < 0 ? undefined : text.slice(0, cut).trim(), text.slice(cut + 1).trim()];
  const bots = [...BOT_NAMES, ...ownBots];
  const names = bots.map(nameOfBot);
  const known = matchWord(name, names);
  const bot = bots.find((one) => nameOfBot(one) === known);
  if (bot) return { label, side: side === OTHER_SIDES ? undefined : side, bot };
  const nearest = nearestWord(name, names) === undefined ? '' : `; ${hint(name, names)}`;
  throw new Failure(
    `${label}: there is no bot ${quote(name)}${nearest || '.'} The bots are ${names.join(', ')}`,
  );
}

export async function loadBots({ bot = [], rules }: BotFlags & RulesOption): Promise<BotFlag[]> {
  const ownBots = await loadOwnBots(rules);
  return bot.map((text) => readFlag(text, ownBots));
}

/** The side that was meant. `label` is how a message names the flag. */
export function sideCalled(label: string, written: string, sides: readonly string[]): string {
  const side = matchWord(written, sides);
  if (side !== undefined) return side;
  throw new Failure(`${label}: there is no side ${quote(written)}; ${hint(written, sides)}`);
}

/** The table that the flags make, for all these scenarios. Of two flags for one side, the later counts. */
export function seatBots(
  flags: readonly BotFlag[],
  settings: readonly LoadedScenario[],
  err: Stream,
): Seating {
  const hasSides = flags.some(({ side }) => side !== undefined);
  const sides = hasSides ? settings.map(({ ruleSet, scenario }) => sidesOf(ruleSet, scenario)) : [];
  const everywhere = sides[0]?.all.filter((side) => sides.every(({ all }) => all.includes(side))) ?? [];
  const players = [...new Set(sides.flatMap(({ teams }) => teams.flat()))];
  const seats = flags.map(({ label, side: written, bot }): [string, AnyBot] => {
    if (written === undefined) return [OTHER_SIDES, bot];
    const side = sideCalled(label, written, everywhere);
    const idle = `${label}: warning: this changes nothing, since the rules play ${side}, and what they leave open is decided by ${players.join(' or ')}`;
    if (!players.includes(side)) print(err, [[['yellow', idle]]]);
    return [side, bot];
  });
  return Object.fromEntries(seats);
}

/** Plays a session to its end. A fault of a user's own bot is bad input, and no bug of ours. */
export function playByBots(
  session: Session,
  seating: Seating,
  seed: number,
  { effort, rules }: BotFlags & RulesOption,
): void {
  try {
    playOut(session, createBots(seating, session.ruleSet, seed, { effort }));
  } catch (error) {
    throw error instanceof BotError ? new Failure(`${rules}: ${error.message}`) : error;
  }
}
