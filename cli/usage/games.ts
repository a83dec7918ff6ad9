import type { Command } from 'commander';
import { addBotOptions } from '../bot-options.js';
import type { CheckOptions } from '../commands/check.js';
import type { MovesOptions } from '../commands/moves.js';
import type { PlayOptions } from '../commands/play.js';
import type { JournalOptions } from '../journal.js';
import { addCommand, addVariantOptions, languageOption, type RulesOption, seedOption } from '../options.js';
import type { Terminal } from '../terminal.js';

function addJournalOptions(command: Command): Command {
  return command
    .option('--json', 'print every journal entry as a line of JSON')
    .option('--cite', 'name the rule behind each line')
    .addOption(languageOption());
}

function addCheck(program: Command, terminal: Terminal): void {
  const command = addCommand(
    program,
    'check',
    'validate scenarios and variants, and list every problem and warning with its line and column',
    ['scenarios/*.yaml', 'scenarios/first-battle.yaml --with scenarios/variants/second-wind.yaml'],
  );
  addVariantOptions(command)
    .argument('<file...>', 'scenarios or variants, in YAML or JSON')
    .addOption(languageOption())
    .action(async (files: string[], options: CheckOptions) =>
      (await import('../commands/check.js')).check(files, options, terminal),
    );
}

function addPlay(program: Command, terminal: Terminal): void {
  const command = addCommand(program, 'play', 'play a scenario to its end, and print the journal', [
    'scenarios/first-battle.yaml',
    'scenarios/long-night.yaml --bot random --seed 7 --cite --save game.json',
    'scenarios/tiny-duel.yaml --bot search --set roundLimit=2',
  ])
    .argument('<file>', 'a scenario')
    .addOption(seedOption('seed for the dice and the bot'))
    .option('--save <record>', 'also write the game as a record, for replay');
  addJournalOptions(addVariantOptions(addBotOptions(command))).action(
    async (file: string, options: PlayOptions) =>
      (await import('../commands/play.js')).play(file, options, terminal),
  );
}

function addMoves(program: Command, terminal: Terminal): void {
  const command = addCommand(
    program,
    'moves',
    "show where a unit may move in a scenario's position, and why not elsewhere",
    ['scenarios/hold-the-bridge.yaml --unit ram'],
  );
  addVariantOptions(command)
    .argument('<file...>', 'scenario files')
    .requiredOption('--unit <id>', 'the unit, whether or not it is its turn')
    .option('--json', 'print a line of JSON for each file')
    .action(async (files: string[], options: MovesOptions) =>
      (await import('../commands/moves.js')).showMoves(files, options, terminal),
    );
}

function addReplay(program: Command, terminal: Terminal): void {
  const command = addCommand(program, 'replay', 'play a record again, and print the same journal', [
    'game.json',
  ]).argument('<record>', 'a record, as "play --save" writes it');
  addJournalOptions(command).action(async (file: string, options: RulesOption & JournalOptions) =>
    (await import('../commands/replay.js')).replayFile(file, options, terminal),
  );
}

export const GAME_COMMANDS = [addCheck, addPlay, addMoves, addReplay];
