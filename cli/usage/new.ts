import type { Command } from 'commander';
import type { NewScenarioOptions } from '../commands/new.js';
import { addCommand, languageOption } from '../options.js';
import type { Terminal } from '../terminal.js';

function addNewScenario(program: Command, terminal: Terminal): void {
  addCommand(program, 'new-scenario', 'write a small scenario to build on', [
    'battle my-fight.yaml',
    'onslaught my-wave.yaml',
    'my-game second.yaml --rules my-game/rules.ts',
  ])
    .argument('<rules>', 'battle, onslaught, or the id of a rule set from --rules')
    .argument('<file>', 'the YAML file to write, which must not be there yet')
    .addOption(languageOption())
    .action(async (id: string, file: string, options: NewScenarioOptions) =>
      (await import('../commands/new.js')).newScenario(id, file, options, terminal),
    );
}

function addNewRules(program: Command, terminal: Terminal): void {
  program
    .command('new-rules')
    .description('write a small rule set in TypeScript, with a scenario, to make a game of your own from')
    .argument('<folder>', 'the folder to make; its name becomes the id of the rule set')
    .addHelpText('after', '\nExamples:\n  battlechart new-rules my-game')
    .action(async (folder: string) => (await import('../commands/new.js')).newRules(folder, terminal));
}

export const NEW_COMMANDS = [addNewScenario, addNewRules];
