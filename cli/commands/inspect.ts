import { type Command, Option } from 'commander';
import type { InspectOptions } from '../inspect/run.js';
import { addCommand, wholeNumber } from '../options.js';
import type { Terminal } from '../terminal.js';

export function addInspect(program: Command, terminal: Terminal): void {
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
    .action(async (file: string | undefined, options: InspectOptions) => {
      // The bundler is slow to load, and no other command needs it.
      const { inspect } = await import('../inspect/run.js');
      await inspect(file, terminal, options);
    });
}
