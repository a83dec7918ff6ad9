import { replay } from '../../play/replay.js';
import { optionList } from '../../scenario/migration.js';
import { type JournalOptions, printJournal } from '../journal.js';
import { loadRecord } from '../load.js';
import type { RulesOption } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { said, sayProblem } from '../say.js';
import { EXIT, Failure, print, type Terminal } from '../terminal.js';

export async function replayFile(
  file: string,
  options: RulesOption & JournalOptions,
  { out, err }: Terminal,
): Promise<void> {
  const { ruleSet, record } = await loadRecord(file, await loadRuleSets(options.rules));
  const { session, divergence, earlierOptions } = replay(ruleSet, record);
  if (earlierOptions) {
    const versions = { saved: record.rulesVersion, version: ruleSet.version };
    print(err, [said('record.earlier', { file, ...versions, options: optionList(earlierOptions) })]);
  }
  if (divergence) {
    const { step, event } = divergence;
    const what = event ? ` ${JSON.stringify(event).slice(0, 200)}` : '';
    const cause = sayProblem(divergence, session.ruleSet);
    throw new Failure(`${file}: ${said('record.differs', { step, event: what, cause })}`, EXIT.failed);
  }
  printJournal(out, session, options);
}
