import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_RUNS, FIRST_RUN } from '../../analysis/simulation/runs.js';
import { MAX_SEED } from '../../model/dice.js';
import { addBotOptions } from '../bot-options.js';
import { addCommand, addVariantOptions, wholeNumber, workersOption } from '../options.js';
import { type ReportOptions, RUNS_WITH_SEARCH, type SimulateOptions } from '../simulate/options.js';
import type { Terminal } from '../terminal.js';

/** Reads `60%`, `60` or `0.6`. A bare 1 could be either. */
function share(text: string): number {
  const [, digits, sign] = /^\s*(\d*[.,]?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const number = Number(digits?.replace(',', '.'));
  if (!sign && number < 1) return number;
  if (number <= 100 && (sign || number > 1)) return number / 100;
  throw new InvalidArgumentError('Expected a share of wins from 0% to 100%, such as 60%.');
}

function onlyOne(text: string, earlier: string | undefined): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError(
    `There is already --vs ${earlier}. Put several changes in one variant or scenario, or try several values with --sweep.`,
  );
}

function addReportOptions(command: Command): Command {
  return command
    .option('--target <share>', "name a sweep's values whose wins come nearest to this, such as 60%", share)
    .option('--csv <file>', 'also write the figures as CSV')
    .option('--json', 'print one JSON object');
}

function addSimulate(program: Command, terminal: Terminal): void {
  const command = addCommand(program, 'simulate', 'play many games of a scenario, and print the totals', [
    'scenarios/first-battle.yaml --runs 10000',
    'scenarios/tiny-duel.yaml --ladder',
    'scenarios/first-battle.yaml --vs fatigueAfter=3',
    'scenarios/tiny-duel.yaml --sweep toll-keeper.health=1..5 --target 60% --bot search',
    'scenarios/two-players.yaml --bot amber=greedy --bot teal=random',
  ])
    .argument('<file>', 'a scenario')
    .option(
      '--runs <n>',
      `how many games (default: ${DEFAULT_RUNS}, or ${RUNS_WITH_SEARCH} if the search bot plays)`,
      wholeNumber(1, MAX_SEED),
    )
    .option('--from <n>', `number of the first run (default: ${FIRST_RUN})`, wholeNumber(0, MAX_SEED))
    .addOption(
      new Option('--seed <n>', 'play this seed and those after it, whose dice are linked; prefer --from')
        .argParser(wholeNumber(0, MAX_SEED))
        .conflicts('from'),
    );
  addVariantOptions(addBotOptions(command))
    .option('--ladder', 'play the same seeds as a novice, a hasty and a careful table')
    .option('--vs <file|name=value>', 'compare with another scenario, a variant, or a setting', onlyOne)
    .addOption(
      new Option(
        '--sweep <name=values>',
        'play each value, as in miller.health=7..12 or =7,9,11 (twice for a grid)',
      )
        .argParser((text: string, earlier: readonly string[] = []) => [...earlier, text])
        .conflicts(['vs', 'ladder']),
    )
    .option('--side <name>', 'whose wins a ladder or a sweep counts (default: the first side that decides)')
    .addOption(workersOption());
  addReportOptions(command).action(async (file: string, options: SimulateOptions) =>
    (await import('../commands/simulate.js')).simulateFile(file, options, terminal),
  );
}

function addMerge(program: Command, terminal: Terminal): void {
  const command = addCommand(
    program,
    'merge',
    'add up separate ranges of one simulation, and print the totals',
    ['part-1.json part-2.json', 'part-*.json --target 60% --csv sweep.csv'],
  ).argument('<file...>', 'what "simulate --json" printed for each range');
  addReportOptions(command).action(async (files: string[], options: ReportOptions) =>
    (await import('../commands/merge.js')).mergeFiles(files, options, terminal),
  );
}

export const SIMULATE_COMMANDS = [addSimulate, addMerge];
