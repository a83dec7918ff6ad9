import type { Command } from 'commander';
import { type BotName, createBot } from '../../play/bots.js';
import { playOut } from '../../play/play-out.js';
import { formatRecord } from '../../play/record.js';
import { Session } from '../../play/session.js';
import { refuseToReplace, writeText } from '../files.js';
import { addJournalOptions, type JournalOptions, printJournal } from '../journal.js';
import { loadRuleSets, loadScenario } from '../load.js';
import { addCommand, botOption, type RulesOption, seedOption } from '../options.js';
import type { Terminal } from '../terminal.js';

interface PlayOptions extends RulesOption, JournalOptions {
  readonly bot: BotName;
  readonly seed: number;
  readonly save?: string;
}

export function addPlay(program: Command, { out }: Terminal): void {
  const command = addCommand(program, 'play', 'play a scenario to its end, and print the journal', [
    'scenarios/first-battle.yaml',
    'scenarios/long-night.yaml --bot random --seed 7 --cite --save game.json',
  ])
    .argument('<file>', 'a scenario')
    .addOption(botOption())
    .addOption(seedOption('seed for the dice and the bot'))
    .option('--save <record>', 'also write the game as a record, for replay');
  addJournalOptions(command).action(async (file: string, options: PlayOptions) => {
    const { bot, seed, save, rules } = options;
    const { ruleSet, scenario } = await loadScenario(file, await loadRuleSets(rules));
    if (save !== undefined) await refuseToReplace(save, [file, rules]);
    const session = new Session(ruleSet, { scenario, seed });
    playOut(session, createBot(bot, ruleSet, seed));
    if (save !== undefined) await writeText(save, formatRecord(session.record()));
    printJournal(out, session, options);
  });
}
