import { type Command, Option } from 'commander';
import type { ChartOptions } from '../commands/chart.js';
import type { InspectOptions } from '../commands/inspect.js';
import type { RulebookCommandOptions } from '../commands/rulebook.js';
import { addCommand, addVariantOptions, languageOption, wholeNumber } from '../options.js';
import type { Terminal } from '../terminal.js';

function addChart(program: Command, terminal: Terminal): void {
  const command = addCommand(
    program,
    'chart',
    'draw a rule set, or the flow of a scenario, from its machine',
    [
      'battle --out battle.svg',
      'battle --overview --out round.svg',
      'onslaught --format mermaid',
      'my-battle.yaml --overview --out flow.svg',
      'my-battle.yaml --with ambush.yaml --overview --out flow.svg',
    ],
  );
  addVariantOptions(command)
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
  const command = addCommand(
    program,
    'inspect',
    'write the inspector, one page on which to watch, play and change a game',
    [
      'scenarios/first-battle.yaml',
      'game.json --out game.html',
      'my-battle.yaml --watch',
      'my-battle.yaml --with ambush.yaml --watch',
    ],
  );
  addVariantOptions(command)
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

function addRulebook(program: Command, terminal: Terminal): void {
  const command = addCommand(program, 'rulebook', 'print the rules of a scenario as they are played', [
    'scenarios/drowned-bell.yaml',
    'scenarios/salt-road.yaml --out rules.html',
    'scenarios/first-battle.yaml --with scenarios/variants/ambush.yaml --out rules.md',
  ]);
  addVariantOptions(command)
    .argument('<file>', 'a scenario')
    .option(
      '--out <file>',
      'write a page to print (.html) or Markdown (.md), not Markdown to standard output',
    )
    .option('--json', 'give the sections and their entries as one JSON object')
    .addOption(languageOption())
    .action(async (file: string, options: RulebookCommandOptions) =>
      (await import('../commands/rulebook.js')).printRulebook(file, options, terminal),
    );
}

export const PAGE_COMMANDS = [addChart, addInspect, addRulebook];
