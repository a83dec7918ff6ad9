import { type Command, Option } from 'commander';
import { DEFAULT_MAX_STATES, DEFAULT_RUNS } from '../../analysis/defaults.js';
import { MAX_SEED } from '../../model/dice.js';
import type { VerifyOptions } from '../commands/verify.js';
import {
  addCommand,
  addVariantOptions,
  DEFAULT_MAX_MEMORY,
  RUNS_OF_A_FILE,
  seedOption,
  wholeNumber,
  workersOption,
} from '../options.js';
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
    "check a file's claims and the rules' properties on random games, and list the rules that never applied",
    [
      '--runs 2000',
      'scenarios/first-battle.yaml --seed 7 --json',
      'scenarios/first-battle.yaml --with scenarios/variants/ambush.yaml',
      'scenarios/tiny-duel.yaml --exhaustive',
      '--rules my-rules.ts',
    ],
  )
    .argument('[file]', 'a scenario; without one, scenarios are generated')
    .option(
      '--runs <n>',
      `games for each rule set (default: ${DEFAULT_RUNS}, or ${RUNS_OF_A_FILE} of a file)`,
      wholeNumber(1, MOST_RUNS),
    )
    .addOption(seedOption('seed for the scenarios, decisions and dice'))
    .option(
      '--skip <n>',
      "pass over this many of the seed's games, to split a long run",
      wholeNumber(0, MAX_SEED),
    )
    .addOption(workersOption())
    .option('--records <folder>', 'where the game that breaks or meets a claim or a property is saved', '.')
    .option('--json', 'print the report as one JSON object')
    .addOption(
      new Option(
        '--exhaustive',
        'prove or refute the claims of a small scenario, by walking every decision and die',
      ).conflicts(['runs', 'skip', 'workers']),
    );
  addExhaustiveOptions(addVariantOptions(command)).action(
    async (file: string | undefined, options: VerifyOptions) =>
      (await import('../commands/verify.js')).verifyRules(file, options, terminal),
  );
}

export const VERIFY_COMMANDS = [addVerify];
