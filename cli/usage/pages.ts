import { type Command, Option } from 'commander';
import type { ChartOptions } from '../commands/chart.js';
import type { InspectOptions } from '../commands/inspect.js';
import { addCommand, languageOption, wholeNumber } from '../options.js';
import type { Terminal } from '../terminal.js';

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
      (await import('../commands/chart.js')).drawChart(id, options, terminal),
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
      (await import('../commands/inspect.js')).inspect(file, options, terminal),
    );
}

export const PAGE_COMMANDS = [addChart, addInspect];
