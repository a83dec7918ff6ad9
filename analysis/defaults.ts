// Apart from the tools that use them, so that the command's help can name them and load nothing more.

/** How many games `verify` plays. */
export const DEFAULT_RUNS = 500;

/** Where an exhaustive search stops. */
export const DEFAULT_MAX_STATES = 1_000_000;
