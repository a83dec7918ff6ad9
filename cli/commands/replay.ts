import { replay } from '../../play/replay.js';
import { optionList } from '../../scenario/migration.js';
import { type JournalOptions, printJournal } from '../journal.js';
import { loadRecord } from '../load.js';
import type { RulesOption } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { EXIT, Failure, print, type Terminal } from '../terminal.js';

export async function replayFile(
  file: string,
  options: RulesOption & JournalOptions,
  { out, err }: Terminal,
): Promise<void> {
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
}
