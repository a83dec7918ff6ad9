import type { Command } from 'commander';
import type { RulingsOptions } from '../commands/rulings.js';
import { addCommand, addVariantOptions, languageOption } from '../options.js';
import type { Terminal } from '../terminal.js';

function addRulings(program: Command, terminal: Terminal): void {
  const command = addCommand(
    program,
    'rulings',
    'play the rulings in scenarios, and show each answer that has changed and the rule that now decides it',
    ['rulings', 'rulings --with scenarios/variants/second-wind.yaml', 'rulings/battle --set fatigueAfter=3'],
  );
  addVariantOptions(command)
    .argument('<file...>', 'scenarios with rulings, or folders of them')
    .option('--json', 'print the result as one JSON object')
    .addOption(languageOption())
    .action(async (files: string[], options: RulingsOptions) =>
      (await import('../commands/rulings.js')).rulings(files, options, terminal),
    );
}

export const RULINGS_COMMANDS = [addRulings];
