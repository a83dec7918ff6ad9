import type { BotName } from '../../play/bot-names.js';
import { createBot } from '../../play/bots.js';
import { playOut } from '../../play/play-out.js';
import { formatRecord } from '../../play/record.js';
import { Session } from '../../play/session.js';
import { refuseToReplace, writeText } from '../files.js';
import { type JournalOptions, printJournal } from '../journal.js';
import { loadScenario } from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import type { Terminal } from '../terminal.js';

export interface PlayOptions extends RulesOption, VariantOptions, JournalOptions {
  readonly bot: BotName;
  readonly seed: number;
  readonly save?: string;
}

export async function play(file: string, options: PlayOptions, { out }: Terminal): Promise<void> {
  const { bot, seed, save, rules } = options;
  const { ruleSet, scenario } = await loadScenario(file, await loadRuleSets(rules), options);
  if (save !== undefined) await refuseToReplace(save, [file, rules, ...(options.with ?? [])]);
  const session = new Session(ruleSet, { scenario, seed });
  playOut(session, createBot(bot, ruleSet, seed));
  if (save !== undefined) await writeText(save, formatRecord(session.record()));
  printJournal(out, session, options);
}
