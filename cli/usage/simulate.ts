import { type Command, Option } from 'commander';
import { FIRST_RUN, DEFAULT_RUNS as SIMULATED_RUNS } from '../../analysis/simulation/runs.js';
import { MAX_SEED } from '../../model/dice.js';
import type { SimulateOptions } from '../commands/simulate.js';
import { addCommand, botOption, wholeNumber, workersOption } from '../options.js';
import type { Terminal } from '../terminal.js';

function addSimulate(program: Command, terminal: Terminal): void {
  addCommand(program, 'simulate', 'play many games of a scenario, and print the totals', [
    'scenarios/first-battle.yaml --runs 10000',
    'scenarios/first-battle.yaml --vs fatigueAfter=3',
  ])
    .argument('<file>', 'a scenario')
    .option('--runs <n>', 'how many games', wholeNumber(1, MAX_SEED), SIMULATED_RUNS)
    .addOption(botOption())
    .option('--from <n>', `number of the first run (default: ${FIRST_RUN})`, wholeNumber(0, MAX_SEED))
    .addOption(
      new Option('--seed <n>', 'play this seed and those after it, whose dice are linked; prefer --from')
        .argParser(wholeNumber(0, MAX_SEED))
        .conflicts('from'),
    )
    .option('--vs <file|option=value>', 'compare with another scenario, or another value of an option')
    .addOption(workersOption())
    .option('--json', 'print one JSON object')
    .action(async (file: string, options: SimulateOptions) =>
      (await import('../commands/simulate.js')).simulateFile(file, options, terminal),
    );
}

export const SIMULATE_COMMANDS = [addSimulate];
