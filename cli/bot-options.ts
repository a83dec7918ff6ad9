import type { Command } from 'commander';
import { BOT_NAMES, DEFAULT_EFFORT, MOST_EFFORT } from '../play/bot-names.js';
import { wholeNumber } from './options.js';

export interface BotFlags {
  /** Each is `NAME` or `SIDE=NAME`. */
  readonly bot?: readonly string[];
  readonly effort: number;
}

/** For a command in which bots play. `loadBots` takes what these flags give. */
export function addBotOptions(command: Command): Command {
  return command
    .option(
      '--bot <name|side=name>',
      `who decides, for all sides or for one: ${BOT_NAMES.join(', ')}, or a bot from --rules (may be repeated; default: greedy)`,
      (text: string, earlier: readonly string[] = []) => [
        ...earlier,
        ...(/=.*,.*=/s.test(text) ? text.split(',') : [text]),
      ],
    )
    .option(
      '--effort <n>',
      'how much the search bot looks ahead',
      wholeNumber(1, MOST_EFFORT),
      DEFAULT_EFFORT,
    );
}
