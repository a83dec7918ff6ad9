import type { Command } from 'commander';
import { replay } from '../../play/replay.js';
import { optionList } from '../../scenario/migration.js';
import { addJournalOptions, type JournalOptions, printJournal } from '../journal.js';
import { loadRecord, loadRuleSets } from '../load.js';
import { addCommand, type RulesOption } from '../options.js';
import { EXIT, Failure, print, type Terminal } from '../terminal.js';

export function addReplay(program: Command, { out, err }: Terminal): void {
  const command = addCommand(program, 'replay', 'play a record again, and print the same journal', [
    'game.json',
  ]).argument('<record>', 'a record, as "play --save" writes it');
  addJournalOptions(command).action(async (file: string, options: RulesOption & JournalOptions) => {
    const { ruleSet, record } = await loadRecord(file, await loadRuleSets(options.rules));
    const { session, divergence, earlierOptions } = replay(ruleSet, record);
    if (earlierOptions) {
      const versions = `saved under version ${record.rulesVersion} of the rules, and this is version ${ruleSet.version}`;
      print(err, [
        `${file} was ${versions}. It replays as it was played, with these options: ${optionList(earlierOptions).join(', ')}.`,
      ]);
    }
    if (divergence) {
      const { step, event, cause } = divergence;
      const what = event ? ` ${JSON.stringify(event).slice(0, 200)}` : '';
      throw new Failure(`${file}: the replay differs at step ${step}${what}: ${cause}`, EXIT.failed);
    }
    printJournal(out, session, options);
  });
}
