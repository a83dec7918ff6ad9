// Apart from the bots, so that the command's help can name them and load nothing more.

export const DEFAULT_EFFORT = 100;
export const MOST_EFFORT = 1000;

export const BOT_NAMES = ['greedy', 'random', 'passive', 'search'] as const;
export type BotName = (typeof BOT_NAMES)[number];
