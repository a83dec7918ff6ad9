import { type Command, Option } from 'commander';
import { DEFAULT_MAX_STATES, DEFAULT_RUNS } from '../../analysis/defaults.js';
import type { VerifyOptions } from '../commands/verify.js';
import { addCommand, DEFAULT_MAX_MEMORY, RUNS_OF_A_FILE, seedOption, wholeNumber } from '../options.js';
import type { Terminal } from '../terminal.js';

const MOST_RUNS = 100_000_000;
/** A Map holds 2²⁴ entries, and a state takes a few. */
const MOST_STATES = 3_000_000;

function addExhaustiveOptions(command: Command): Command {
  return command
    .option(
      '--max-states <n>',
      `with --exhaustive: stop at this many states (default: ${DEFAULT_MAX_STATES})`,
      wholeNumber(1, MOST_STATES),
    )
    .option(
      '--max-memory <mb>',
      `with --exhaustive: stop at this many megabytes (default: ${DEFAULT_MAX_MEMORY})`,
      wholeNumber(1, 1_000_000),
    );
}

function addVerify(program: Command, terminal: Terminal): void {
  const command = addCommand(
    program,
    'verify',
    "judge random games of a file, or generated ones, by the rules' properties",
    ['--runs 2000', 'scenarios/first-battle.yaml --seed 7 --json', '--rules my-rules.ts'],
  )
    .argument('[file]', 'a scenario; without one, scenarios are generated')
    .option(
      '--runs <n>',
      `games for each rule set (default: ${DEFAULT_RUNS}, or ${RUNS_OF_A_FILE} of a file)`,
      wholeNumber(1, MOST_RUNS),
    )
    .addOption(seedOption('seed for the scenarios, decisions and dice'))
    .option('--records <folder>', 'where the record of each failure is written', '.')
    .option('--json', 'print the report as one JSON object')
    .addOption(
      new Option('--exhaustive', 'walk every decision and die result of a small scenario').conflicts('runs'),
    );
  addExhaustiveOptions(command).action(async (file: string | undefined, options: VerifyOptions) =>
    (await import('../commands/verify.js')).verifyRules(file, options, terminal),
  );
}

export const VERIFY_COMMANDS = [addVerify];
