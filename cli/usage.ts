import { type Command, Option } from 'commander';
import { DEFAULT_MAX_STATES, DEFAULT_RUNS } from '../analysis/defaults.js';
import { FIRST_RUN, DEFAULT_RUNS as SIMULATED_RUNS } from '../analysis/simulation/runs.js';
import { MAX_SEED } from '../model/dice.js';
import type { ChartOptions } from './commands/chart.js';
import type { InspectOptions } from './commands/inspect.js';
import type { MovesOptions } from './commands/moves.js';
import type { PlayOptions } from './commands/play.js';
import type { SimulateOptions } from './commands/simulate.js';
import type { VerifyOptions } from './commands/verify.js';
import type { JournalOptions } from './journal.js';
import {
  addCommand,
  botOption,
  DEFAULT_MAX_MEMORY,
  languageOption,
  RUNS_OF_A_FILE,
  type RulesOption,
  seedOption,
  wholeNumber,
} from './options.js';
import type { Terminal } from './terminal.js';

// The arguments and the help of every command. A command's own code is loaded only when it is run.

const MOST_RUNS = 100_000_000;
const MOST_WORKERS = 256;
/** A Map holds 2²⁴ entries, and a state takes a few. */
const MOST_STATES = 3_000_000;

function addJournalOptions(command: Command): Command {
  return command
    .option('--json', 'print every journal entry as a line of JSON')
    .option('--cite', 'name the rule behind each line')
    .addOption(languageOption());
}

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

function addCheck(program: Command, terminal: Terminal): void {
  addCommand(
    program,
    'check',
    'validate scenarios, and list every problem and warning with its line and column',
    ['scenarios/*.yaml'],
  )
    .argument('<file...>', 'scenario files, in YAML or JSON')
    .action(async (files: string[], options: RulesOption) =>
      (await import('./commands/check.js')).check(files, options, terminal),
    );
}

function addPlay(program: Command, terminal: Terminal): void {
  const command = addCommand(program, 'play', 'play a scenario to its end, and print the journal', [
    'scenarios/first-battle.yaml',
    'scenarios/long-night.yaml --bot random --seed 7 --cite --save game.json',
  ])
    .argument('<file>', 'a scenario')
    .addOption(botOption())
    .addOption(seedOption('seed for the dice and the bot'))
    .option('--save <record>', 'also write the game as a record, for replay');
  addJournalOptions(command).action(async (file: string, options: PlayOptions) =>
    (await import('./commands/play.js')).play(file, options, terminal),
  );
}

function addMoves(program: Command, terminal: Terminal): void {
  addCommand(program, 'moves', "show where a unit may move in a scenario's position, and why not elsewhere", [
    'scenarios/hold-the-bridge.yaml --unit ram',
  ])
    .argument('<file...>', 'scenario files')
    .requiredOption('--unit <id>', 'the unit, whether or not it is its turn')
    .option('--json', 'print a line of JSON for each file')
    .action(async (files: string[], options: MovesOptions) =>
      (await import('./commands/moves.js')).showMoves(files, options, terminal),
    );
}

function addReplay(program: Command, terminal: Terminal): void {
  const command = addCommand(program, 'replay', 'play a record again, and print the same journal', [
    'game.json',
  ]).argument('<record>', 'a record, as "play --save" writes it');
  addJournalOptions(command).action(async (file: string, options: RulesOption & JournalOptions) =>
    (await import('./commands/replay.js')).replayFile(file, options, terminal),
  );
}

function addChart(program: Command, terminal: Terminal): void {
  addCommand(program, 'chart', 'draw a rule set, or the flow of a scenario, from its machine', [
    'battle --out battle.svg',
    'battle --overview --out round.svg',
    'onslaught --format mermaid',
    'my-battle.yaml --overview --out flow.svg',
  ])
    .argument('<rules>', 'battle, onslaught, the id of a rule set from --rules, or a scenario file')
    .addOption(
      new Option('--format <name>', 'kind of picture (default: svg, or mermaid for a .mmd file)').choices([
        'svg',
        'mermaid',
      ]),
    )
    .option('--out <file>', 'write to a file, not to standard output')
    .option('--overview', 'draw the round at a glance, with its phases folded')
    .addOption(languageOption())
    .action(async (id: string, options: ChartOptions) =>
      (await import('./commands/chart.js')).drawChart(id, options, terminal),
    );
}

function addInspect(program: Command, terminal: Terminal): void {
  addCommand(program, 'inspect', 'write the inspector, one page on which to watch, play and change a game', [
    'scenarios/first-battle.yaml',
    'game.json --out game.html',
    'my-battle.yaml --watch',
  ])
    .argument('[file]', 'a scenario or a record; without one, the page opens on the samples')
    .option('--out <page>', 'write the page to this file, and do not open it (default: NAME.inspector.html)')
    .addOption(
      new Option('--watch', 'serve the page on this machine only, and follow the file').conflicts('out'),
    )
    .option('--port <n>', 'the port for --watch (default: any free one)', wholeNumber(0, 65535))
    .option('--no-open', 'do not open a browser')
    .action(async (file: string | undefined, options: InspectOptions) =>
      (await import('./commands/inspect.js')).inspect(file, options, terminal),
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
    (await import('./commands/verify.js')).verifyRules(file, options, terminal),
  );
}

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
    .option(
      '--workers <n>',
      'how many threads play (default: one for each core)',
      wholeNumber(1, MOST_WORKERS),
    )
    .option('--json', 'print one JSON object')
    .action(async (file: string, options: SimulateOptions) =>
      (await import('./commands/simulate.js')).simulateFile(file, options, terminal),
    );
}

export const COMMANDS = [
  addCheck,
  addPlay,
  addMoves,
  addReplay,
  addChart,
  addInspect,
  addVerify,
  addSimulate,
];
