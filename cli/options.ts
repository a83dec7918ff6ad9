import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '../model/dice.js';
import { DEFAULT_SEED } from '../model/game.js';
import { LANGUAGES } from '../texts/languages.js';

export interface RulesOption {
  readonly rules?: string;
}

/** A game of a user's scenario is many times longer than a generated one. */
export const RUNS_OF_A_FILE = 200;
/** In megabytes. */
export const DEFAULT_MAX_MEMORY = 1024;

/** A command with what they all have: `--rules`, and examples under its help. */
export function addCommand(
  program: Command,
  name: string,
  summary: string,
  examples: readonly string[],
): Command {
  return program
    .command(name)
    .description(summary)
    .option('--rules <module>', 'load a JavaScript or TypeScript module that exports rule sets of your own')
    .addHelpText(
      'after',
      `\nExamples:\n${examples.map((example) => `  battlechart ${name} ${example}`).join('\n')}`,
    );
}

export interface VariantOptions {
  readonly with?: readonly string[];
  readonly set?: readonly string[];
}

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** For a command that reads a scenario. `loadScenario` takes what these flags give. */
export function addVariantOptions(command: Command): Command {
  return command
    .option('--with <variant>', 'lay a file of house rules over the scenario (may be repeated)', collect)
    .option(
      '--set <name=value>',
      "set a unit's stat or an option, as in miller.health=9 or roundLimit=20 (may be repeated)",
      collect,
    );
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export const seedOption = (description: string): Option =>
  new Option('--seed <n>', description).argParser(wholeNumber(0, MAX_SEED)).default(DEFAULT_SEED);

export const languageOption = (): Option =>
  new Option(
    '--lang <code>',
    `language of the text: ${LANGUAGES.join(', ')}, or one that --rules adds`,
  ).default('en');

const MOST_WORKERS = 256;

export const workersOption = (): Option =>
  new Option('--workers <n>', 'how many threads play (default: one for each core)').argParser(
    wholeNumber(1, MOST_WORKERS),
  );
